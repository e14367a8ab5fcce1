"""Papers whose authors made up a syntax of their own, and coincidences that are none."""

import pytest

from tests.engine.questions.prose.papers import outcomes, paper_of, questions_of

QUIZ = [
    ("Which animal can sting?", ("moth", "bee", "snail", "frog"), 1),
    ("The tallest of these plants is the", ("oak", "fern", "moss", "clover"), 0),
    ("What is frozen water called?", ("steam", "rain", "dew", "ice"), 3),
    ("How many legs has a spider?", ("six", "ten", "eight", "four"), 2),
    ("Which planet is red?", ("Venus", "Mars", "Earth", "Saturn"), 1),
]
EXPECTED = [(text, options, (key,)) for text, options, key in QUIZ]


def typed(head="{n}. {text}\n", option="{letter}. {text}", right=None, tail="", *, joint="\n", between="\n\n"):
    """Return the quiz in one syntax. In `tail`, the letter, the number and the text are those of the right option."""

    def filled(form, n, place, text):
        return form.format(n=n, letter="ABCD"[place], number=place + 1, index=place, text=text, loud=text.upper())

    return between.join(
        filled(head, n, key, text)
        + joint.join(filled(right if right and at == key else option, n, at, each) for at, each in enumerate(options))
        + filled(tail, n, key, options[key])
        for n, (text, options, key) in enumerate(QUIZ, 1)
    )


def ready(text):
    entries = paper_of(text).draft().entries
    return [(each.question.text, each.question.options, each.question.correct) for each in entries if not each.problem]


@pytest.mark.parametrize(
    "text",
    [
        typed("[Question_start]\n{n}. {text}\n", tail="\n[solution]\nOption {letter}\n[Question_end]"),
        typed(tail="\nLsg {letter}"),
        typed(tail="\n{letter} is the one."),
        typed(tail="\nWe wanted {text}."),
        typed(tail="\n@{number}"),
        typed(tail="\nSol. ({letter}) We saw this on our last walk."),
        typed("Nature\n{text}\n4\n", "{text}", tail="\n{letter}\n{number}"),
        typed("{text}\n{letter}\n", "{text}"),
        typed(option="Antwort {letter}: {text}", tail="\nRichtig: {letter}"),
        typed("{n}. {text}\n| Option | Text |\n|---|---|\n", "| {letter} | {text} |", tail="\nAnswer: {letter}"),
        typed("{text},", "{text}", tail=",{index},{letter}", joint=",", between="\n"),
        typed(tail="\n<details><summary>Peek</summary>\n{letter}\n</details>"),
        typed("{text};\n", "{text};", tail="\n{text};", between="\n|\n"),
        typed("{text}\n", "{text}", tail="\n{number}", between="\n"),
        typed("{text}\n", "{index}. {text}", tail="\nAnswer: {index}"),
        typed("{text}\n", "{text}", "*{text}"),
        typed("{text}\n", "{text}", "*{text}").replace("\n\nHow", "\nHow"),
        typed(option='- Die Wahl "{text}" ist falsch', right='- Die Wahl "{text}" ist richtig'),
        typed(option="{text};0", right="{text};1"),
        typed(option="-{text}", right="+{text}"),
        typed(option="❌ {text}", right="✅ {text}"),
        typed(option="( ) {text}", right="(*) {text}"),
        typed(option="Wrong: {text}", right="Right: {text}"),
        typed(option="{letter}. {text} - Think again.", right="{letter}. {text} (correct) - So it is."),
        typed(right="{letter}. {text} #"),
        typed(right=">{letter}. {text}"),
        typed("Task {n}: {text}\n", tail="\nAnswer: {letter}"),
        typed("<question>{text}\n", "Option {letter} - {text}", tail="\nAnswer: {letter}"),
        typed(option="{letter}\n{text}", tail="\nAnswer: {letter}"),
        typed("{n}. {text}\nOptions: ", "{text}", tail="\nAnswer: {text}", joint=", "),
        typed() + "\n\nCheck yourself\n1. B - bee\n2. A - oak\n3. D - ice\n4. C - eight\n5. B - Mars",
        typed("{text}#", "{text}", tail="#{letter}", joint="#", between="\n"),
        typed("{text};", "{text}", tail=";nature;{letter}", joint=";", between="\n"),
        typed("{text};", "{text};0", "{text};1", joint=";", between="\n"),
    ],
)
def test_what_recurs_in_each_question_is_syntax(text):
    assert ready(text) == EXPECTED


@pytest.mark.parametrize(
    "text", [typed(right="{letter}. {loud}"), typed("{text};", "{text}", "{loud}", joint=";", between="\n")]
)
def test_capitals_give_the_key_and_do_not_give_it_away(text):
    assert ready(text) == [(text, tuple(map(str.upper, options)), key) for text, options, key in EXPECTED]
    assert "keys_by_capitals" in [note.problem.code for note in paper_of(text).notes]


def test_the_preview_says_that_verdicts_gave_the_keys():
    paper = paper_of(typed(option="- {text} (false)", right="- {text} (true)"))
    assert [note.problem.code for note in paper.notes] == ["keys_by_verdict"]


@pytest.mark.parametrize(
    "text",
    [
        typed(tail="\n({number} marks)"),
        typed(tail="\n[{number}]"),
        typed(tail="\nLevel {letter}"),
        typed(tail="\nYour answer: {letter}"),
        typed(tail="\nWrite a reason."),
        typed(tail="\nSheet B"),
        typed(tail="\n{n}"),
        typed(tail="\nBloom: C{number}"),
        typed(option="{letter}. -{number}", right="{letter}. +{number}"),
        typed("{text}\n", "{text}"),
        typed("{text}\n", "{text}", tail="\n1"),
        typed("{text}\n", "{letter}"),
        typed(tail=" (specify)"),
        typed().replace("bee", "BEE").replace("oak", "OAK"),
    ],
)
def test_a_coincidence_gives_no_key(text):
    assert ready(text) == []


@pytest.mark.parametrize("option", ["({number}) {text}", "{text}"])
def test_keys_that_count_from_zero_are_marked(option):
    assert set(outcomes(typed(option=option, tail="\nAnswer: {index}"))) == {"!keys_from_zero"}


def test_a_record_that_is_unlike_the_others_is_marked_and_spoils_no_other():
    text = typed("{text}\n", "{text}", tail="\n{letter}").replace("rain\n", "")
    assert outcomes(text) == ["bee", "oak", "!no_key", "eight", "Mars"]


def test_the_lines_of_a_program_are_no_options():
    text = "".join(f"{n}. What is printed?\nx = {n}\ny = 0\nprint(x + y)\nAnswer: {n}\n\n" for n in (1, 2, 3))
    assert outcomes(text) == ["1", "2", "3"]


def test_lists_of_keys_in_another_order_than_their_parts_are_marked():
    part = "1. Which {0} is first?\na. x\nb. y\n2. Which {0} is last?\na. x\nb. y\n"
    questions = f"Paket A\n{part.format('ant')}Paket B\n{part.format('bee')}Kunci Jawaban\n"
    first = "Paket A\n1. A\n2. B\n"
    second = "Paket B\n1. B\n2. A\n"
    assert outcomes(questions + first + second) == ["x", "y", "y", "x"]
    assert set(outcomes(questions + second + first)) == {"!key_number_unsure"}


def test_a_sentence_between_an_explanation_and_a_question_about_it_marks_that_question():
    first = "1. Two and two?\na. 4\nb. 5\nAnswer: a\nExplanation: Count them.\n"
    second = "2. How many goats are left?\na. 3\nb. 9\nAnswer: b"
    assert outcomes(f"{first}Three of twelve goats run off.\n{second}") == ["4", "!line_beside_question"]
    assert outcomes(f"{first}Use your fingers.\n{second}") == ["4", "9"]


@pytest.mark.parametrize(
    ("key", "other", "tick_all"),
    [
        ("a dan b", "Name one.", True),
        ("a or b", "Tick two.", False),
        ("a, b", "Tick two.", True),
        ("a, b", "Name one.", False),
    ],
)
def test_the_key_or_another_question_may_say_that_all_must_be_ticked(key, other, tick_all):
    options = "a. moth\nb. bee\nc. snail"
    question, _ = questions_of(f"1. It flies.\n{options}\nAnswer: {key}\n2. {other}\n{options}\nAnswer: a, c")
    assert (question.correct, question.tick_all) == ((0, 1), tick_all)


def test_a_word_that_was_used_before_a_passage_carries_it_no_further():
    story = "Read the text.\nOur school has a garden behind the gym. Every morning a heron stands by its pond."
    options = "a. x\nb. y\nAnswer: a\n"
    asked = ("Which school is oldest?", "Where does the heron stand?", "Which school is newest?")
    text = f"1. {asked[0]}\n{options}\n{story}\n\n2. {asked[1]}\n{options}3. {asked[2]}\n{options}"
    assert [bool(question.passage) for question in questions_of(text)] == [False, True, False]


def test_the_questions_below_a_passage_in_a_sheets_column_of_questions_are_marked():
    story = "Every morning a heron stands by the pond behind our gym. " * 3
    rows = [
        f"{story};;;",
        "What is the text above about?;a bird;a fish;A",
        "When does the heron come?;early;late;A",
        "Two and two?;4;5;A",
    ]
    expected = ["!passage_missing", "!passage_in_other_question", "4"]
    assert outcomes("\n".join(["Question;A;B;Answer", *rows]))[1:] == expected


@pytest.mark.parametrize("label", ["{} ", "{}] ", "F{}. "])
def test_rarer_numbers_begin_questions_too(label):
    asked = [f"The one that {does} is" for does in ("hoots", "flies", "has a beak", "hunts at night")]
    paper = "".join(f"{label.format(at)}{text}\nCow\nOwl ✓\nCod\n" for at, text in enumerate(asked, 1))
    assert [question.text for question in questions_of(paper)] == asked
    assert outcomes(paper) == ["Owl"] * 4


def test_a_tag_that_calls_each_option_an_answer_is_not_shown():
    paper = "".join(f"[soal] Siapa {does}?\n[jawaban] Sapi\n[jawaban] Elang ✓\n" for does in ("terbang", "berparuh"))
    assert {question.options for question in questions_of(paper)} == {("Sapi", "Elang")}


def test_the_kind_below_a_question_is_not_shown():
    paper = "1. Who hoots?\nSingle Correct\nA. Owl\nB. Cow\nAnswer: A\n2. How many legs has it?\nNumerical\nAnswer: 2"
    assert [question.text for question in questions_of(paper)] == ["Who hoots?", "How many legs has it?"]


def test_a_quantity_or_a_lone_f1_is_no_number_of_a_question():
    asked = [f"1 {unit} hat wie viele Teile?" for unit in ("Meter", "Stunde", "Woche", "Jahr")]
    paper = "".join(f"{text}\nzehn\nviele\nkeine\nAntwort: viele\n\n" for text in asked)
    assert [question.text for question in questions_of(paper)] == asked
    crossed = "Two peas give the generation\nF1. What colour is it?"
    assert questions_of(f"{crossed}\na) red\nb) white\nAnswer: a")[0].text == crossed


def test_a_number_with_a_dash_goes_on_counting_before_any_word():
    asked = ["Who hoots?", "DNA tells which one flies?", "and who has a beak?"]
    paper = "".join(f"{at} - {text}\nCow\nOwl ✓\nCod\n" for at, text in enumerate(asked, 1))
    assert [question.text for question in questions_of(paper)] == asked


@pytest.mark.parametrize(
    ("options", "outcome"),
    [
        ("a) Cow (1)\nb) Owl (2)\nAnswer: b\n", "Owl"),
        ("a) Cow (0)\nb) Owl (5 ✅)\n", "Owl"),
        ("a) Cow (0)\nb) Owl (5)\nAnswer: b\n", "!remark_on_option"),
    ],
    ids=["codes", "points with a tick", "points"],
)
def test_the_numbers_behind_every_option_are_not_shown(options, outcome):
    paper = "".join(f"{at}. Who {does}?\n{options}" for at, does in enumerate(["hoots", "flies", "hunts"], 1))
    assert outcomes(paper) == [outcome] * 3


def test_the_sixth_option_is_no_german_question():
    options = "".join(f"{letter}: {count} owls\n" for count, letter in enumerate("ABCDEF", 2))
    assert outcomes(f"1. How many hoot?\n{options}Answer: F") == ["7 owls"]


def test_second_letters_go_even_if_one_option_lacks_its_own():
    paper = "1. Who hoots?\nA) Owl\nB) b. Cow\nC) c. Cod\nD) d. Ant\nAnswer: A"
    assert questions_of(paper)[0].options == ("Owl", "Cow", "Cod", "Ant")


def test_bullets_with_one_answer_each_are_no_options_of_the_first():
    animals = {"hoots": "Owl", "moos": "Cow", "barks": "Dog", "purrs": "Cat", "bleats": "Goat"}
    paper = "# Animals\n" + "".join(f"- Who {does}?\n    - **{animal}**\n" for does, animal in animals.items())
    assert outcomes(paper) == list(animals.values())


@pytest.mark.parametrize("options", [("Only (1)", "Both (1) and (2)"), ("Pasal 27 ayat (1)", "Pasal 29 ayat (2)")])
def test_numbers_that_name_something_stay_behind_their_options(options):
    paper = "".join(
        f"{at}. Which holds in case {at}?\na) {options[0]}\nb) {options[1]}\nAnswer: b\n" for at in (1, 2, 3)
    )
    assert outcomes(paper) == [options[1]] * 3


def test_feedback_for_respondus_is_no_part_of_an_option():
    paper = "1) Which hoots?\n*a) Owl\n@ Yes, well done.\nb) Hen\n@ No, hens cluck.\nc) Duck"
    assert questions_of(paper)[0].options == ("Owl", "Hen", "Duck")


def test_a_typed_cross_among_typed_circles_is_the_key():
    paper = "Which hoots?\nX Owl\nO Cow\nWhich moos?\nO Owl\nX Cow\nWhich swims?\nO Owl\nO Cow\nX Cod"
    assert outcomes(paper) == ["Owl", "Cow", "Cod"]


def test_an_answer_may_repeat_the_number_of_its_question():
    assert outcomes("Q1: Which hoots?\nA1: Owl\nQ2: Which moos?\nA2: Cow\nQ3: Who swims?\nA3: Cod") == [
        "Owl",
        "Cow",
        "Cod",
    ]


def test_verdicts_on_statements_are_no_key_where_the_false_one_is_wanted():
    paper = "1. Welche Aussage ist falsch?\na) Eis ist kalt (richtig)\nb) Feuer ist kalt\nc) Schnee ist weiß (richtig)"
    assert outcomes(paper) == ["!key_marks_unsure"]

"""Keys and ticks that may mean something else than they seem to."""

import pytest

from tests.engine.questions.prose.papers import choices, outcomes, paper_of, questions_of


def test_not_given_is_offered_with_every_statement():
    paper = "1. Owls hunt at night.\nAnswer: True\n2. Owls like jazz.\nAnswer: Not Given"
    assert {question.options for question in questions_of(paper)} == {("True", "False", "Not given")}
    assert outcomes(paper) == ["True", "Not given"]


def test_one_tick_is_enough_if_the_question_says_so():
    stem = "1. Which is even? There is more than one correct answer, and any one of them counts."
    (question,) = questions_of(f"{stem}\nA. 2\nB. 3\nC. 4\nAnswer: A, C")
    assert not question.tick_all


@pytest.mark.parametrize(
    "key", ["A dark/gloomy old house", "Tired = weary", "Summer vs winter", "cd [folder]", "Washed up + dried plates"]
)
def test_a_key_in_note_form_is_marked(key):
    assert outcomes(f"1. What is meant here?\nAnswer: {key}") == ["!key_hard_to_type"]


@pytest.mark.parametrize("key", ["LAN/Local Area Network", "LAN/ Local Area Network", "LAN(Local Area Network)"])
def test_an_abbreviation_counts_beside_its_full_name(key):
    (question,) = questions_of(f"1. What joins a school's computers?\nAnswer: {key}")
    assert question.is_right("LAN")


def test_the_ticks_of_a_checklist_are_no_keys():
    done = "## Done:\n- ✅ Posters\n- ✅ Chairs\n- ✅ Lights\n"
    open_lists = "".join(f"\n## Day {day}:\n- Sweep\n- Lock up\n" for day in range(1, 5))
    assert not paper_of(done + open_lists).draft().questions


def test_two_ticked_choices_among_many_open_questions_are_ready():
    choices = "1. Which flies?\n- Owl ✅\n- Cow\n2. Which swims?\n- Hen\n- Cod ✅\n"
    open_ones = "".join(f"{number}. Why do animals sleep?\n" for number in range(3, 8))
    assert outcomes(choices + open_ones)[:2] == ["Owl", "Cod"]


def test_a_quarter_at_the_end_of_a_key_is_no_next_question():
    paper = "Q1. Which quarter holds May?\nAnswer: Quarter Q2\nMay is in spring.\nQ2. What is 2 + 2?\nAnswer: 4"
    assert questions_of(paper)[0].accept == ("Quarter Q2",)


@pytest.mark.parametrize("key", ["meter/ detik", "meter/detik", "getaran/detik"])
def test_half_of_a_unit_does_not_count(key):
    (question,) = questions_of(f"1. Apa satuan kecepatan?\nJawaban: {key}")
    assert not question.is_right("detik")


def test_not_given_takes_the_words_of_its_neighbours():
    keys = ["True", "False", "Yes", "Not given", "No"]
    paper = "".join(f"{number}. Owls hunt at night.\nAnswer: {key}\n" for number, key in enumerate(keys, 1))
    assert [len(question.options) for question in questions_of(paper)] == [2, 2, 3, 3, 3]
    assert questions_of(paper)[3].options[0] == "Yes"


def test_bold_may_mark_the_keys_of_one_part():
    rows = ["A. **Owl**\nB. Cow\n", "A. Cow\nB. **Owl**\n"] * 2
    bold = "".join(f"{number}. Which hoots?\n{options}" for number, options in enumerate(rows, 6))
    assert outcomes(choices(*["Which flies?"] * 5) + bold) == ["Owl"] * 9


def test_a_key_may_repeat_an_option_that_lists_letters():
    assert outcomes("1. Which are odd?\nA. a,b\nB. b,c\nC. a,c\nAnswer: C (a,c)") == ["a,c"]


def test_a_digit_is_no_answer_to_type_among_numbered_options():
    numbered = "".join(f"Q{at}. Which flies?\n1. Cow\n2. Owl\nAnswer: 2\n" for at in (1, 2, 3))
    assert outcomes(f"{numbered}Q4. Put the steps in order.\nAnswer: 2")[-1] == "!options_missing"


def test_a_list_with_commas_gives_the_options_if_the_key_names_one():
    paper = "".join(
        f"{at}. The {word} flies at night.\nCow, Owl, Cod\nAnswer: Owl\n" for at, word in enumerate("xyz", 1)
    )
    assert [question.options for question in questions_of(paper)] == [("Cow", "Owl", "Cod")] * 3


@pytest.mark.parametrize(
    ("paper", "outcome"),
    [
        ("1. Which is four?\nA) 7 - 2\nB) 7 % 4 + 1 # this one\nC) 9\nAnswer: B", "!remark_on_option"),
        ("1. Which is four?\nA) 7 - 2\nB) 2 + 2 # RICHTIG\nC) 9\nAnswer: B", "!remark_on_option"),
        ("1. What is printed?\nprint(2 + 3) # 5\nA) 4\nB) 5\nC) 6\nAnswer: B", "!question_gives_away"),
        ("1. Which is four?\nA) 9 // 2\nB) 9 / 2\nC) 9 % 2\nAnswer: A", "9 // 2"),
        ("1. Which has a comment?\nA) x = 1 # one\nB) x = 1\nC) x\nAnswer: A", "x = 1 # one"),
    ],
)
def test_a_comment_that_gives_the_key_away_is_marked(paper, outcome):
    assert outcomes(paper) == [outcome]


@pytest.mark.parametrize(
    ("asked", "key", "is_ready"),
    [
        ("Wo wohnt die Eule?", "Sie wohnt im Wald", False),
        ("What does a bat do?", "finds its way by sound", False),
        ("Berapa untung Budi?", "1. Modal = Rp400.000", False),
        ("How good is your poem?", "See rubric", False),
        ("How far is the moon?", "~384000 km", False),
        ("Who wrote it?", "Johann Wolfgang von Goethe", True),
        ("A bat finds ____.", "its way by sound", True),
        ("What does a.m. stand for?", "before the middle day", True),
        ("How fast is a swift?", "70 miles per hour", True),
    ],
)
def test_a_key_that_each_pupil_would_word_differently_is_marked(asked, key, is_ready):
    assert outcomes(f"1. {asked}\nAnswer: {key}") == [key if is_ready else "!key_hard_to_type"]


def test_the_title_of_a_solution_is_no_answer():
    paper = "# Quiz\nQ1. How many legs has an ant?\nQ2. How many has a cow?\n# Solutions\n"
    assert outcomes(f"{paper}### Q1. Solution\nSix\n### Q2. Solution\nFour") == ["Six", "Four"]


def test_a_key_may_leave_out_words_of_its_option():
    paper = "1. How do they differ?\na) Not at all\nb) The owl hunts at night (mostly), the hawk by day\nc) Both swim\n"
    assert questions_of(f"{paper}Answer: b) owl at night, hawk by day")[0].correct == (1,)


def test_a_dash_may_stand_between_the_word_option_and_its_number():
    assert outcomes("Question,Option 1,Option 2,Answer\nWhich flies?,Cow,Owl,Option – 2") == ["Owl"]


def test_one_key_for_two_gaps_is_marked():
    assert outcomes("1. An owl hunts by ____ and sleeps by ____.\nAnswer: night day") == ["!key_hard_to_type"]


@pytest.mark.parametrize("working", ["2 × 6", "L = 2 x 6", "2 ants x 6 legs"])
def test_working_that_ends_in_the_key_gives_it_away(working):
    assert outcomes(f"1. How many legs have two ants?\n{working} = 12\nAnswer: 12") == ["!question_gives_away"]


def test_a_minus_sign_after_the_word_answer_is_no_dash():
    assert outcomes("Question,A,B,C,Answer\nWhat is 1 - 3?,4,6,-2,Answer -2") == ["!key_unknown"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("A. Owls are not hunters by night\nB. Owls hunt", "Owls are hunters by night"),
        ("A. Not red, green or blue\nB. Black", "green or blue"),
        ("A. Not in winter\nB. By night", "in winter"),
        ("A. 1, 2, 3\nB. 2, 4", "3, 2, 1"),
    ],
)
def test_a_key_that_drops_a_denial_or_changes_the_order_is_marked(options, words):
    assert outcomes(f"1. Which is true?\n{options}\nAnswer: A. {words}") == ["!key_unknown"]


@pytest.mark.parametrize(
    ("asked", "key"),
    [
        ("Write 342 in words.", "three hundred and forty-two"),
        ("Setze ins Perfekt: Die Eule fliegt fort.", "Die Eule ist fort geflogen"),
        ("Write 0 ≤ x < 5 as an interval.", "[0, 5)"),
        ("Which number is missing?\n__ × 1 = 7", "7"),
        ("What is x?\n3x - 10 = 5", "5"),
        ("A young cat is a k___t___n.", "kitten"),
    ],
)
def test_a_key_that_only_looks_doubtful_is_ready(asked, key):
    assert outcomes(f"1. {asked}\nAnswer: {key}") == [key]


@pytest.mark.parametrize("option", ["AB // CD", "the # of legs"])
def test_a_sign_that_only_looks_like_a_comment_is_ready(option):
    assert outcomes(f"1. Which is it?\nA) {option}\nB) none\nC) both\nAnswer: A") == [option]


def test_the_word_solution_can_be_an_answer():
    paper = "Q1. What is salt in water?\nQ2. What is oil in water?\nAnswer key\nQ1. Solution\nQ2. Emulsion"
    assert outcomes(paper) == ["Solution", "Emulsion"]


def test_a_line_for_the_working_is_no_explanation():
    assert questions_of("1. Berechne 12 · 4.\nRechenweg: __________\nLösung: 48")[0].explanation == ""


@pytest.mark.parametrize("remark", ["(Zwei Antworten)", "[2 correct answers]", "Two answers are correct."])
@pytest.mark.parametrize(("key", "outcome"), [("a", "!key_count_differs"), ("a, c", "Owl + Wren")])
def test_a_key_names_as_many_options_as_a_remark_says(remark, key, outcome):
    assert outcomes(f"1. Who flies? {remark}\na) Owl\nb) Cow\nc) Wren\nAnswer: {key}") == [outcome]


@pytest.mark.parametrize(
    ("words", "outcome"),
    [
        ("Owls do not lay eggs in the winter", "Owls don't lay eggs in the winter"),
        ("Owls do lay eggs in the winter.", "!key_unknown"),
    ],
)
def test_a_key_may_spell_a_denial_in_another_way_but_not_drop_it(words, outcome):
    paper = f"1. Which is true?\nA. Owls don't lay eggs in the winter\nB. Cows fly\nAnswer: A. {words}"
    assert outcomes(paper) == [outcome]


def test_a_key_may_drop_a_no_that_a_comma_follows():
    assert outcomes("1. Do owls hunt by day?\nA. No, they sleep\nB. Yes\nAnswer: A. they sleep") == ["No, they sleep"]


@pytest.mark.parametrize("line", ["answer = Console.ReadLine();", "answer = input()"])
def test_a_variable_called_answer_is_no_key(line):
    (question,) = questions_of(f"1. Consider this code:\n{line}\nWhat is read?\n☒ A text\n☐ A number")
    assert (question.text, question.right_answers) == (f"Consider this code:\n{line}\nWhat is read?", ("A text",))


@pytest.mark.parametrize(("key", "outcome"), [("-b) 5", "5"), ("-5", "-5")])
def test_a_dash_after_the_colon_is_a_minus_only_before_a_value(key, outcome):
    assert outcomes(f"1. What is left?\na) -5\nb) 5\nAnswer:{key}") == [outcome]


@pytest.mark.parametrize(
    ("key", "outcome"),
    [
        ("36 (12+12+12)", "!key_hard_to_type"),
        ("36 cm (3 × 12)", "!key_hard_to_type"),
        ("4 + (3 × 2)", "4 + (3 × 2)"),
        ("36 € (72 : 2)", "!key_hard_to_type"),
        ("x = m(g + a)/k", "!key_hard_to_type"),
        ("3 (x + 12)", "3 (x + 12)"),
        ("6² = 36", "!key_hard_to_type"),
    ],
)
def test_no_pupil_has_to_type_the_working(key, outcome):
    assert outcomes(f"1. What does it come to?\nAnswer: {key}") == [outcome]


def test_words_in_the_margin_of_the_right_option_may_give_it_away():
    noted = "A. Owl\t\tsee chapter two\nB. Cow\nC. Cod\nAnswer: A\n"
    pairs = "A. Owl\t\tnight\nB. Cow\t\tday\nC. Cod\t\tdusk\nAnswer: A\n"
    assert outcomes(choices("Which one flies?", options=noted)) == ["!remark_on_option"]
    assert outcomes(choices("Who hunts when?", options=pairs)) == ["Owl night"]


def test_a_second_numbering_is_not_shown():
    asked = ["Which one has a beak?", "Who hoots at night?", "What has soft feathers?"]
    paper = choices(*(f"{number}. {text}" for number, text in enumerate(asked, 1)), first=11)
    assert [question.text for question in questions_of(paper)] == asked


def test_the_number_below_each_sum_is_its_key():
    results = ["2", "(-1)", "-4", "(-7)", "-10"]
    paper = "".join(f"{place}. 5 - {3 * place} = ....\n{result}\n" for place, result in enumerate(results, 1))
    assert outcomes(paper) == ["2", "-1", "-4", "-7", "-10"]


def test_a_cross_before_true_or_false_is_the_key_of_a_wrapped_statement():
    verdicts = {"owls": "X True\nFalse", "cows": "True\nX False", "bats": "X True\nFalse", "cods": "True\nX False"}
    paper = "".join(
        f"Question {number}\nMost {animals} that live in our woods can also fly from one\ntree to the next.\n{lines}\n"
        for number, (animals, lines) in enumerate(verdicts.items(), 1)
    )
    assert outcomes(paper) == ["True", "False", "True", "False"]
    assert {question.options for question in questions_of(paper)} == {("True", "False")}


@pytest.mark.parametrize(("key", "outcome"), [("Owl", "Owl"), ("A", "!line_beside_question")])
def test_a_letter_may_or_may_not_count_the_line_that_seems_to_end_its_question(key, outcome):
    asked = "1. Of all the animals that live on our farm, only one is able to"
    assert outcomes(f"{asked}\nfly at night.\nOwl\nCod\nAnt\nAnswer: {key}") == [outcome]


def test_a_verdict_with_its_reason_is_the_key_of_a_statement():
    paper = (
        "1. a) Eulen jagen am Tag.\nFalsch: Sie jagen in der Nacht.\n"
        "2. b) Eulen haben weiche Federn.\nRichtig: So fliegen sie lautlos.\n"
        "3. c) Eulen fressen gern Gras.\nFalsch: Sie fressen vor allem Mäuse.\n"
    )
    assert outcomes(paper) == ["Falsch", "Richtig", "Falsch"]
    second = questions_of(paper)[1]
    assert (second.text, second.explanation) == ("Eulen haben weiche Federn.", "So fliegen sie lautlos.")


def test_a_key_that_repeats_a_line_with_other_spaces_is_not_typed():
    assert outcomes("1. Which sum is four?\n1+1\n2+2\n3+3\nAnswer: 2 + 2") == ["!options_missing"]


@pytest.mark.parametrize(("key", "outcome"), [("option B", "Barn owl"), ("barn", "!options_missing")])
def test_a_key_below_lines_to_choose_from_is_not_typed(key, outcome):
    assert outcomes(f"1. Which of these hoots?\nBrown cow\nBarn owl\nRed ant\nAnswer: {key}") == [outcome]

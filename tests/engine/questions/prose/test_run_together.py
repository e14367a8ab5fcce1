"""Parts of one question that end up in another."""

import pytest

from tests.engine.questions.prose.papers import PICTURE, choices, outcomes, questions_of

FOUR = choices("Which one flies?", "Which one hoots?", "Which one hunts at night?", "Which one has feathers?")
OPTIONS = "A. Owl\nB. Cow\nC. Cod\nD. Ant\nAnswer: A\n"


@pytest.mark.parametrize(
    "above",
    [
        "Which one moos in the field?\nThe cow\nThe cod",
        "Apa nama hewan di kandang ....\nSapi",
        "Cows lay eggs.\nA. True\nB False",
        "Explain why cows chew so long.\nGrass is hard to digest.",
    ],
)
def test_a_question_that_begins_with_an_earlier_one_is_marked(above):
    assert outcomes(f"{FOUR}5. {above}\nWhich one has a beak?\n{OPTIONS}")[4:] == ["!label_unread"]


def test_lettered_statements_that_the_options_name_are_no_earlier_question():
    paper = "1. Look at these claims.\nA - Owls fly\nB - Cows fly\nWhich is right?\na) Only A\nb) Only B\nAnswer: a"
    assert outcomes(paper) == ["Only A"]


def test_a_program_whose_beginning_is_lost_is_marked():
    assert outcomes(f"{FOUR}5. }}\nWhat does it print?\n{OPTIONS}")[4:] == ["!passage_in_other_question"]


def test_a_whole_program_is_ready():
    assert outcomes(f"1. if (night) {{\nhoot();\n}}\nWho calls?\n{OPTIONS}") == ["Owl"]


def test_a_numbered_line_out_of_step_may_be_the_end_of_the_question_above():
    paper = f"{FOUR}5. Which one does this describe?\n8. It has a beak. Which is it?\n{OPTIONS}"
    assert outcomes(paper)[4:] == ["!no_key", "!passage_in_other_question"]


def test_the_unread_answers_of_one_question_are_not_shown_with_the_next():
    answers = "It turns its head a long way round, as owls do.\n" * 4
    paper = [
        *FOUR.splitlines(),
        "5. Why is it so wise?",
        "Multiple choice, with several answers",
        *answers.splitlines(),
    ]
    paper += ["6. Which one turns its head round?", *OPTIONS.splitlines()]
    assert outcomes(paper)[-1] == "!text_may_be_astray"


def test_working_that_ends_in_a_verdict_explains_the_question_above():
    paper = f"1. Which one flies?\n{OPTIONS}\n"
    paper += "Wings are needed to fly, and a cow has never had a single pair of them.\nFins are no wings, "
    paper += (
        f"so the cod stays where it is, below the waves.\nTherefore option A is correct\n2. Who has wings?\n{OPTIONS}"
    )
    first, second = questions_of(paper)
    assert "Therefore" in first.explanation
    assert second.passage is None


def test_a_range_of_questions_above_a_picture_shares_it():
    lines = [*FOUR.splitlines(), "Question 5-6", "Below are five tracks in the snow.", {"pictures": (PICTURE,)}]
    lines += choices("Who landed first?", "Who left last?", first=5).splitlines()
    assert [question.passage.pictures for question in questions_of(lines)[4:]] == [(PICTURE,), (PICTURE,)]


def test_a_passage_without_the_figure_that_it_announces_marks_its_questions():
    lines = ["Context 1-2", "Consider the following figure, in which each dot is a nest in the forest."]
    lines += [{"text": "1. Who built most?", "pictures": (PICTURE,)}, *OPTIONS.splitlines()]
    lines += ["2. Who built fewest?", *OPTIONS.splitlines()]
    assert outcomes(lines) == ["Owl", "!picture_missing"]


def test_lines_below_the_last_option_are_marked():
    paper = "1. Pair them up.\nA. fly\nB. swim\nC. dig\ni-a, ii-b\ni-b, ii-c\nAnswer: C"
    assert outcomes(paper) == ["!line_ends_last_option"]


def test_a_rule_below_a_key_does_not_begin_the_next_question():
    paper = f"How many legs has an ant?\nAns: 6\n{'_' * 40}\nHow many has a cow?\nAns: 4"
    assert [question.text for question in questions_of(paper)] == ["How many legs has an ant?", "How many has a cow?"]


def test_a_quoted_explanation_is_no_passage_for_a_later_question():
    explained = (
        "> Owls fly without a sound, since the edges of their feathers are soft, which helps them hunt at night.\n"
    )
    paper = f"### Pertanyaan Ke-1\nWhich one flies?\n* Cow\n* **Owl**\n\n{explained}\n### Pertanyaan Ke-2\n"
    paper += "Tell of your own night.\n\n### Pertanyaan Ke-3\nWhich one has soft feathers?\n* Cod\n* **Owl**\n"
    assert [question.passage for question in questions_of(paper)] == [None] * 3


@pytest.mark.parametrize("title", ["Day 2", "**Birds of the night**"])
def test_a_title_below_a_long_last_option_is_no_part_of_it(title):
    long = "It sleeps in a hollow tree all day long and wakes only when the sun has set"
    paper = f"## Quiz\n1. What does an owl do?\n*A. It hunts\nB. {long}\n{title}\n2. Which one flies?\n{OPTIONS}"
    assert questions_of(paper)[0].options[-1] == long


def test_an_earlier_question_below_a_title_is_marked():
    paper = f"{FOUR}5. Farm animals\nWhich one moos in the field?\nThe cow\nWhich one has a beak?\n{OPTIONS}"
    assert outcomes(paper)[4:] == ["!label_unread"]


@pytest.mark.parametrize("label", ["Mini explanation:", "Rechenweg:", "Pembahasan singkat:", "Detailed Explanation\n"])
def test_a_short_explanation_stays_with_its_question(label):
    first, second = questions_of(f"Which one flies?\n{OPTIONS}{label} It has wings.\nWhich one hoots?\n{OPTIONS}")
    assert (first.explanation, second.text) == ("It has wings.", "Which one hoots?")


@pytest.mark.parametrize(
    "story",
    [
        "When night fell, a bird woke up.\nIt flew off without a sound.",
        "Read the sentences.\nA cow has four legs.\nA bird has two legs.",
        "Read the dialogue.\nWhat did you hear last night?\nA hoot.",
    ],
)
def test_a_short_story_is_no_earlier_question(story):
    assert outcomes(f"1. {story}\nWhich one has a beak?\n{OPTIONS}") == ["Owl"]


@pytest.mark.parametrize(
    ("lead_in", "asked"),
    [("Read the text for question 2.\n", "Who won?"), ("", "Which bird did Mia name in her quiz?")],
)
def test_a_story_that_ends_in_a_verdict_stays_a_passage(lead_in, asked):
    story = (
        "Mia and Tom take a quiz about the birds of the night, and Mia names the one that hoots.\nSo answer A is right."
    )
    questions = questions_of(f"1. Which one flies?\n{OPTIONS}\n{lead_in}{story}\n2. {asked}\n{OPTIONS}")
    assert "Mia and Tom" in questions[1].passage.text


def test_a_range_of_questions_alone_is_a_heading():
    assert outcomes(f"Questions 1-4\n{FOUR}") == ["Owl"] * 4


def test_an_option_goes_on_after_a_comma():
    (question,) = questions_of("1. Wo steht es?\na) im Lexikon\nb) im Vogelbuch,\nKapitel 1\nLösung: b")
    assert question.options[-1] == "im Vogelbuch, Kapitel 1"


def test_choices_may_begin_again_at_one_below_essay_questions():
    essays = "1. Why do owls hoot?\n2. Why do cows chew?\n3. Why do ants march?\n"
    assert outcomes(essays + FOUR)[3:] == ["Owl"] * 4


@pytest.mark.parametrize(
    ("asked", "outcome"),
    [
        ("Who hunts best under these conditions?", "!passage_in_other_question"),
        ("Wer jagt unter diesen Voraussetzungen?", "!passage_in_other_question"),
        ("Night falls! Who hunts in this situation?", "Owl"),
        ("It is dark. Who hunts best under these conditions?", "Owl"),
    ],
)
def test_conditions_that_a_question_speaks_of_must_stand_in_it(asked, outcome):
    assert outcomes(choices(asked)) == [outcome]


def test_a_range_of_questions_below_a_passage_may_mean_that_passage():
    story = "Read the text!\nTom keeps an owl in his barn, and every Friday he buys it a mouse at the market.\n"
    paper = (
        f"{story}{choices('Who lives in the barn?')}\nQuestions 2-3\n\n{choices('Who eats?', 'Who hoots?', first=2)}"
    )
    assert outcomes(paper) == ["Owl", "!passage_missing", "!passage_missing"]


@pytest.mark.parametrize(
    ("asked", "outcome"),
    [
        ("Name the animal that moos.\nWhich one has a beak?", "!label_unread"),
        ("Which one moos in the field?\nWhich one has a beak.", "!label_unread"),
        ("What is the best reply?\nWho calls in the night?", "Owl"),
    ],
)
def test_two_questions_above_one_set_of_options_are_marked(asked, outcome):
    assert outcomes(f"1. {asked}\n{OPTIONS}") == [outcome]


def test_a_first_option_that_ends_as_its_question_should_is_marked():
    paper = "1. The bird that hunts in the dark\nA. and sleeps all day is ....\nB. Owl\nC. Cow\nAnswer: B"
    assert outcomes(paper) == ["!option_ends_question"]


def test_a_title_is_not_asked_with_its_question_as_the_first_option():
    paper = "### Night birds\n\n- The bird that hunts in the dark is ... exam\n  - **Owl**\n  - Cow\n  - Cod"
    assert outcomes(paper) == ["!option_ends_question"]


@pytest.mark.parametrize(
    ("line", "outcome", "second"),
    [
        ("Hill School, Year 4", "!line_within_option", "Cow Hill School, Year 4"),
        ("with a bell", "Owl", "Cow with a bell"),
        ("Bitte wenden!", "!line_within_option", "Cow Bitte wenden!"),
        ("© 2020 Hill School", "!line_within_option", "Cow © 2020 Hill School"),
    ],
)
def test_a_page_s_footer_does_not_join_the_option_above_it_without_a_word(line, outcome, second):
    paper = f"1. Which one flies?\nA. Owl\nB. Cow\n{line}\nC. Cod\nD. Ant\nAnswer: A"
    assert (outcomes(paper), questions_of(paper)[0].options[1]) == ([outcome], second)


def test_a_sign_among_bullets_is_an_option_and_no_rule():
    (question,) = questions_of("1. Which sign multiplies?\n- +\n- -\n- *\n- /\nAnswer: C")
    assert (question.options, question.correct) == (("+", "-", "*", "/"), (2,))


def test_a_dialogue_above_boxes_is_the_question():
    (question,) = questions_of("1. Complete:\nA: How are you?\nB: ....\n- [x] Fine.\n- [ ] Good bye.")
    assert (question.text, question.options) == ("Complete:\nA: How are you?\nB: ....", ("Fine.", "Good bye."))


@pytest.mark.parametrize("facts", ["- bersayap\n- berburu malam", "1. bersayap\n2. berburu malam"])
def test_the_list_of_a_case_holds_no_options(facts):
    case = f"Seekor hewan punya ciri:\n{facts}"
    (question,) = questions_of(f"Soal 1\nStimulus:\n{case}\nPertanyaan:\nHewan apakah itu?\n{OPTIONS}")
    assert (question.text, question.right_answers) == (f"{case}\nHewan apakah itu?", ("Owl",))


def test_the_word_question_on_a_line_of_its_own_begins_one():
    asked = ["Which one flies?", "Which one hoots?", "Which one hunts?"]
    assert [each.text for each in questions_of("".join(f"Question\n{text}\n{OPTIONS}" for text in asked))] == asked


def test_a_tick_in_brackets_beside_a_plain_one_is_unsure():
    assert outcomes("1. Which one flies?\na) Owl ✓\nb) Hen (✓)\nc) Cod") == ["!key_marks_unsure"]


@pytest.mark.parametrize("number", ["Q1 (2 marks). ", "Soal 1 (C2)\n", "Soal 1 PG - C2\n", "1. (SC) ", "Que 1: "])
def test_what_stands_beside_a_number_is_no_part_of_the_question(number):
    assert questions_of(f"{number}Which one flies?\n{OPTIONS}")[0].text == "Which one flies?"


def test_a_late_letter_that_labels_a_line_is_no_answer_to_type():
    assert outcomes("1. Which one flies?\nW) Cow\nX) Cod\nY) Owl\nZ) Ant\nAnswers\n1. Y")[0].startswith("!")


def test_a_key_may_stand_an_empty_line_below_its_word():
    assert outcomes("1. Which one flies?\nA. Owl\nB. Cow\nAnswer:\n\nA – Owl") == ["Owl"]

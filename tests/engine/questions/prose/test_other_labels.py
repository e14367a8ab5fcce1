"""Numbers that name a part too, and options that are not lettered from A."""

import pytest

from tests.engine.questions.prose.papers import outcomes, questions_of

ASKED = ["Which one hoots?", "Which one moos?", "Which one swims?", "Which one crawls?"]
ANIMALS = ["Owl", "Cow", "Cod", "Ant"]
OPTIONS = "A. Owl\nB. Cow\nC. Cod\nD. Ant\n"
NUMBERS = [
    ("1.1", "1.2", "2.1", "2.2"),
    ("A1.", "A2.", "B1.", "B2."),
    ("A.1", "A.2", "B.3", "B.4"),
    ("1a)", "1b)", "1c)", "2a)"),
    ("Q1.1", "Q1.2", "Q1.3", "Q1.4"),
    ("Aufgabe 2.1:", "Aufgabe 2.2:", "Aufgabe 3.1:", "Aufgabe 3.2:"),
]


@pytest.mark.parametrize("numbers", [*NUMBERS, tuple(f"Question {number} of 4:" for number in range(1, 5))])
def test_such_a_number_is_no_part_of_its_question(numbers):
    rows = zip(numbers, ASKED, "ABCD", strict=True)
    paper = "".join(f"{number} {asked}\n{OPTIONS}Answer: {key}\n" for number, asked, key in rows)
    assert [each.text for each in questions_of(paper)] == ASKED
    assert outcomes(paper) == ANIMALS


@pytest.mark.parametrize("numbers", NUMBERS)
@pytest.mark.parametrize("joint", ["\n", "   "])
def test_a_list_of_keys_may_repeat_such_numbers(numbers, joint):
    paper = "".join(f"{number} {asked}\n{OPTIONS}" for number, asked in zip(numbers, ASKED, strict=True))
    keys = joint.join(f"{number} {key}" for number, key in zip(numbers, "ABCD", strict=True))
    assert outcomes(f"{paper}Answers\n{keys}") == ANIMALS


def test_a_task_is_the_passage_of_its_own_questions_and_a_title_is_none():
    tasks = ["1. Four animals live on a farm.\n1.1", "1.2", "2. Small animals\n2.1", "2.2"]
    paper = "".join(
        f"{start} {asked[:-1]} all day?\n{OPTIONS}Answer: A\n" for start, asked in zip(tasks, ASKED, strict=True)
    )
    passages = [each.passage and each.passage.text for each in questions_of(paper)]
    assert passages == ["Four animals live on a farm."] * 2 + [None] * 2


def test_decimal_numbers_that_count_up_stay_options():
    (question,) = questions_of("1. How tall is a door?\n2.1 m\n2.2 m\n2.3 m\nAnswer: 2.1 m")
    assert question.options == ("2.1 m", "2.2 m", "2.3 m")


@pytest.mark.parametrize(
    "labels",
    [
        ("W)", "X)", "Y)", "Z)"),
        ("P.", "Q.", "R.", "S."),
        ("F.", "G.", "H.", "J."),
        ("I.", "II.", "III.", "IV."),
        "ⒶⒷⒸⒹ",
        "①②③④",
    ],
)
def test_options_may_have_other_labels_if_the_key_names_one(labels):
    options = "".join(f"{label} {animal}\n" for label, animal in zip(labels, ANIMALS, strict=True))
    (question,) = questions_of(f"1. Which one swims?\n{options}Answer: {labels[2].strip('.)')}")
    assert (question.options, question.right_answers) == (tuple(ANIMALS), ("Cod",))


@pytest.mark.parametrize("key", ["Answer: ① and ③", "Answer: ③-②-①", "Answers\n1. ③"])
def test_such_a_label_is_never_an_answer_to_type(key):
    assert outcomes(f"1. Which swims?\n① Owl\n② Cow\n③ Cod\n{key}")[0].startswith("!")


def test_what_a_question_is_worth_is_no_part_of_its_last_option():
    paper = "".join(f"{number}. {asked} (a) Owl (b) Cow [1]\n" for number, asked in enumerate(ASKED, 1))
    assert {each.options for each in questions_of(paper)} == {("Owl", "Cow")}


@pytest.mark.parametrize(
    "question",
    [
        "1. Which one hoots?\nAnsw1- Owl\nAnsw2 - Cow\nAnswer: A",
        "1. MC. Which one hoots?\nA. Owl\nB. Cow\nAnswer: A",
        "1. Which one hoots?\n(Source: birds.docx)\nA. Owl\nB. Cow\nAnswer: A",
        "1. Which one hoots?\nA. Owl\nB. Cow\nAnswer: A\nWhy distractors are wrong:\nB: it moos\nC: there is none",
        "## Which one hoots?\n1. Owl *CORRECT*\n2. Cow\n\n> **2:** It moos.\n\n"
        "## Which one moos?\n1. Owl\n2. Cow *CORRECT*",
    ],
)
def test_tags_and_comments_stay_off_the_card(question):
    first = questions_of(question)[0]
    assert not any(outcome.startswith("!") for outcome in outcomes(question))
    assert (first.text, first.options, first.correct) == ("Which one hoots?", ("Owl", "Cow"), (0,))


def test_an_option_may_begin_with_the_number_of_a_statement():
    lines = ["1. Which are true?", "A.", "1), 3)", "B.", "2), 3)", "Answer: B"]
    assert questions_of(lines)[0].options == ("1), 3)", "2), 3)")


def test_keys_in_another_order_than_their_questions_are_not_guessed():
    paper = "".join(f"{number} {asked}\n{OPTIONS}" for number, asked in zip(NUMBERS[0], ASKED, strict=True))
    assert set(outcomes(f"{paper}Answers\n2.1 C\n2.2 D\n1.1 A\n1.2 B")) <= {"!no_key", "!line_beside_question"}


def test_a_word_that_another_option_contradicts_is_no_mark():
    options = "a. Kedua pernyataan BENAR\nb. Kedua pernyataan SALAH\n"
    assert outcomes(f"1. Paus itu ikan?\n{options}2. Hiu itu burung?\n{options}") == ["!no_key"] * 2

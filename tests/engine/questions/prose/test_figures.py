"""Figures and earlier questions without which a question cannot be answered."""

import pytest

from tests.engine.questions.prose.papers import outcomes, questions_of


def typed(*pairs):
    return "".join(f"{number}. {asked}\nAnswer: {key}\n" for number, (asked, key) in enumerate(pairs, 1))


@pytest.mark.parametrize(
    ("given", "questions"),
    [
        ("A bag holds 3 red and 2 blue balls.", [("How many are in it?", "5"), ("How many are not red?", "2")]),
        ("Name\tAge\nAnna\t10\nBert\t12", [("Who is older?", "Bert"), ("Who is 10?", "Anna")]),
        ("Given the code:\nint a = 3;\nint b = 4;", [("What is a + b?", "7"), ("What type is a?", "int")]),
    ],
)
def test_figures_at_the_top_stand_with_the_questions_that_use_them(given, questions):
    paper = f"{given}\n{typed(*questions)}"
    assert [each.passage.text for each in questions_of(paper)] == [given] * 2
    assert outcomes(paper) == [key for _, key in questions]


@pytest.mark.parametrize("head", ["You have 45 minutes for 20 questions.", "Topic\tQuestions\nBirds\t10\nFish\t12"])
def test_figures_about_the_test_itself_are_no_passage(head):
    assert questions_of(f"{head}\n{typed(('Which birds hoot?', 'owls'))}")[0].passage is None


def test_a_question_after_a_table_is_marked_if_it_may_need_it():
    table = "The following table shows the prices.\nPen 2\nBag 20\n"
    assert outcomes(table + typed(("What is a pen?", "2"), ("What is dearest?", "Bag"))) == ["2", "!passage_may_go_on"]


@pytest.mark.parametrize(
    "asked",
    [
        "And of Spain?",
        "What about Italy?",
        "What is its currency?",
        "What is the currency of that country?",
        "Wo entspringt dieser Fluss?",
        "Siapa presidennya?",
    ],
)
def test_a_question_that_leans_on_the_one_above_is_marked(asked):
    paper = typed(("What is the capital of Peru?", "Lima"), (asked, "Sol"))
    assert outcomes(paper) == ["Lima", "!passage_in_other_question"]


@pytest.mark.parametrize("asked", ["What surrounds the cell?", "Which change results in 2.5 times the pressure?"])
def test_a_question_that_stands_alone_is_ready_below_a_word_problem(asked):
    paper = typed(("A cell divides every 20 minutes. How many are there after an hour?", "8"), (asked, "heat"))
    assert outcomes(paper) == ["8", "heat"]

"""A key that names several options never counts as its first one alone."""

import pytest

from tests.engine.questions.prose.papers import outcomes, questions_of

OPTIONS = "A. Owl\nB. Cow\nC. Bat\nD. Cod\n"
FLYING = f"1. Which ones fly?\n{OPTIONS}"
THREE = "".join(f"{number}. {asked}\n{OPTIONS}" for number, asked in enumerate(["Who?", "Which?", "What?"], 1))


@pytest.mark.parametrize("joint", [", ", " and ", " & ", "/", " | ", " + ", " ", "; ", ", and "])
@pytest.mark.parametrize("names", [("A (Owl)", "C (Bat)"), ("a) Owl", "c) Bat"), ("(a)", "(c)")])
@pytest.mark.parametrize("reason", ["", ". They have wings.", " - they have wings"])
def test_each_named_option_is_right(joint, names, reason):
    assert outcomes(f"{FLYING}Answer: {joint.join(names)}{reason}") == ["Owl + Bat"]


def test_what_follows_the_last_of_them_is_the_explanation():
    (question,) = questions_of(f"{FLYING}Answer: A (Owl), C (Bat). They have wings.")
    assert question.explanation == "They have wings."


@pytest.mark.parametrize("key", ["a)-c)", "A. Owl, C. Bat is wrong", "A, C (wrong)", "Owl, Bat"])
def test_a_key_that_may_mean_something_else_is_marked(key):
    assert outcomes(f"{FLYING}Answer: {key}") == ["!key_unknown"]


@pytest.mark.parametrize("below", ["C", "Bat", "- Bat", "Option C", "(c)"])
def test_another_option_directly_below_the_key_marks_it(below):
    assert outcomes(f"{FLYING}Answer: A\n{below}") == ["!keys_disagree"]


@pytest.mark.parametrize(
    "rest", [" - a bird of the night", "\nA bird of the night.", "\nBat is a mammal.", "\nCow - it moos."]
)
def test_a_reason_that_begins_like_an_option_names_none(rest):
    assert outcomes(f"{FLYING}Answer: A{rest}") == ["Owl"]


def test_a_key_that_spells_out_an_option_which_is_a_letter_names_one():
    assert outcomes("1. Which vitamin is in a lemon?\nA. D\nB. C\nC. E\nAnswer: B (C)") == ["C"]


def test_a_line_that_recurs_below_the_options_does_not_lose_one_of_its_letters():
    paper = THREE.replace("Cod\n", "Cod\n=> Option A; Option C\n")
    assert all(outcome.startswith("!") or outcome == "Owl + Bat" for outcome in outcomes(paper))


def test_keys_with_their_words_may_share_a_row():
    assert outcomes(f"{THREE}Answers\n1. B. Cow; 2. A. Owl, C. Bat; 3. D. Cod") == ["Cow", "Owl + Bat", "Cod"]


def test_a_second_key_with_its_own_reason_marks_the_question():
    key = "Answer: A - it has feathers\nC - it lays eggs\n"
    paper = "".join(f"{number}. Which are birds, {number}?\nA. Owl\nB. Cow\nC. Hen\n{key}" for number in "123")
    assert outcomes(paper) == ["!keys_disagree"] * 3

"""Keys that a remark follows, and lists of keys whose parts each count from 1."""

import pytest

from tests.engine.questions.prose.papers import outcomes, questions_of

OPTIONS = "a. Owl\nb. Cow\nc. Cod\n"
PARTS = (
    "Part A: Short answer\n1. What is half of 8?\n2. What is 7 x 8?\n"
    "Part B: True or false\n1. Ice is cold. (T/F)\n2. Fish can sing. (T/F)\n"
    f"Part C: Multiple choice\n1. Which one hoots?\n{OPTIONS}2. Which one moos?\n{OPTIONS}"
)


@pytest.mark.parametrize("key", ["56. We counted them.", "56, because seven eights", "56; see page 4", "56 → so it is"])
def test_an_answer_to_type_that_a_remark_follows_is_marked(key):
    assert outcomes(f"1. What is 7 x 8?\nAnswer: {key}") == ["!key_hard_to_type"]


@pytest.mark.parametrize("key", ["Dr. Martin Luther King", "3. Oktober 1990", "Paris, France"])
def test_a_name_or_a_date_holds_no_remark(key):
    assert outcomes(f"1. What is on the sign?\nAnswer: {key}") == [key]


@pytest.mark.parametrize("joint", ["\n", "; "])
def test_a_verdict_with_its_reason_makes_a_true_or_false_question(joint):
    first, _ = questions_of(f"1. Ice is cold.\n2. Fish can sing.\nAnswers\n1. True{joint}it is frozen\n2. False")
    assert (first.options, first.correct, first.explanation) == (("True", "False"), (0,), "it is frozen")


def test_an_initial_in_a_spelled_key_is_no_letter():
    paper = "1. Who wrote it?\na) C. Dickens\nb) B. Shaw\nc) A. Christie\nAnswer: A. Christie - she wrote many"
    assert outcomes(paper) == ["A. Christie"]


def test_a_number_that_is_an_option_does_not_name_a_place():
    assert outcomes("1. What is 5 - 2?\na) 1\nb) 3\nc) 7\nAnswer: 3. We took two away.") == ["!key_unknown"]


def test_a_list_that_counts_as_the_parts_do_gives_each_question_its_own_key():
    keys = "Answer key\nPart A\n1. 4\n2. 56\nPart B\n1. T\n2. F\nPart C\n1. Owl\n2. Cow"
    assert outcomes(PARTS + keys) == ["4", "56", "True", "False", "Owl", "Cow"]


def test_a_list_that_lacks_a_part_gives_no_question_the_key_of_another():
    keys = "Answer key\n1. 4\n2. 56\n1. Owl\n2. Cow"
    assert all(outcome.startswith("!") for outcome in outcomes(PARTS + keys)[2:4])


def test_statements_below_the_title_of_the_first_part_are_questions():
    paper = f"Part A: True or false\n1. Ice is cold.\n2. Fish can sing.\nPart B\n1. Which one hoots?\n{OPTIONS}"
    assert outcomes(f"{paper}Answers\nPart A\n1. True\n2. False\nPart B\n1. a") == ["True", "False", "Owl"]


def test_a_question_that_offers_true_and_false_has_no_other_answer_to_type():
    assert outcomes("1. True or false: The sun is a planet.\nAnswer: 2") == ["!options_missing"]


def test_a_reason_that_names_another_option_marks_its_key():
    reason = "The whale is a mammal, while the shark and the cod are fish."
    assert outcomes(f"1. Which is a mammal?\nA. shark\nB. whale\nC. cod\nAnswer: A. {reason}") == ["!key_unknown"]


def test_one_answer_does_not_fill_the_gaps_of_several_lines():
    assert outcomes("1. Complete the program.\nx = ____\ny = ____\nz = ____\nAnswer: seven") == ["!key_hard_to_type"]


def test_lines_for_the_working_are_no_gaps():
    assert outcomes("1. Wie viel ist 2 mal 3?\nGegeben: ____\nGesucht: ____\nRechnung: ____\nLösung: 6") == ["6"]


def test_options_below_the_word_for_answer_are_no_key():
    assert outcomes("1. Ibu kota Peru?\nJawaban:\nA - Quito\nB - Lima\nC - Oslo\nKunci: B") == ["Lima"]


@pytest.mark.parametrize(
    "key",
    [
        "The correct answer is B. It breathes air and feeds its young on milk, as the second lesson shows",
        "Answer: B. The whale breathes air and gives milk, while the shark and the cod do neither",
        "Answer: whale. It breathes air and gives milk.",
        "Answer: B, because it breathes air",
        "Answer: B <br/>See the second lesson",
        "Answer & Explanation: B. It breathes air with lungs.",
    ],
)
def test_a_reason_may_follow_a_key_on_its_line(key):
    assert outcomes(f"1. Which is a mammal?\nA. shark\nB. whale\nC. cod\n{key}") == ["whale"]


def test_a_verdict_before_a_colon_is_the_key():
    assert outcomes("1. Eis ist kalt.\nAntwort: Richtig: Es friert.") == ["Richtig"]


@pytest.mark.parametrize(
    ("key", "typed"), [("(the) heart", "heart"), ("Newton (1687)", "Newton"), ("0.5 or 1/2", "1/2")]
)
def test_what_a_key_offers_or_puts_in_brackets_need_not_be_typed(key, typed):
    assert typed in questions_of(f"1. What is it?\nAnswer: {key}")[0].accept


@pytest.mark.parametrize("key", ["0.5 or 3/2", "(un) happy"])
def test_a_key_that_is_only_right_as_a_whole_has_no_parts(key):
    assert questions_of(f"1. What is it?\nAnswer: {key}")[0].accept == (key,)


def test_further_letters_are_no_reason():
    key = "Answer: A C; 2. A; 3. A; 4. B; 5. A C; 6. B"
    assert outcomes(f"1. Which fly?\nA. owl\nB. cow\nC. bat\n{key}")[0].startswith("!")

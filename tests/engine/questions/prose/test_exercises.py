"""Worksheets, whose items mean nothing without the order or the task above them."""

import pytest

from tests.engine.questions.prose.papers import choices, outcomes, questions_of


def cards(paper):
    """Return all that each card shows, in one line, with its right answer."""
    assert not any(outcome.startswith("!") for outcome in outcomes(paper))
    return [
        (" ".join(filter(None, [each.passage and each.passage.text, *each.text.split("\n")])), each.right_answers[0])
        for each in questions_of(paper)
    ]


PAST = "Put the verbs into the past."
PLURAL = "Write the plural."
CARDS = [(f"{PAST} go", "went"), (f"{PAST} see", "saw"), (f"{PLURAL} child", "children"), (f"{PLURAL} foot", "feet")]


@pytest.mark.parametrize(
    ("first", "second"),
    [("", ""), ("Exercise 1. ", "Exercise 2. "), ("Task 1\n", "Task 2\n"), ("A. ", "B. "), ("I. ", "II. ")],
)
def test_each_item_has_the_order_of_its_own_exercise(first, second):
    paper = f"{first}{PAST}\n1. go\nAnswer: went\n2. see\nAnswer: saw\n"
    assert cards(f"{paper}{second}{PLURAL}\n1. child\nAnswer: children\n2. foot\nAnswer: feet") == CARDS


@pytest.mark.parametrize("name", ["Exercise", "Aufgabe", "Round"])
@pytest.mark.parametrize("labels", [("1.", "2."), ("a)", "b)")])
def test_a_list_of_keys_may_name_each_exercise(name, labels):
    one, two = labels
    paper = f"{name} 1: {PAST}\n{one} go\n{two} see\n{name} 2: {PLURAL}\n{one} child\n{two} foot\n"
    keys = f"Answers\n{name} 1\n{one} went\n{two} saw\n{name} 2\n{one} children\n{two} feet"
    assert cards(paper + keys) == CARDS


def test_numbers_may_go_on_through_the_exercises():
    paper = f"{PAST}\n1. go\n2. see\n{PLURAL}\n3. child\n4. foot\nAnswers\n1. went\n2. saw\n3. children\n4. feet"
    assert cards(paper) == CARDS


@pytest.mark.parametrize("order", ["Which tense is it?", "Name each tense", "Each line has one verb. Name its tense."])
def test_an_order_may_ask_or_begin_with_a_remark(order):
    paper = f"{order}\n1. I ate an egg.\nAnswer: past\n2. I will eat.\nAnswer: future"
    assert cards(paper) == [(f"{order} I ate an egg.", "past"), (f"{order} I will eat.", "future")]


def test_a_choice_that_asks_nothing_has_the_order_above_it():
    paper = "B. Find the synonym.\n1. a big house\na) hut b) villa\n2. a brave man\na) hero b) fool\nAnswers: 1. b 2. a"
    assert cards(paper) == [("Find the synonym. a big house", "villa"), ("Find the synonym. a brave man", "hero")]


def test_a_choice_without_words_asks_what_its_order_does():
    paper = "Find the odd one out.\n1. a) owl b) hen c) cod\n2. a) oak b) cow c) fir\nAnswers: 1. c 2. b"
    assert [each.text for each in questions_of(paper)] == ["Find the odd one out."] * 2


def test_numbered_options_are_no_exercise():
    assert outcomes("Which one hoots?\n1. cow\n2. owl\n3. cod\nAnswer: 2") == ["owl"]


def test_whole_questions_need_no_order():
    paper = "Use a pencil.\n1. Which bird hoots?\nAnswer: owl\n2. Which bird swims?\nAnswer: duck"
    assert [each.passage for each in questions_of(paper)] == [None, None]


STEM = "A square has sides of 4 cm."
PARTS = [(f"{STEM} What is its area?", "16"), (f"{STEM} What is half a side?", "2")]


@pytest.mark.parametrize(
    "parts",
    [
        "a) What is its area?\nAnswer: 16\nb) What is half a side?\nAnswer: 2",
        "a) What is its area?\nb) What is half a side?\nAnswer: a) 16 b) 2",
        "a) What is its area?\nb) What is half a side?\nAnswers\n1. a) 16\nb) 2",
    ],
)
def test_each_lettered_part_has_the_text_of_its_task(parts):
    assert cards(f"1. {STEM}\n{parts}") == PARTS


def test_a_key_that_repeats_or_judges_the_options_does_not_make_parts_of_them():
    assert outcomes("1. Which fly?\na) owl\nb) bat\nAnswer: a) owl b) bat") == ["owl + bat"]
    assert len(outcomes("1. Which flies?\na) owl\nb) cow\nAnswer: a) Correct b) Incorrect")) == 1


def test_a_part_that_needs_the_result_of_another_is_marked():
    paper = f"1. {STEM}\na) What is its area?\nAnswer: 16\nb) Double your answer to a).\nAnswer: 32"
    assert outcomes(paper) == ["16", "!passage_in_other_question"]


@pytest.mark.parametrize("name", ["Scenario:", "Case 1:", "Fallbeispiel:", "Let x ="])
def test_a_case_stands_with_all_of_its_questions(name):
    case = f"{name} 3 pets live in a barn."
    paper = case + "\n" + choices("Which hunts?", "Which is awake?", "Which is quiet?", "Which comes next?")
    assert [each.passage.text for each in questions_of(paper)] == [case] * 4


def test_a_poem_at_the_top_is_no_heading():
    poem = (
        "The owl sits in the old oak tree\nAnd looks at you and me\nThe moon is up and bright\nAnd all is well tonight"
    )
    assert questions_of(f"{poem}\n\n{choices('Who is awake?')}")[0].passage.text == poem


@pytest.mark.parametrize(
    "asked",
    ["How far does the car go in 5 hours?", "At this speed, how long do 30 km take?", "How many wheels does it have?"],
)
def test_a_question_that_goes_on_from_a_word_problem_is_marked(asked):
    paper = f"1. A car goes 120 km in 2 hours. What is its speed?\nAnswer: 60\n2. {asked}\nAnswer: 4"
    assert [outcome[0] for outcome in outcomes(paper)] == ["6", "!"]


def test_items_below_a_line_that_may_set_another_exercise_are_marked():
    paper = "Name the capital.\n1. France\n2. Spain\nCurrencies\n3. Japan\n4. India\n"
    read = outcomes(f"{paper}Answers\n1. Paris\n2. Madrid\n3. Yen\n4. Rupee")
    assert [read[0], *read[2:]] == ["Paris", "!line_beside_question", "!line_beside_question"]


@pytest.mark.parametrize("remark", ["Write your answer in the box.", "(3 points)"])
def test_an_order_may_end_with_a_remark(remark):
    paper = f"{PLURAL} {remark}\n1. child\nAnswer: children\n2. foot\nAnswer: feet"
    assert outcomes(paper) == ["children", "feet"]


def test_a_second_exercise_on_a_story_has_that_story_too():
    story = (
        "Tom lives in London with his sister. Every morning he takes the bus to school. In the evening he plays chess."
    )
    first = f"Read the text.\n{story}\n\n1. Where does Tom live?\nAnswer: London\n\nCorrect the mistakes.\n"
    second = "2. Tom takes the train to school.\nAnswer: bus\n3. Tom plays tennis.\nAnswer: chess"
    assert all(story in each.passage.text for each in questions_of(first + second))


@pytest.mark.parametrize("parts", ["{}\n{}\nAnswer: a) 9 b) 7", "{}\nAnswer: 9\n{}\nAnswer: 7"])
def test_a_part_that_goes_on_from_the_one_above_is_marked(parts):
    paper = parts.format("a) He eats 3. How many are left?", "b) He then sells 2. How many are left?")
    assert outcomes(f"1. Tom has 12 apples.\n{paper}") == ["9", "!passage_in_other_question"]


def test_a_key_that_works_out_each_option_of_a_choice_is_marked():
    assert outcomes("1. Which is bigger?\na) 1/2\nb) 1/3\nAnswer: a) 0.5 b) 0.33") == ["!key_unknown"]


@pytest.mark.parametrize("keys", ["1. Cod\n2. Owl\n3. Cow", "1. 3\n2. 1\n3. 2"])
def test_as_many_listed_keys_as_options_make_no_exercise(keys):
    paper = "".join(f"Which one {verb}?\n1. Owl\n2. Cow\n3. Cod\n\n" for verb in ("swims", "hoots", "moos"))
    assert outcomes(f"{paper}Answers\n{keys}") == ["Cod", "Owl", "Cow"]


def test_an_answer_that_is_written_into_its_gap_is_the_key():
    paper = "1. A spider has ___8___ legs.\n2. Owls hunt at ____night____.\n3. 3 + 4 = ___7___"
    assert cards(paper) == [("A spider has ____ legs.", "8"), ("Owls hunt at ____.", "night"), ("3 + 4 = ____", "7")]


@pytest.mark.parametrize("gap", ["___{}___", "___ {}0 ___", "__m{}__", "___({}0)___"])
def test_the_number_of_a_gap_or_what_lies_between_two_is_no_key(gap):
    assert set(outcomes("".join(f"{number}. What is {gap.format(number)} here?\n" for number in "123"))) == {"!no_key"}


def test_the_letter_of_the_next_part_takes_no_option_away():
    paper = "A. Pilihan Ganda\n1. Mana yang terbang?\na. sapi b. elang c. ikan\nB. Isian\n1. Sapi makan ...."
    assert questions_of(paper)[0].options == ("sapi", "elang", "ikan")


def test_a_task_may_ask_something_of_each_lettered_line():
    paper = "1. What is the past of these verbs?\na) play\nb) go\nAnswer: a) played b) went"
    assert outcomes(paper) == ["played", "went"]


def test_an_exercise_keeps_its_order_after_a_part_with_the_same_numbers():
    paper = (
        "Part A\n1. Which hoots?\na) Owl\nb) Cow\n2. Which moos?\na) Owl\nb) Cow\nPart B\nRound to a whole number.\n"
    )
    keys = "Answers\nPart A\n1. A\n2. B\nPart B\n1. 2\n2. 1"
    assert cards(f"{paper}1. 1.7\n2. 1.2\n{keys}")[2:] == [
        ("Round to a whole number. 1.7", "2"),
        ("Round to a whole number. 1.2", "1"),
    ]


def test_a_part_that_only_speaks_of_time_is_ready():
    paper = "1. Here is a sequence: 2, 4, 6.\na) What is the step?\nb) What is the next term?\nAnswer: a) 2 b) 8"
    assert outcomes(paper) == ["2", "8"]


def test_the_last_item_of_a_long_exercise_has_the_order_too():
    items = "".join(f"{number}. {number}7\nAnswer: {number + 1}0\n" for number in range(1, 301))
    assert cards(f"Round to the nearest ten.\n{items}")[-1] == ("Round to the nearest ten. 3007", "3010")


def test_an_order_ends_where_questions_of_another_kind_begin():
    paper = f"{PLURAL}\n1. child\nAnswer: children\n2. foot\nAnswer: feet\n\n{choices('Which hoots?', first=3)}"
    assert [(each.text, each.passage) for each in questions_of(paper)[1:]] == [
        (f"{PLURAL}\nfoot", None),
        ("Which hoots?", None),
    ]

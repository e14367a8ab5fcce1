"""What a question needs beside it, and what only happens to stand there."""

from dataclasses import replace

import pytest

from tests.engine.questions.prose.papers import choices, outcomes, paper_of, questions_of, table


def test_a_table_above_the_next_part_is_no_passage():
    summary = table(["Topic", "Count"], ["Rivers", "1"])
    above = ["1. Which is a river?", "A. Nile", "B. Etna", "Answer: A"]
    below = [{"label": "#", "text": "Level 2"}, "1. Which is a sea?", "A. Alps", "B. Baltic", "Answer: B"]
    assert questions_of([*above, *summary, *below])[1].passage is None


def test_a_scenario_with_bullets_is_a_passage():
    paper = "Scenario: Mia rides to school.\n* She rides 2 km uphill.\n* She rides 3 km downhill.\n\n"
    (question,) = questions_of(f"{paper}1. How many km does Mia ride?\nAnswer: 5")
    assert "3 km downhill" in question.passage.text


def test_a_passage_stands_with_all_questions_of_its_exercise():
    exercise = "## Order\nPassage:\nTom woke up. Then he ate.\n\n1. What did Tom do first?\nAnswer: woke up\n"
    paper = f"{exercise}2. What came second?\nAnswer: ate\n## Sums\n1. What is 2 + 2?\nAnswer: 4"
    assert [bool(question.passage) for question in questions_of(paper)] == [True, True, False]


def test_a_table_above_the_next_part_stays_if_its_question_needs_it():
    legs = table(["Animal", "Legs"], ["Zorb", "6"])
    above = ["1. Which is a river?", "A. Nile", "B. Etna", "Answer: A"]
    below = ["Part B", "2. How many legs has a Zorb?", "A. 6", "B. 8", "Answer: A"]
    assert questions_of([*above, *legs, *below])[1].passage


def test_the_text_above_is_whole_although_one_of_its_lines_is_short():
    first = "Mira keeps goats on a hill above the village, and milks them at dawn. " * 3
    last = "Tom walks up with two empty cans, and carries them down again when they are full. " * 3
    paper = f"1. What is 2 + 2?\nAnswer: 4\n\n{first}\n“Hello,” says Tom.\n{last}\n(Source: a reader)\n"
    paper += (
        "Questions 2 to 3 are based on the text above.\n2. Who keeps goats?\nAnswer: Mira\n3. Who walks?\nAnswer: Tom"
    )
    assert all(question.passage.text.startswith("Mira keeps") for question in questions_of(paper)[1:])


@pytest.mark.parametrize("stray", ["Your Answer : 2\nQuestionID : 97 Subject Birds", "Set-2"])
def test_a_scrap_below_a_key_is_no_passage(stray):
    paper = f"{choices('Which flies?')}{stray}\n{choices('Which hoots?', 'Which hunts?', first=2)}"
    assert [question.passage for question in questions_of(paper)] == [None] * 3


def test_questions_that_only_their_headings_tell_apart_are_marked():
    paper = "## Ants\n1. How many legs?\nAnswer: 6\n## Spiders\n1. How many legs?\nAnswer: 8"
    assert outcomes(paper) == ["!asked_twice"] * 2


def test_a_given_needs_no_full_stop():
    paper = "Gegeben ist f(x) = 2x + 1\n1. Was ist f(1)?\nAntwort: 3\n2. Was ist f(2)?\nAntwort: 5"
    assert all(question.passage for question in questions_of(paper))


@pytest.mark.parametrize(
    "given",
    [
        "Look at the numbers: 47, 82, 15",
        "Word bank: cat, run, blue",
        'Read the sentence: "Dogs bark."',
    ],
)
def test_a_short_line_with_data_stands_with_its_questions(given):
    paper = f"Quiz\n\n{given}\n\n1. The first is ___\nAnswer: one\n2. The last is ___\nAnswer: two"
    assert [question.passage and question.passage.text for question in questions_of(paper)] == [given] * 2


@pytest.mark.parametrize(("second", "codes"), [("5", ["!asked_twice"] * 2), ("6", ["4", "6"])])
def test_choices_that_contradict_each_other_are_marked(second, codes):
    paper = f"1. What is the area?\nA. 4\nB. 5\nAnswer: A\n2. What is the area?\nA. {second}\nB. 4\nAnswer: A"
    assert outcomes(paper) == codes


def test_a_greeting_above_the_instructions_is_no_passage():
    greeting = "Welcome! You have finished the chapter on night birds and their hunting. " * 3
    paper = f"# Birds\n\n{greeting}\n\n## How it works\n\n## Round 1\n\n{choices('Which night birds go hunting?')}"
    assert questions_of(paper)[0].passage is None


@pytest.mark.parametrize(
    ("asked", "outcome"),
    [
        ("What does the code shown here print?", "!picture_missing"),
        ("The Venn diagram illustrates which bird?", "!picture_missing"),
        ("What does the code shown below print?\nprint('Owl')", "Owl"),
        ("Which flies?\nSelected Answer:\nCow", "!label_unread"),
    ],
)
def test_what_a_question_points_at_must_be_there(asked, outcome):
    assert outcomes(choices(asked)) == [outcome]


@pytest.mark.parametrize(
    "asked", ["According to the editorial, which bird is rare?", "The article lists four birds. Which is rare?"]
)
def test_a_question_about_an_article_needs_it(asked):
    assert outcomes(choices(asked)) == ["!passage_missing"]


def test_a_text_to_read_may_begin_with_a_welcome():
    text = "Welcome to Sunny Farm! You can feed the goats at noon, and watch the owls after dark. " * 2
    paper = f"# Reading\n\n{text}\n\n## Part A\n\n1. When can you watch the goats?\nAnswer: noon\n\n## Part B"
    assert questions_of(paper)[0].passage


@pytest.mark.parametrize(
    ("paper", "mended"),
    [
        ("1. What is H<sub>2</sub>O?\nAnswer: water", "What is H2O?"),
        ("1. How many legs?\nAnswer: 6\n2. How many legs?\nAnswer: 8", "How many legs has an ant?"),
    ],
)
def test_a_mark_ends_when_its_cause_is_mended(paper, mended):
    entry = paper_of(paper).draft().entries[0]
    assert entry.edited(replace(entry.question, explanation="So it is.")).problem
    assert not entry.edited(replace(entry.question, text=mended)).problem

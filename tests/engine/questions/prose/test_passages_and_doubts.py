"""A question gets what it speaks of, or is marked."""

from dataclasses import replace

import pytest

from engine.problem import Problem
from tests.engine.questions.prose.papers import PICTURE, choices, outcomes, paper_of, questions_of, table

STORY = "Mira keeps three goats behind the mill. Every morning she leads them down to the river, where they drink."
ANSWERS = "\na. one\nb. two\nKey: b\n"


def asked(*texts, start=1):
    return "".join(f"{number}. {text}{ANSWERS}" for number, text in enumerate(texts, start))


def have_story(content):
    return [bool(each.passage) and STORY in each.passage.text for each in questions_of(content)]


@pytest.mark.parametrize(
    "lead_in",
    ["Read the text for questions 1 to 2.", "Teks berikut untuk soal nomor 1 dan 2!", "Text zu den Fragen 1–2"],
)
def test_a_passage_stands_with_the_questions_that_it_names(lead_in):
    first, second, third = questions_of(f"{lead_in}\n\n{STORY}\n\n{asked('Who?', 'When?', '2 + 2?')}")
    assert (first.passage.text, second.passage, third.passage) == (STORY, first.passage, None)


def test_a_passage_without_numbers_stands_with_the_questions_about_it():
    text = (
        f"{asked('1 + 1?')}\nRead this.\n{STORY}\n{asked('Who?', 'Why?', 'Where do the goats go?', '2 + 2?', start=2)}"
    )
    assert have_story(text) == [False, True, True, True, False]


def test_a_passage_below_a_heading_still_reaches_its_questions():
    assert (
        have_story(f"Read the text.\n{STORY}\nChoose the correct answer.\n{asked('Who?', 'Is Mira late?')}")
        == [True] * 2
    )


def test_numbered_sentences_of_a_passage_are_no_questions():
    text = f"{asked('1 + 1?')}Bacalah teks berikut!\n1. {STORY}\n2. It rains.\n{asked('Who?', start=2)}"
    assert have_story(text) == [False, True]


def test_a_text_within_one_question_is_shared_with_those_that_speak_of_it():
    text = asked(f"{STORY} {STORY}\nWho?", "Judul teks tersebut adalah ....", "2 + 2?")
    assert have_story(text) == [False, True, False]
    assert outcomes(text) == ["two", "two", "!passage_may_go_on"]


@pytest.mark.parametrize("joint", ["\n", " "])
def test_a_question_that_is_too_long_becomes_a_passage_and_a_question(joint):
    (question,) = questions_of(asked(f"{' '.join([STORY] * 6)}{joint}Who has goats?"))
    assert (question.text, question.passage.text, question.fault) == ("Who has goats?", " ".join([STORY] * 6), None)


def test_an_instruction_stands_with_questions_that_mean_nothing_without_it():
    questions = questions_of(f"Choose the opposite of each word.\n{asked('big', 'wet')}")
    assert [each.text for each in questions] == [
        f"Choose the opposite of each word.\n{word}" for word in ("big", "wet")
    ]


def test_a_picture_above_a_question_belongs_to_it_but_the_school_badge_does_not():
    lines = [{"pictures": (PICTURE,)}, "Test", *asked("1 + 1?").splitlines(), {"pictures": (PICTURE,)}]
    first, second = questions_of([*lines, *asked("What does the picture show?", start=2).splitlines()])
    assert (first.face().all_pictures, second.face().all_pictures) == ((), (PICTURE,))


def test_a_table_stays_a_table():
    lines = [
        "1. Perhatikan tabel berikut!",
        *table(["No", "Nama"], ["1", "Ani"], ["2", "Budi"]),
        "Siapa?",
        *ANSWERS.split("\n"),
    ]
    (question,) = paper_of(lines).draft().questions
    assert question.text == "Perhatikan tabel berikut!\nNo\tNama\n1\tAni\n2\tBudi\nSiapa?"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Perhatikan gambar berikut!\nIni adalah ....", "picture_missing"),
        ("Welches Tier zeigt das Bild?", "picture_missing"),
        ("Look at the diagram. Which lamp is lit?", "picture_missing"),
        ("Luas bangun di samping adalah ....", "picture_missing"),
        ("Name it. ![a leaf](leaf.png)", "picture_not_included"),
        ("According to the table, who won?", "passage_table_missing"),
        ("What is the main idea of the passage?", "passage_missing"),
        ("Ayat di atas berisi tentang ....", "passage_missing"),
        ("Perhatikan pernyataan berikut!\nYang benar adalah ....", "passage_missing"),
        ("What does the following code print?", "passage_missing"),
        ("Double your result from question 3.", "passage_in_other_question"),
        ("Invert the matrix $M$ that you built, as in Q3.", "passage_in_other_question"),
        ("Halve the area that you found earlier.", "passage_in_other_question"),
        ("Wie ändert sich das Ergebnis bei Aufgabe 2?", "passage_in_other_question"),
        ("He ran fast. The underlined word means ...", "emphasis_unread"),
    ],
)
def test_a_question_that_lacks_what_it_speaks_of_is_marked_even_when_its_key_is_set(text, code):
    assert outcomes(asked(text)) == [f"!{code}"]
    assert paper_of(asked(text)).with_typed_keys("A").found[0].entry.problem.code == code


@pytest.mark.parametrize(
    "text",
    [
        "Who painted a picture of sunflowers?",
        "Which element comes first in the periodic table?",
        "The cat is on the table. Where is it?",
        "Hewan di bawah ini yang bertelur adalah ....",
        f"{STORY}\nTeks di atas bercerita tentang ....",
    ],
)
def test_a_question_that_only_uses_such_a_word_is_ready(text):
    assert outcomes(asked(text)) == ["two"]


def test_a_part_that_cannot_be_drawn_marks_its_question():
    lines = ["1. How long?", {"trouble": Problem("undrawable_shape")}, *ANSWERS.split("\n")]
    assert outcomes(lines) == ["!undrawable_shape"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("1. A metal?\nA. wood    B. glass\nC. tin    C. wool\nAnswer: C", "letter_twice"),
        ("1. A metal?\na. tin\nb. glass 2. Which one is soft?\nAnswer: a", "label_unread"),
        ("1. A metal?\na. tin\nb. glassc. wool\nd. wood\nAnswer: a", "option_missing"),
    ],
)
def test_options_that_ran_together_are_marked(text, code):
    assert outcomes(text) == [f"!{code}"]


def test_a_question_whose_start_has_a_number_of_its_own_is_marked():
    assert outcomes(f"1. A list holds:\ntwo apples\n{asked('How many?', start=2)}") == [
        "!no_key",
        "!passage_in_other_question",
    ]


def test_a_picture_below_the_options_goes_to_the_question_that_speaks_of_it():
    lines = [*asked("What does the picture show?").splitlines(), {"pictures": (PICTURE,)}]
    first, second = questions_of([*lines, *asked("2 + 2?", start=2).splitlines()])
    assert (first.face().all_pictures, second.face().all_pictures) == ((PICTURE,), ())


def test_a_gap_in_a_passage_is_asked_by_its_number():
    text = (
        "Text for questions 1-2\nShe (1) ___ home and (2) ___.\n1. a. ran  b. run\n2. a. eat  b. ate\nKey\n1. a\n2. b"
    )
    assert [each.text for each in paper_of(text).draft().questions] == ["(1)", "(2)"]


def test_a_numbered_text_stands_with_all_the_questions_that_follow_and_with_a_later_task_about_it():
    story = "Bees live in hives. " * 15
    text = (
        f"Q1. Read the passage and answer the questions that follow.\n{story}\n\n"
        "1. What is sweet?\na. honey\nb. wax\nAnswer: A\n2. Who lays eggs?\na. queen\nb. drone\nAnswer: A\n\n"
        "For questions 3-4 choose the opposite of the word as it is used in the passage.\n\n"
        "3. Live?\na. die\nb. stay\nAnswer: A\n4. In?\na. out\nb. at\nAnswer: A"
    )
    assert outcomes(text) == ["honey", "queen", "die", "out"]
    assert all(story.strip() in question.passage.text for question in questions_of(text))


def test_a_question_about_a_page_of_the_notes_is_marked():
    assert outcomes("1. Which town on page 2 is larger?\na. Bogor\nb. Garut\nAnswer: A") == ["!passage_missing"]


def test_a_checklist_among_numbered_and_lettered_questions_is_marked():
    questions = "".join(f"{number}.\nQ: What is {number} + 1?\nA) {number + 1} ✓\nB) 0\n\n" for number in range(1, 9))
    checklists = "\n---\n\nThe report should show:\n- the score ✓\n- the time\n" * 3
    assert outcomes(questions + checklists)[8:] == ["!unlike_the_others"] * 3
    assert questions_of(questions)[0].text.strip() == "What is 1 + 1?"


def test_a_word_of_earlier_options_does_not_tie_a_later_question_to_a_text():
    first = "1. What do they eat?\na. Grass by the river\nb. Fish\nKey: a\n\n"
    later = asked("How many goats does Mira keep?", "How many banks has a river?", start=2)
    questions = questions_of(f"{first}{STORY}\nThey stay there until noon.\n\n{later}")
    assert [bool(question.passage) for question in questions] == [False, True, False]


def test_options_that_were_never_filled_in_are_marked():
    assert outcomes("Which river is the longest?\nA Nile (correct)\nB\nC\nD\n") == ["!option_missing"]


def test_an_opening_bracket_is_no_key():
    assert outcomes("1. Fill in your answers below:\nanswers = {\n") == ["!key_hard_to_type"]


def test_wrong_answers_below_a_typed_key_show_that_it_had_options():
    assert outcomes("Q: Which bird cannot fly?\nA: Kiwi\nW: Crow\nW: Swift\n") == ["!options_missing"]


@pytest.mark.parametrize("line", ["True\nFalse\nAnd Mars?", '["A. one", "B. two"]'])
def test_what_another_program_left_in_a_question_is_marked(line):
    assert outcomes(f"1. How many moons has Earth?\n{line}{ANSWERS}") == ["!label_unread"]


@pytest.mark.parametrize("asked", ["Wie heißt der dargestellte Vogel?", "Welchen Vogel erkennst du hier?"])
def test_a_german_question_about_what_is_depicted_needs_its_picture(asked):
    assert outcomes(f"1. {asked}\na) Eule\nb) Amsel\nLösung: a") == ["!picture_missing"]


@pytest.mark.parametrize("labels", [("i.", "ii.", "iii.", "iv."), ("(1)", "(2)", "(3)", "(4)")])
def test_the_last_statement_of_a_long_list_is_not_the_question(labels):
    claim = "The owl sleeps in a hollow tree for the whole day, and it wakes only when the sun has set behind the hills"
    statements = "".join(f"{label} {claim}, as everyone in our village knows\n" for label in labels)
    (question,) = questions_of(f"1. Identify the wrong statements\n{statements}A. The first\nB. All\nAnswer: B")
    assert question.text == "Identify the wrong statements"
    assert [line.split()[0] for line in question.passage.text.splitlines()] == list(labels)


def test_a_value_that_was_lost_in_copying_is_marked_until_it_is_typed_in():
    asked = "Tali sepanjang {}, disambung tali 3 m. Panjangnya kini ...."
    (entry,) = paper_of(f"1. {asked.format('')}\na. 5 m\nb. 6 m\nKunci: A").draft().entries
    assert entry.problem.code == "value_left_out"
    assert entry.edited(replace(entry.question, text=asked.format("2 m"))).problem is None


def test_a_passage_that_is_to_be_read_for_each_question_stands_with_each():
    lines = ["Read the following passage, and say for each question whether it tells.", {"pictures": (PICTURE,)}]
    lines += choices("Who flies?", "Who hoots?", "Who hunts?").splitlines()
    assert [question.passage.pictures for question in questions_of(lines)] == [(PICTURE,)] * 3

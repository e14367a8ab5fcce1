"""Sheets of one's own and of other quiz programs, as .xlsx, as .csv and as pasted cells."""

import re

import pytest

from engine.files.text import decode
from engine.questions.reader import read_draft
from tests.support.problems import refused
from tests.support.questions import HEADINGS, delimited, in_short, read, sheet_paper, sums, xlsx

LAKE, RIVER = ["Größter See?", "Müritz", "Bodensee", "Chiemsee"], ["Sungai, terpanjang?", "Kapuas", "Musi", ""]
BOTH = ["Größter See? Müritz | *Bodensee | Chiemsee", "Sungai, terpanjang? *Kapuas | Musi"]

SOURCES = {
    "Indonesian": [["No", "Soal", "A", "B", "C", "Kunci"], [1, *LAKE, "B"], [2, *RIVER, "a."], [3]],
    "Pilihan": [
        ["Nomor soal", "Pertanyaan", "Pilihan A", "Pilihan B", "Pilihan C", "Jawaban benar"],
        [1, *LAKE, "bodensee"],
        [2, *RIVER, "A. Kapuas"],
    ],
    "German": [["Frage", "Antwort 1", "Antwort 2", "Antwort 3", "Lösung"], [*LAKE, 2], [*RIVER, "Antwort 1"]],
    "a program's names": [
        ["level", "questionText", "optionA", "option_b", "OptionC", "correctAnswer"],
        [1, *LAKE, "B"],
        [1, *RIVER, "A"],
    ],
    "key first": [
        ["Answer", "Topic", "Question", "Option 1", "Option 2", "Option 3"],
        [2, "x", *LAKE],
        [1, "", *RIVER],
    ],
    "merged heading": [["Soal", "Pilihan jawaban", "", "", "Kunci"], ["", "A", "B", "C"], [*LAKE, "B"], [*RIVER, "A"]],
    "stars": [
        ["Opsi 1", "Opsi 2", "Opsi 3", "Soal"],
        ["Müritz", "*Bodensee", "Chiemsee", LAKE[0]],
        ["Kapuas *", "Musi", "", RIVER[0]],
    ],
    "one cell": [
        ["Soal", "Pilihan", "Kunci"],
        [LAKE[0], "a. Müritz\nb. Bodensee\nc. Chiemsee", "b"],
        [RIVER[0], "A) Kapuas B) Musi", "A"],
    ],
    "Kahoot": [
        [],
        ["", "Quiz template"],
        ["", "Add your questions, and at least two answers to each."],
        *[[]] * 4,
        [
            "",
            "Question - max 120 characters",
            *(f"Answer {number} - max 75 characters" for number in range(1, 5)),
            "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
            "Correct answer(s) - choose at least one",
        ],
        [1, *LAKE, "", 20, 2.0],
        [2, *RIVER, "", 20, "1.0"],
        *([number] for number in range(3, 101)),
    ],
    "Blooket": [
        ["Blooket\nImport Template", *[""] * 9],
        [
            *("Question #", "Question Text", "Answer 1", "Answer 2", "Answer 3\n(Optional)", "Answer 4\n(Optional)"),
            *("Time Limit (sec)\n(Max: 300 seconds)", "Correct Answer(s)\n(Only include Answer #)", "", ""),
        ],
        [1, *LAKE, "", 20, 2],
        [2, *RIVER, "", 20, 1],
        *([number, *[""] * 9] for number in range(3, 1001)),
    ],
    "Quizizz": [
        [
            *("Question Text", "Question Type", *(f"Option {number}" for number in range(1, 6))),
            *("Correct Answer", "Time in seconds", "Image Link", "Answer explanation"),
        ],
        [
            "Text of the question" + "\n" * 60 + "(required), and no more",
            "Its type",
            *["Text for option 1"] * 5,
            "1 to 5",
            "Seconds",
            "A link",
            "Why",
        ],
        [LAKE[0], "Multiple Choice", *LAKE[1:], "", "", 2, 30],
        [RIVER[0], "Checkbox", *RIVER[1:], "", "", 1, 30],
    ],
}
GIMKIT = ["Question", "Correct Answer", "Incorrect Answer 1", "Incorrect Answer 2 (Optional)"]


def recased(rows, case):
    return [
        [
            case(cell)
            if isinstance(cell, str)
            and cell not in LAKE + RIVER
            and not re.search("[a-z][A-Z]", cell)
            and not any(word in cell for word in ("Bodensee", "Kapuas"))
            else cell
            for cell in row
        ]
        for row in rows
    ]


FORMS = {
    "xlsx": xlsx,
    "comma": delimited,
    "semicolon in Windows-1252": lambda rows: delimited(rows, ";", "cp1252"),
    "tab in UTF-16": lambda rows: delimited(rows, "\t", "utf-16"),
    "a BOM and Excel's hint": lambda rows: b"\xef\xbb\xbfsep=;\r\n" + delimited(rows, ";"),
    "capitals": lambda rows: delimited(recased(rows, str.upper)),
    "small letters": lambda rows: xlsx(recased(rows, str.lower)),
    "empty rows": lambda rows: delimited([each for row in rows for each in (row, [], ["", " "])]),
    "under a title": lambda rows: xlsx([["Soal ulangan, kelas 4"], ["Nama:", "Kelas:"], [], *rows]),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("source", SOURCES)
def test_every_source_reads_the_same_in_every_form(source, form):
    assert read(FORMS[form](SOURCES[source])) == (BOTH, [])


@pytest.mark.parametrize("form", FORMS)
def test_right_and_wrong_answers_may_have_columns_of_their_own(form):
    rows = [["Gimkit Spreadsheet Import Template"], GIMKIT, ["1 + 1?", "2", "1", "3"], ["2 + 2?", "4"]]
    assert read(FORMS[form](rows)) == (["1 + 1? *2 | 1 | 3", "2 + 2? =4"], [])


def test_a_question_without_options_is_typed_or_true_or_false():
    rows = [["Soal", "Jawaban"], ["Ibu kota?", "Bandung | Kota Bandung"], ["Es cair?", "SALAH"], ["Nass?", "richtig"]]
    expected = ["Ibu kota? =Bandung | =Kota Bandung", "Es cair? Benar | *Salah", "Nass? *Richtig | Falsch"]
    assert read(delimited(rows)) == (expected, [])
    assert read(xlsx([["Question", "Answer"], ["Wet?", True]]))[0] == ["Wet? *True | False"]
    assert read("Soal;Kunci\nx;B\ny;S")[0] == ["x *Benar | Salah", "y Benar | *Salah"]


def test_a_row_marked_as_typed_accepts_its_answers():
    blooket = [*SOURCES["Blooket"][:2], [1, "Six?", "6", "six", "", "", 20, "", "", "typing"]]
    quizizz = [SOURCES["Quizizz"][0], ["Six?", "Fill-in-the-Blank", "6", "six"]]
    assert read(delimited(blooket)) == read(xlsx(quizizz)) == (["Six? =6 | =six"], [])


@pytest.mark.parametrize(("key", "options"), [("1,3", "*a | b | *c"), (1.2, "*a | *b | c"), ("3, 2", "a | *b | *c")])
def test_several_options_may_be_right(key, options):
    assert read(xlsx([SOURCES["Kahoot"][7], [1, "x", "a", "b", "c", "", 20, key]])) == ([f"x {options}"], [])


@pytest.mark.parametrize(
    ("heading", "others", "options"),
    [
        ("Kunci", [], None),
        ("Kunci", ["B"], None),
        ("Kunci", ["2", "biru"], None),
        ("Kunci", ["2"], "2 | *4 | 6 | 8"),
        ("Kunci", ["biru"], "*2 | 4 | 6 | 8"),
        ("Kunci (nomor)", [], "2 | *4 | 6 | 8"),
        ("Correct answer (1-4)", [], "2 | *4 | 6 | 8"),
        ("Answer text", [], "*2 | 4 | 6 | 8"),
    ],
)
def test_a_key_that_is_both_a_place_and_an_option_is_settled_or_asked_about(heading, others, options):
    rows = [["Soal", *"ABCD", heading], ["x", 2, 4, 6, 8, 2], ["y", 1, 2, 3, 4, 2]]
    questions, remarks = read(xlsx([*rows, *(["z", "merah", "biru", "", "", key] for key in others)]))
    assert "y 1 | *2 | 3 | 4" in questions
    assert (questions[0], remarks) == (f"x {options}", []) if options else remarks == [(2, "key_ambiguous")]


@pytest.mark.parametrize(
    ("cells", "code"),
    [
        (["", "a", "b", "", "", "A"], "no_question_text"),
        (["x" * 501, "a", "b", "", "", "A"], "question_too_long"),
        (["x", "a" * 401, "b", "", "", "B"], "answer_too_long"),
        (["x", "a", "b", "", "", "A", "x" * 501], "explanation_too_long"),
        (["x", "a", "", "", "", "A"], "option_count"),
        (["x", "a", "b"], "no_key"),
        (["x", "1-Feb", "2", "", "", "A"], "made_a_date"),
        (["x", "Jan-25", "2", "", "", "A"], "made_a_date"),
        (["x", "Mar-50", "2", "", "", "A"], "made_a_date"),
        (["x", "01. Mär", "2", "", "", "A"], "made_a_date"),
        (["x", "1:02", "2", "", "", "A"], "made_a_time"),
        (["x", "", "", "", "", "10,12,14,16"], "answer_is_a_list"),
        (["x", "", "", "", "", "C"], "options_missing"),
        (["x", "a", "b", "", "", "F"], "key_unknown"),
        (["x", "a", "b", "", "", "A. b"], "key_unknown"),
        (["x", "a", "b", "", "d", "C"], "key_on_empty_option"),
        (["x", "sama", "sama", "", "", "A"], "right_and_wrong"),
        (["x", "a", "b", "c", "d", "A", "why", "more"], "too_many_cells"),
    ],
)
def test_a_bad_row_is_named_with_its_cause_and_the_rest_are_read(cells, code):
    heading, first, second = sums(2)
    questions, remarks = read(delimited([heading, first, [], [9, *cells], second]))
    assert (len(questions), remarks) == (2, [(4, code)])


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("x,O,A,B,AB,B", (2, "key_ambiguous")),
        ("x,Benar,Salah,,,B", (2, "key_ambiguous")),
        ("x,2,4,6,8,3\ny,ya,bukan,,,bukan", (2, "key_unknown")),
    ],
)
def test_a_key_that_could_teach_the_wrong_answer_is_not_guessed(rows, expected):
    assert read(f"Soal,A,B,C,D,Kunci\n{rows}")[1] == [expected]


@pytest.mark.parametrize(
    ("sheet", "codes"),
    [
        ("Question,Option 1,Option 2,Correct\nx,y,z,0\nItaly?,Paris,Rome,1", ["key_unknown", "keys_from_zero"]),
        ("Question,Answer,Option 1,Option 2\nItaly?,Rome,Oslo,Bern\n1+1?,2,3,4", ["key_unknown", "key_unknown"]),
        ("Question,Left,Middle,Answer\nItaly?,Milan,Rome,2", ["options_missing"]),
    ],
)
def test_a_sheet_whose_keys_work_another_way_teaches_nothing_wrong(sheet, codes):
    questions, remarks = read(sheet)
    assert (questions, [code for _, code in remarks]) == ([], codes)


def test_each_part_of_a_sheet_may_have_headings_of_its_own():
    sheet = "Bacaan;Soal;A;B;Kunci\nAni makan.;Siapa?;a. Ani;b. Budi;A\nAussage;Richtig/Falsch\nNass.;richtig"
    assert read(sheet) == (["Siapa? *Ani | Budi", "Nass. *Richtig | Falsch"], [])


def test_a_key_counts_empty_options_and_tells_capitals_apart():
    assert read("Soal,A,B,C,Kunci\nx,ya,,bukan,C\ny,CO,Co,C,Co")[0] == ["x ya | *bukan", "y CO | *Co | C"]


def test_a_stray_quotation_mark_swallows_nothing():
    pasted = 'Soal\tJawaban\n"Halo" artinya?\thello\n"Open\tbuka\nAkhir?\tend'
    assert read(pasted) == (['"Halo" artinya? =hello', '"Open =buka', "Akhir? =end"], [])


def test_a_question_with_a_linked_picture_is_marked():
    rows = [SOURCES["Quizizz"][0], ["x", "", 2, 4, "", "", "", 2, 30, "map.png", "Why."]]
    assert read(xlsx(rows)) == ([], [(2, "picture_not_in_sheet")])


def test_the_title_is_the_row_above_the_headings_or_else_the_name():
    assert read_draft(delimited([["Pecahan"], *sums(1)]), "file").title == "Pecahan"
    assert read_draft(delimited(SOURCES["Blooket"]), "file").title == "file"


def test_a_deck_has_up_to_2000_questions():
    assert len(read(delimited(sums(2000)))[0]) == 2000
    with refused("too_many_questions", "2000"):
        read(delimited(sums(2001)))
    with refused("no_questions"):
        read(delimited([HEADINGS]))


@pytest.mark.parametrize(
    "options",
    ["Oslo|Bern|Rom", "A Oslo|B Bern|C Rom", "Oslo; Bern; Rom", "Oslo\nBern\nRom", '["Oslo", "Bern", "Rom"]'],
)
def test_options_may_share_a_cell(options):
    rows = [["Frage", "Lösung", "Antwortmöglichkeiten"], ["Schweiz?", "Bern", options]]
    assert read(delimited(rows, ";")) == (["Schweiz? Oslo | *Bern | Rom"], [])


def test_lines_of_code_keep_their_indents():
    rows = [["Question", "A", "B", "Key"], ["Right?", "if x:\n    y()", "if x:\ny()", "A"]]
    assert read(delimited(rows)) == read(xlsx(rows)) == (["Right? *if x:\n    y() | if x:\ny()"], [])


@pytest.mark.parametrize(("kind", "tick_all"), [("Checkbox", True), ("Multiple Choice", False)])
def test_a_checkbox_question_needs_every_tick(kind, tick_all):
    rows = [SOURCES["Quizizz"][0], ["Even?", kind, 2, 3, 4, "", "", "1,3"]]
    (question,) = read_draft(xlsx(rows)).questions
    assert (question.correct, question.tick_all) == ((0, 2), tick_all)


@pytest.mark.parametrize("form", [xlsx, delimited, lambda rows: delimited(rows, "\t")], ids=["xlsx", "csv", "tsv"])
@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([["x?", "ya", "no", "B"], ["y?", "up", "in", "A"]], ["x? ya | *no", "y? *up | in"]),
        ([[1, "x?", "ya", "no", 2], [2, "y?", "up", "in", 1]], ["x? ya | *no", "y? *up | in"]),
        ([["x?", "no", "ya", "no"], ["y?", "up", "up", "in"]], ["x? ya | *no", "y? *up | in"]),
        ([["Word", "Meaning"], ["Hund", "dog"], ["Maus", "mouse"]], ["Hund =dog", "Maus =mouse"]),
        (
            [["Wet", "true", "It is so."], ["Dry", "false", "It is not."]],
            ["Wet *True | False (It is so.)", "Dry True | *False (It is not.)"],
        ),
        (
            [["x?", "ya", "no", "B", "Wet", "true"], ["y?", "up", "in", "A", "Dry", "false"]],
            ["x? ya | *no", "y? *up | in", "Wet *True | False", "Dry True | *False"],
        ),
    ],
    ids=["letters", "numbers", "key first", "words", "true or false", "side by side"],
)
def test_columns_without_headings_are_known_by_what_they_hold(form, rows, expected):
    paper = sheet_paper(form(rows))
    assert in_short(paper.draft()) == (expected, [])
    assert [note.problem.code for note in paper.notes] == ["columns_guessed"]


@pytest.mark.parametrize("form", [xlsx, delimited])
def test_no_option_is_taken_for_the_question_if_that_has_no_known_heading(form):
    rows = [["Item", "A", "B", "C", "Key"], [*LAKE, "B"], [*RIVER, "A"]]
    assert read(form(rows)) == (BOTH, [])
    assert read(xlsx([row[1:] for row in rows])) == ([], [(2, "no_question_text"), (3, "no_question_text")])


@pytest.mark.parametrize("title", [[], [["Week 3"]]])
@pytest.mark.parametrize("names", [["Country", "Capital"], ["Negara", "Ibu kota"], ["Land", "Hauptstadt"]])
def test_a_first_row_that_names_the_columns_is_not_asked(title, names):
    assert read(xlsx([*title, names, ["Peru", "Lima"], ["Mali", "Bamako"]])) == (["Peru =Lima", "Mali =Bamako"], [])


@pytest.mark.parametrize(
    "rows",
    [
        [["Country", "Longest river"], ["Egypt", "Nile"], ["Mali", "Niger"]],
        [["Polygon", "Corners"], ["Square", "4"], ["Hexagon", "6"]],
        [["Parent", "Young"], ["cow", "calf"], ["hen", "chick"]],
        [["Riddle", "Reply"], ["What moos?", "Cow"], ["What clucks?", "Hen"]],
    ],
)
def test_a_first_row_that_may_name_the_columns_is_marked(rows):
    questions, remarks = read(delimited(rows))
    assert (len(questions), remarks) == (2, [(1, "row_may_be_headings")])
    assert read(delimited(rows[1:]))[1] == []


def test_options_without_headings_and_keys_are_marked():
    assert read("x?,ya,no\ny?,up,in") == ([], [(1, "no_key"), (2, "no_key")])


@pytest.mark.parametrize(
    "text", ["1.\tWho?\na.\tAni\nb.\tBudi", "Well, who is it?\nYes, it is Ani.", "1.\tWho?\n2.\tWhy?"]
)
def test_a_paper_with_tabs_or_commas_is_no_sheet(text):
    assert sheet_paper(text) is None


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        ("Frage;Antwort\nBayern?;München".encode("mac-roman"), "mac-roman"),
        ("Frage;Antwort;Notiz\nBayern?;München;".encode() + b"sp\xe4ter\n", "utf-8"),
    ],
)
def test_garbled_letters_are_marked_until_the_encoding_is_chosen(content, encoding):
    assert read(content) == ([], [(2, "letters_garbled")])
    assert read(decode(content, encoding=encoding)) == (["Bayern? =München"], [])


def with_roles(paper, **roles):
    for text, role in roles.items():
        paper = paper.with_role([block.text for block in paper.blocks].index(text), role)
    return paper


@pytest.mark.parametrize(
    ("roles", "expected"),
    [
        ({}, ["who ya | *no | up"]),
        ({"ya": "left_out"}, ["who *no | up"]),
        ({"more": "option"}, ["who ya | *no | up | more"]),
        ({"more": "explanation"}, ["who ya | *no | up (more)"]),
        ({"more": "question"}, ["who\nmore ya | *no | up"]),
        ({"b": "left_out", "up": "key"}, ["who ya | no | *up"]),
        (dict.fromkeys(["who", "ya", "no", "up", "b"], "left_out"), []),
    ],
)
def test_a_rows_question_follows_from_the_roles_of_its_cells(roles, expected):
    paper = sheet_paper("Soal,A,B,C,Kunci,Catatan\nwho,ya,no,up,b,more")
    assert paper.roles == (*["heading"] * 6, "question", "option", "option", "option", "key", "left_out")
    assert in_short(with_roles(paper, **roles).draft()) == (expected, [])


def test_a_passage_stands_with_its_row_or_with_the_rows_below_it():
    sheet = "Passage,Question,Answer\nOne.,a?,x\n,b?,x\nTwo.,,\n,c?,x\n,d?,x\nThree.,,"
    draft = sheet_paper(sheet).draft()
    assert [each.passage and each.passage.text for each in draft.questions] == ["One.", None, "Two.", "Two."]
    assert in_short(draft)[1] == [(7, "text_left_out")]


def test_an_apostrophe_that_became_a_control_character_is_marked():
    assert read("Question,Answer\nWho is Tom\x92s dog?,Rex".encode()) == ([], [(2, "letters_garbled")])


def test_an_empty_cell_among_the_options_is_marked_where_no_other_row_has_one():
    rows = "".join(f"What is {number} + 10?,1,{number + 10},99,B\n" for number in range(7))
    questions, marks = read(f"Question,A,B,C,Answer\n{rows}Which bird hoots?,,owl,hen,B".encode())
    assert (len(questions), marks) == (7, [(9, "option_missing")])

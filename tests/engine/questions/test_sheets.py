"""Sheets of one's own and of other quiz programs, as .xlsx, as .csv and as pasted cells."""

import pytest

from engine.questions.reader import read_draft
from tests.support.problems import refused
from tests.support.questions import HEADINGS, delimited, read, sums, xlsx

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
            "Text of the question\n(required)",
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
        (["x", "a" * 201, "b", "", "", "B"], "answer_too_long"),
        (["x", "a", "b", "", "", "A", "x" * 501], "explanation_too_long"),
        (["x", "a", "", "", "", "A"], "option_count"),
        (["x", "a", "b"], "no_key"),
        (["x", "1-Feb", "2", "", "", "A"], "made_a_date"),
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
    assert read(sheet) == (["Ani makan.\nSiapa? *Ani | Budi", "Nass. *Richtig | Falsch"], [])


def test_a_key_counts_empty_options_and_tells_capitals_apart():
    assert read("Soal,A,B,C,Kunci\nx,ya,,bukan,C\ny,CO,Co,C,Co")[0] == ["x ya | *bukan", "y CO | *Co | C"]


def test_a_stray_quotation_mark_swallows_nothing():
    pasted = 'Soal\tJawaban\n"Halo" artinya?\thello\n"Open\tbuka\nAkhir?\tend'
    assert read(pasted) == (['"Halo" artinya? =hello', '"Open =buka', "Akhir? =end"], [])


def test_a_linked_picture_is_said_and_its_question_kept():
    rows = [SOURCES["Quizizz"][0], ["x", "", 2, 4, "", "", "", 2, 30, "map.png", "Why."]]
    assert read(xlsx(rows)) == (["x 2 | *4 (Why.)"], [(2, "picture_left_out")])


def test_the_title_is_the_row_above_the_headings_or_else_the_name():
    assert read_draft(delimited([["Pecahan"], *sums(1)]), "file").title == "Pecahan"
    assert read_draft(delimited(SOURCES["Blooket"]), "file").title == "file"


def test_a_deck_has_up_to_2000_questions():
    assert len(read(delimited(sums(2000)))[0]) == 2000
    with refused("too_many_questions", "2000"):
        read(delimited(sums(2001)))
    with refused("no_questions"):
        read(delimited([HEADINGS]))

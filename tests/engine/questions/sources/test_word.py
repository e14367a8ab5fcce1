import re

import pytest

from engine.questions.sources.symbols import in_unicode
from engine.questions.sources.word import read_word
from tests.engine.questions.sources.reading import blocks_of, labels, pixels, texts, troubles
from tests.support.word import (
    cell,
    definition,
    docx,
    drawing,
    flag,
    item,
    level,
    math,
    numbered_list,
    paragraph,
    parts_of,
    picture,
    run,
    saved,
    setting,
    shape,
    style,
    table,
    zipped,
)

RED = setting("color", "FF0000")
FLAG = {"flag": saved(flag())}
QUIZ = definition(0, level(0, "decimal", "%1."), level(1, "lowerLetter", "%2)")) + numbered_list(1, 0)


def field(instruction, result="", form=""):
    marks = [
        f'<w:r><w:fldChar w:fldCharType="{kind}">{form}</w:fldChar></w:r>' for kind in ("begin", "separate", "end")
    ]
    return f"{marks[0]}<w:r><w:instrText>{instruction}</w:instrText></w:r>{marks[1]}{run(result)}{marks[2]}"


def test_each_line_is_a_block_and_an_empty_line_is_a_gap_between_rows():
    blocks = blocks_of(paragraph("One\ntwo"), paragraph(" "), paragraph("Three\tfour "))
    assert [(block.row, block.text) for block in blocks] == [(1, "One"), (2, "two"), (4, "Three\tfour")]


def test_cells_know_their_places_beside_merged_cells_and_nested_tables():
    wide = cell(paragraph("Keys"), setting("gridSpan", 2))
    tall = cell(paragraph("tall") + table(["inner"]), setting("vMerge", "restart"))
    covered = cell(paragraph("unseen"), "<w:vMerge/>")
    blocks = blocks_of(table([wide, tall], ["", "B", covered, "C"]), paragraph("After"))
    assert [(block.text, block.table, block.cell) for block in blocks] == [
        ("Keys", 0, (0, 0)),
        ("tall", 0, (0, 2)),
        ("inner", 1, (0, 0)),
        ("B", 0, (1, 1)),
        ("C", 0, (1, 3)),
        ("After", None, None),
    ]


def test_options_start_anew_under_each_question():
    items = [item("x", depth=depth) for depth in (0, 1, 1, 0, 1)]
    assert labels(blocks_of(*items, numbering=QUIZ)) == ["1.", "a)", "b)", "2.", "a)"]


def test_lists_of_one_definition_count_on_unless_one_restarts():
    restart = f'<w:lvlOverride w:ilvl="0">{setting("startOverride", 7)}</w:lvlOverride>'
    numbering = QUIZ + numbered_list(2, 0) + numbered_list(3, 0, restart)
    items = [item("x", list_id) for list_id in (1, 2, 3, 3, 0)]
    assert labels(blocks_of(*items, numbering=numbering)) == ["1.", "2.", "7.", "8.", ""]


def test_the_spaces_after_a_label_are_counted():
    blocks = blocks_of(item("if x:"), item("    stop()"), numbering=QUIZ)
    assert [(block.text, block.indent) for block in blocks] == [("if x:", 0), ("stop()", 4)]


def test_a_list_can_override_how_a_level_looks():
    override = f'<w:lvlOverride w:ilvl="1">{level(1, "upperRoman", "(%1.%2)", start=4)}</w:lvlOverride>'
    blocks = blocks_of(item("x", 2), item("x", 2, 1), numbering=QUIZ + numbered_list(2, 0, override))
    assert labels(blocks) == ["1.", "(1.IV)"]


def test_letters_that_name_no_start_begin_with_a():
    letters = f'<w:lvl w:ilvl="0">{setting("numFmt", "lowerLetter")}{setting("lvlText", "%1.")}</w:lvl>'
    blocks = blocks_of(item("x"), item("x"), numbering=definition(0, letters) + numbered_list(1, 0))
    assert labels(blocks) == ["a.", "b."]


def test_a_level_that_never_restarts_counts_through_the_parts():
    levels = level(0, "upperLetter", "Part %1"), level(1, "decimalZero", "%2", setting("lvlRestart", 0))
    items = [item("x", depth=depth) for depth in (0, 1, 0, 1)]
    blocks = blocks_of(*items, numbering=definition(0, *levels) + numbered_list(1, 0))
    assert labels(blocks) == ["Part A", "01", "Part B", "02"]


def test_labels_come_from_paragraph_styles_and_from_list_styles():
    levels = level(0, "decimal", "%1."), level(1, "upperLetter", "%2.", setting("pStyle", "Option"))
    numbering = definition(0, *levels) + definition(1, setting("numStyleLink", "Quiz"))
    numbering += numbered_list(1, 0) + numbered_list(2, 1)
    in_list = f"<w:numPr>{setting('numId', 1)}</w:numPr>"
    styles = style("Quiz", of_paragraph=in_list) + style("Ask", of_paragraph=in_list) + style("Option", based_on="Ask")
    body = [paragraph("x", formatting=setting("pStyle", name)) for name in ("Ask", "Option")]
    assert labels(blocks_of(*body, item("x", 2), styles=styles, numbering=numbering)) == ["1.", "A.", "2."]


def test_a_label_stands_only_on_its_first_line_and_also_without_any_text():
    assert labels(blocks_of(item("One\ntwo"), item(""), numbering=QUIZ)) == ["1.", "", "2."]


@pytest.mark.parametrize(("code", "font", "label"), [("\uf0fc", "Wingdings", "✓"), ("\uf0b7", "Symbol", "•")])
def test_a_bullet_is_what_its_font_shows(code, font, label):
    bullets = definition(0, level(0, "bullet", code, f'<w:rPr><w:rFonts w:ascii="{font}"/></w:rPr>'))
    assert labels(blocks_of(item("x"), numbering=bullets + numbered_list(1, 0))) == [label]


@pytest.mark.parametrize(
    ("formatting", "read"),
    [
        ("<w:b/>", "5*n*"),
        (setting("b", 0), "5n"),
        ("<w:i/>", "5/n/"),
        (setting("u", "double"), "5_n_"),
        (setting("u", "none"), "5n"),
        (setting("vertAlign", "superscript"), "5^n^"),
        (setting("vertAlign", "subscript"), "5~n~"),
        (setting("position", 8), "5^n^"),
        (setting("position", 1), "5n"),
        ("<w:caps/>", "5N"),
        ("<w:vanish/>", "5"),
    ],
)
def test_a_run_looks_the_same_whether_it_is_formatted_itself_or_through_styles(formatting, read):
    styles = style("Parent", of_run=formatting) + style("Child", based_on="Parent")
    body = [paragraph("5", run("n", each)) for each in (formatting, setting("rStyle", "Child"))]
    assert texts(blocks_of(*body, styles=styles)) == [read, read]


def test_emphasis_within_an_italic_paragraph_is_upright():
    styles = style("Quote", of_run="<w:i/>") + style("Stress", of_run="<w:i/>")
    runs = run("a"), run("b", setting("rStyle", "Stress")), run("c", "<w:i/>"), run("d", setting("i", "false"))
    assert texts(blocks_of(paragraph(*runs, formatting=setting("pStyle", "Quote")), styles=styles)) == ["/a/b/c/d"]


def test_styles_that_inherit_from_each_other_in_a_circle_are_read():
    styles = style("A", based_on="B") + style("B", based_on="A", of_run="<w:b/>")
    assert texts(blocks_of(paragraph(run("x", setting("rStyle", "A"))), styles=styles)) == ["*x*"]


def test_a_block_has_the_colours_of_most_of_its_text_or_of_its_letter():
    blocks = blocks_of(
        paragraph("a. ", run("7", RED)),
        paragraph(run("b.", setting("highlight", "yellow")), " a long option"),
        paragraph("Only one ", run("word", RED), " is red"),
        paragraph(run("nearly black", setting("color", "222222") + '<w:shd w:fill="FFFFFF"/>')),
        paragraph("shaded", formatting='<w:shd w:fill="92D050"/>'),
        table([cell(paragraph("cell"), '<w:shd w:fill="92D050"/>')]),
    )
    green = {"background #92d050"}
    assert [block.colours for block in blocks] == [{"text #ff0000"}, {"background #ffff00"}, set(), set(), green, green]


def test_options_on_one_line_are_cut_apart_if_one_has_a_colour():
    blocks = blocks_of(paragraph("a. one\tb. ", run("two", RED), "\tc. three"))
    read = [(block.row, block.text, bool(block.colours)) for block in blocks]
    assert read == [(1, "a. one", False), (1, "b. two", True), (1, "c. three", False)]


def test_options_on_one_line_each_keep_their_picture():
    line = paragraph("A. ", picture("flag", "first"), "B. ", picture("flag", "second"))
    blocks = blocks_of(line, media=FLAG)
    assert [(block.text, block.pictures[0].words) for block in blocks] == [("A.", "first"), ("B.", "second")]


def test_indentation_counts_from_the_text_of_the_list_item_above():
    def indented(text, indent):
        return paragraph(text, formatting=f"<w:ind {indent}/>")

    blocks = blocks_of(
        indented("1.\tWhat is printed?", 'w:left="720" w:hanging="360"'),
        indented("if x:", 'w:left="720"'),
        indented("print(1)", 'w:left="1440"'),
        indented("\tprint(2)", 'w:left="720"'),
    )
    assert texts(blocks) == ["1.\tWhat is printed?", "if x:", "    print(1)", "    print(2)"]


def test_underlined_space_is_a_gap_to_fill():
    assert texts(blocks_of(paragraph("She ", run("\t", setting("u", "single")), " home."))) == ["She ____ home."]


def test_symbol_fonts_give_what_they_show_and_an_unknown_symbol_is_a_trouble():
    blocks = blocks_of(
        paragraph("2", run("p \uf0b4", '<w:rFonts w:ascii="Symbol"/>')),
        paragraph('<w:r><w:sym w:font="Wingdings" w:char="F0FC"/><w:sym w:font="Wingdings 2" w:char="F052"/></w:r>'),
        paragraph('<w:r><w:sym w:font="Ornaments" w:char="F041"/></w:r>'),
    )
    assert texts(blocks)[:2] == ["2π ×", "✓☑"]
    assert troubles(blocks) == [None, None, "undrawable_symbol"]


def test_a_document_cannot_bring_its_own_style_marks():
    assert texts(blocks_of(paragraph("a\ufdd0b\u200bc\xa0d"))) == ["abc d"]


def test_tracked_changes_are_accepted():
    gone = f"<w:numPr>{setting('numId', 1)}</w:numPr><w:rPr><w:del/></w:rPr>"
    blocks = blocks_of(
        paragraph(f"<w:del>{run('Deleted')}</w:del>", formatting=gone),
        paragraph("Joined ", f"<w:moveFrom>{run('moved')}</w:moveFrom>", formatting=gone),
        item(f"<w:ins>{run('and inserted')}</w:ins>"),
        table(["<w:trPr><w:del/></w:trPr>", "deleted row"], ["kept"]),
        numbering=QUIZ,
    )
    assert [(block.label, block.text, block.cell) for block in blocks] == [
        ("1.", "Joined and inserted", None),
        ("", "kept", (0, 0)),
    ]


def test_links_and_content_controls_give_their_text():
    def control(contents, properties=""):
        return f"<w:sdt><w:sdtPr>{properties}</w:sdtPr><w:sdtContent>{contents}</w:sdtContent></w:sdt>"

    link = f"<w:hyperlink>{run('Paris', setting('rStyle', 'Hyperlink'))}</w:hyperlink>"
    empty = control(run("Click here"), "<w:showingPlcHdr/>")
    styles = style("Hyperlink", of_run=RED + setting("u", "single"))
    blocks = blocks_of(paragraph(link), control(paragraph(control(run("☒ It is ")), empty)), styles=styles)
    assert texts(blocks) == ["Paris", "☒ It is ____"]
    assert not blocks[0].colours


def test_a_field_gives_what_word_shows_for_it():
    blocks = blocks_of(
        paragraph(field('HYPERLINK "somewhere"', "Rome")),
        paragraph(field("FORMCHECKBOX", form="<w:ffData><w:checkBox><w:checked/></w:checkBox></w:ffData>")),
        paragraph(field("AUTONUM"), field(r'SYMBOL 112 \f "Symbol"')),
        paragraph("Half is ", field(r"EQ \f(1,2)")),
    )
    assert texts(blocks) == ["Rome", "☒", "1.π", "Half is"]
    assert troubles(blocks) == [None, None, None, "undrawable_equation"]


def test_a_text_box_is_read_once_and_after_its_paragraph():
    older = (
        f'<w:pict><v:shape type="#_x0000_t202"><w:txbxContent>{paragraph("A story")}</w:txbxContent></v:shape></w:pict>'
    )
    modern = shape("rect", paragraph("A story")).removeprefix("<w:r>").removesuffix("</w:r>")
    both = (
        f"<mc:AlternateContent><mc:Choice>{modern}</mc:Choice><mc:Fallback>{older}</mc:Fallback></mc:AlternateContent>"
    )
    blocks = blocks_of(paragraph(f"<w:r>{both}</w:r>", "Read:"), paragraph(f"<w:r>{older}</w:r>", "Again:"))
    assert texts(blocks) == ["Read:", "A story", "Again:", "A story"]
    assert not any(troubles(blocks))


def test_a_picture_is_kept_once_and_has_its_words_unless_they_are_a_file_name_or_a_guess():
    words = "A flag", "C:\\answers\\france.png", "A flag\n\nDescription automatically generated"
    source = read_word(docx(*(paragraph(picture("flag", each, floats_at=5)) for each in words), media=FLAG))
    assert [block.pictures[0].words for block in source.blocks] == ["A flag", "", ""]
    assert list(source.files) == [source.blocks[0].pictures[0].file_id]
    assert not any(troubles(source.blocks))


@pytest.mark.parametrize(
    ("drawn", "size", "corner"),
    [
        (picture("flag", crop='l="50000" b="25000"'), (40, 30), (0, 0, 255)),
        (picture("flag", crop='r="50%" t="-9000"'), (40, 40), (255, 0, 0)),
        (picture("flag", turn='flipH="1"'), (80, 40), (0, 0, 255)),
        (picture("flag", turn='rot="5400000"'), (40, 80), (255, 0, 0)),
        (
            '<w:r><w:pict><v:shape><v:imagedata r:id="flag" cropleft="32768f"/></v:shape></w:pict></w:r>',
            (40, 40),
            (0, 0, 255),
        ),
    ],
    ids=["cropped", "cropped in per cent", "mirrored", "turned", "older and cropped"],
)
def test_a_picture_is_kept_as_word_shows_it(drawn, size, corner):
    (file,) = read_word(docx(paragraph(drawn), media=FLAG)).files.values()
    assert pixels(file).size == size
    assert pixels(file).getpixel((0, 0)) == corner


@pytest.mark.parametrize(
    ("drawn", "code"),
    [
        (shape("triangle"), "undrawable_shape"),
        (shape("rect", paragraph("X")), "undrawable_shape"),
        ("<w:r><w:pict><v:oval/></w:pict></w:r>", "undrawable_shape"),
        (drawing("<c:chart/>"), "undrawable_chart"),
        (drawing("<dgm:relIds/>"), "undrawable_chart"),
        ('<w:r><w:object><v:shape/><o:OLEObject ProgID="Equation.3"/></w:object></w:r>', "undrawable_equation"),
        (picture("metafile"), "undrawable_metafile"),
        (picture("broken"), "image_damaged"),
        (picture("missing"), "picture_not_included"),
        (picture("flag", floats_at=300), "picture_floats"),
        (run("wrong", "<w:strike/>"), "text_struck_out"),
        ('<w:r><w:footnoteReference w:id="2"/></w:r>', "footnote_unread"),
        (shape("line", size=(450, 0)), None),
        ('<w:r><w:object><v:shape style="width:20pt"/><w:control/></w:object></w:r>', None),
        ('<w:r><w:object><v:shape style="width:90pt"/><w:control/></w:object></w:r>', "undrawable_shape"),
        ('<w:r><w:pict><v:rect o:hr="t"/></w:pict></w:r>', None),
    ],
    ids=lambda value: str(value)[:24],
)
def test_what_cannot_be_drawn_is_a_trouble_of_its_block_and_a_rule_across_the_page_is_none(drawn, code):
    media = FLAG | {"metafile": b"\xd7\xcd\xc6\x9a" + bytes(40), "broken": FLAG["flag"][:60]}
    assert troubles(blocks_of(paragraph("Look", drawn), paragraph("Next"), media=media)) == [code, None]


def test_a_strict_document_is_read():
    parts = parts_of(item("Solve "), paragraph(math("oMath", "x"), picture("flag")), numbering=QUIZ, media=FLAG)
    transitional = r"http://schemas.openxmlformats.org/(wordprocessingml|officeDocument|drawingml)/2006/"
    for name, xml in parts.items():
        if isinstance(xml, str):
            parts[name] = re.sub(transitional, r"http://purl.oclc.org/ooxml/\1/", xml)
    blocks = read_word(zipped(parts)).blocks
    assert [(block.label, block.text, len(block.pictures)) for block in blocks] == [("1.", "Solve", 0), ("", "$x$", 1)]


def test_a_document_in_utf_16_is_read():
    parts = parts_of(paragraph("Größe"), prologue='<?xml version="1.0" encoding="UTF-16"?>')
    parts["word/document.xml"] = parts["word/document.xml"].encode("utf-16")
    assert texts(read_word(zipped(parts)).blocks) == ["Größe"]


def test_the_signs_that_google_docs_puts_around_code_are_not_shown():
    assert in_unicode("\uec03print(1)\uec02", "Arial") == "print(1)"

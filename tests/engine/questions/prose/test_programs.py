"""Programs in questions and options, whose indentation carries meaning."""

from tests.engine.questions.prose.papers import paper_of, questions_of

INDENTED = "What is printed?\n1. if x > 3:\n    2. print(1)\n3. print(2)"


def test_a_program_with_typed_line_numbers_keeps_its_indentation():
    paper = "Q1. What is printed?\n1. if x > 3:\n2.     print(1)\n3. print(2)\na) 1\nb) 2\nAnswer: b"
    assert questions_of(paper)[0].text == INDENTED


def test_a_program_that_word_has_numbered_keeps_its_indentation():
    lines = [("1.", "if x > 3:", 0), ("2.", "print(1)", 4), ("3.", "print(2)", 0)]
    program = [{"label": label, "text": text, "indent": indent} for label, text, indent in lines]
    paper = paper_of(["Q1. What is printed?", *program, "a) 1", "b) 2", "Answer: b"])
    assert paper.draft().questions[0].text == INDENTED


def test_the_body_of_a_loop_in_an_option_stays_indented():
    paper = "1. Which counts?\nA. for i in x:\n       print(i)\nB. while x:\n       print(x)\nAnswer: A"
    assert questions_of(paper)[0].options == ("for i in x:\n    print(i)", "while x:\n    print(x)")

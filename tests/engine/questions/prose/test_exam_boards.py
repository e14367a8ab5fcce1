"""Papers from exam boards, contests and importers, with the habits of each."""

import pytest

from tests.engine.questions.prose.papers import outcomes, questions_of, table

OPTIONS = "A. Owl\nB. Cow\nC. Cod\n"


@pytest.mark.parametrize(
    "paper",
    [
        f"1. 21M.1.SL.TZ1.7\nWhich one hoots?\n{OPTIONS}[1]\nMarkscheme\nA",
        f"1) BIOLOGY Multiple Choice Which one hoots?\n{OPTIONS}ANSWER: A",
        f"### 1\ufe0f\u20e3 Which one hoots?\n{OPTIONS}Answer: A",
        f"Q:) Which one hoots?\n:Type: S\n{OPTIONS}:Correct: A :MsgCorrect: Good",
        f"Use this template for your test. Keep its layout, or the program cannot read it. Put each option on a line "
        f"of its own, and the key below the last of them.\n1. Which one hoots?\n{OPTIONS}Answer: A",
    ],
)
def test_only_the_question_is_on_the_card(paper):
    (question,) = questions_of(paper)
    assert (question.text, question.passage, outcomes(paper)) == ("Which one hoots?", None, ["Owl"])


def test_the_cells_of_an_option_and_their_headings_are_set_apart():
    rows = table(["", "Legs", "Wings"], ["A.", "2", "2"], ["B.", "4", "0"])
    (question,) = questions_of(["1. What has an owl?", *rows, "Answer: A"])
    assert (question.text, question.options) == ("What has an owl?\nLegs | Wings", ("2 | 2", "4 | 0"))


def test_the_bold_one_of_true_and_false_is_the_key():
    paper = "1. Ice is cold. (**True** / False)\n2. (True / **False**) Cows fly.\n3. Owls hoot. (True / False)"
    assert outcomes(paper) == ["True", "False", "!no_key"]
    assert [each.text for each in questions_of(paper)[:2]] == ["Ice is cold.", "Cows fly."]


def test_indented_italics_below_the_options_explain_the_question_above():
    paper = "".join(
        f"{number}. Which hoots, {number}?\n\n    - [x] Owl\n    - [ ] Cow\n\n    _Owls do._\n\n" for number in "123"
    )
    assert outcomes(paper) == ["Owl"] * 3
    assert all("Owls do." in each.explanation and not each.passage for each in questions_of(paper))


def test_a_key_names_every_numbered_option_that_it_spells():
    asked = "Q1. Which fly?\n1) Owl\n2) Cow\n3) Bat\n"
    assert outcomes(f"{asked}Answer: 1) Owl, 3) Bat") == ["Owl + Bat"]
    assert outcomes(f"{asked}Answer: 1) Owl = bird, 2) Cow = mammal, 3) Bat = mammal")[0].startswith("!")


@pytest.mark.parametrize("key", ["3 only", "1 and 3"])
def test_the_numbers_of_items_within_a_question_are_not_typed(key):
    assert outcomes(f"Q1. Name all that fly: 1. owl; 2. cow; 3. bat.\nAnswer: {key}") == ["!options_missing"]


def test_a_key_may_list_what_else_to_accept():
    assert outcomes("1. Which bird hoots?\nAnswer: owl (accept: barn owl, owlet)") == ["owl + barn owl + owlet"]
    assert outcomes("1. How tall is it?\nAnswer: 70 (accept any near it)") == ["!key_hard_to_type"]


def test_a_question_that_names_a_scenario_needs_it():
    assert outcomes(f"1. In Scenario A, which one hoots?\n{OPTIONS}Answer: A") == ["!passage_missing"]


@pytest.mark.parametrize("note", ["3.1 to 3.2", "CO2, reject CO", "phonetic spelling", "May 2, 1945"])
def test_a_note_on_what_to_accept_is_no_answer(note):
    assert outcomes(f"1. What is it?\nAnswer: it (accept {note})") == ["!key_hard_to_type"]


@pytest.mark.parametrize("rest", [") They are mammals.", " / Not given)"])
def test_a_bold_verdict_with_more_behind_it_is_not_taken(rest):
    assert outcomes(f"1. Bats are birds. (True / **False**{rest}") == ["!no_key"]


def test_a_reason_that_names_other_numbers_does_not_make_them_right():
    paper = "Q1. Welches fliegt?\n1) Eule\n2) Kuh\n3) Wal\n4) Aal\nLösung: 1) Eule, denn 2) Kuh und 3) Wal sind Säuger."
    assert outcomes(paper) == ["!key_unknown"]


def test_an_empty_cell_of_an_option_keeps_its_column():
    rows = table(["", "Gills", "Lungs", "Fur"], ["A.", "yes", "", "no"], ["B.", "", "yes", "yes"])
    assert questions_of(["1. What has a cat?", *rows, "Answer: B"])[0].options == ("yes | – | no", "– | yes | yes")


def test_a_negation_is_no_feedback():
    assert questions_of("1. Negate:\n~ p and q\n*a. p\nb. q")[0].text == "Negate:\n~ p and q"


def test_crosses_on_most_options_are_no_keys():
    paper = "".join(f"{number}. Which hoots?\nO owl\nX cow\nX cod\n" for number in "1234")
    assert set(outcomes(paper)) == {"!no_key"}

"""Guessing each block's role. The surest guesses come first, and the later ones build on them."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.questions.paper import Block, BlockRole
from engine.questions.prose.bare_keys import cut_bare_keys
from engine.questions.prose.bare_options import take_options_after_calls
from engine.questions.prose.bullet_options import guess_bullets
from engine.questions.prose.cutting import cut_lines, labelled_lines
from engine.questions.prose.exercises import read_exercises
from engine.questions.prose.filing import leave_out_filing
from engine.questions.prose.filled_gaps import cut_filled_gaps
from engine.questions.prose.furniture import furniture_in
from engine.questions.prose.hints import take_hints
from engine.questions.prose.key_lists import read_key_lists
from engine.questions.prose.last_options import take_rest_of_last_options
from engine.questions.prose.lettered_keys import join_lettered_keys
from engine.questions.prose.lines import give, note_gaps
from engine.questions.prose.lone_letters import cut_lone_letters
from engine.questions.prose.loose_lines import guess_loose_lines
from engine.questions.prose.numbered_rows import cut_numbered_rows
from engine.questions.prose.numbering import guess_numbers
from engine.questions.prose.odd_labels import read_odd_labels
from engine.questions.prose.odd_numbers import read_odd_numbers
from engine.questions.prose.option_pictures import take_last_pictures
from engine.questions.prose.option_rows import cut_option_rows
from engine.questions.prose.option_runs import guess_options_and_keys
from engine.questions.prose.other_letters import read_other_letters
from engine.questions.prose.own_keys import label_own_keys
from engine.questions.prose.own_syntax import read_own_syntax
from engine.questions.prose.reasons import guess_reasons, guess_reasons_below_options
from engine.questions.prose.records import read_records
from engine.questions.prose.sections import take_numbered_titles
from engine.questions.prose.statement_keys import cut_statement_keys
from engine.questions.prose.stems import unlabel_stems, unnumber_passages
from engine.questions.prose.stray_text import reassign_stray_text
from engine.questions.prose.sub_numbers import number_lettered_parts, read_sub_numbers
from engine.questions.prose.tables import read_tables
from engine.questions.prose.unnumbered import number_outer_bullets, number_point_values


class Guess(NamedTuple):
    blocks: tuple[Block, ...]  # They are cut so that each holds one thing.
    roles: tuple[BlockRole, ...]
    leftovers: tuple[int, ...]  # The places of the blocks that are left out only because nothing says what they are.


def guess_roles(blocks: Iterable[Block]) -> Guess:
    lines = labelled_lines(number_outer_bullets(blocks))
    give(furniture_in(lines), "left_out")
    number_point_values(lines)
    read_sub_numbers(lines)
    read_other_letters(lines)
    read_own_syntax(lines)
    lines = join_lettered_keys(lines)
    lines = read_key_lists(lines)
    lines = read_tables(lines)
    lines = read_odd_labels(lines)
    read_odd_numbers(lines)
    read_records(lines)
    leave_out_filing(lines)
    lines = cut_lines(lines)
    read_exercises(lines)
    number_lettered_parts(lines)
    label_own_keys(lines)
    lines = cut_statement_keys(lines)
    lines = cut_filled_gaps(lines)
    lines = cut_lone_letters(lines)
    lines = cut_numbered_rows(lines)
    lines = cut_option_rows(lines)
    lines = cut_bare_keys(lines)
    note_gaps(lines)
    unlabel_stems(lines)
    take_options_after_calls(lines)
    guess_options_and_keys(lines)
    guess_bullets(lines)
    unnumber_passages(lines)
    guess_numbers(lines)
    guess_reasons(lines)
    guess_reasons_below_options(lines)
    loose = [place for place, line in enumerate(lines) if not line.role]
    guess_loose_lines(lines)
    take_rest_of_last_options(lines, loose)
    take_numbered_titles(lines)
    reassign_stray_text(lines)
    take_last_pictures(lines)
    take_hints(lines)
    roles = tuple(line.role or "left_out" for line in lines)
    leftovers = tuple(place for place in loose if roles[place] == "left_out")
    return Guess(tuple(line.block for line in lines), roles, leftovers)

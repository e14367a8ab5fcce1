"""Making questions of blocks and their roles."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.problem import Problem
from engine.questions import keys
from engine.questions.draft import Entry, Remark, check_count
from engine.questions.mere_numbers import doubt_mere_numbers
from engine.questions.paper import Found, Paper
from engine.questions.prose import tick_all
from engine.questions.prose.doubts import OptionCounts, doubt_about
from engine.questions.prose.endings import odd_endings
from engine.questions.prose.giveaways import about_giveaways, about_margin
from engine.questions.prose.key_matching import give_listed_keys, merge_repeated, spread_row_of_keys
from engine.questions.prose.labels import parse
from engine.questions.prose.leftovers import doubt_cut_programs, doubt_lead_ins, doubt_neighbours, remarks_on
from engine.questions.prose.lines import letters_of
from engine.questions.prose.lost_texts import doubt_between_lost_texts, doubt_follow_ups
from engine.questions.prose.marks import Marked, read_marks, without_giveaways
from engine.questions.prose.markup import about_markup
from engine.questions.prose.option_columns import separate_columns
from engine.questions.prose.option_numbers import drop_marks_behind_options, drop_option_numbers
from engine.questions.prose.passages import give_passages
from engine.questions.prose.running_numbers import without_running_numbers
from engine.questions.prose.shapes import odd_shapes
from engine.questions.prose.sketches import Outline, Sketch
from engine.questions.prose.statements import split_rows
from engine.questions.prose.tags import drop_key_tags, drop_second_letters, without_tags
from engine.questions.prose.texts import fitted, pictures_of, text_of, without_whole_bold
from engine.questions.prose.typed_doubts import doubt_about_typed_key
from engine.questions.prose.unsettled import (
    about_explained_key,
    doubt_keys_cut_short,
    doubt_keys_from_zero,
    doubt_numbers_without_options,
    doubt_unread_lists,
    doubt_wrong_attempts,
    unsettled,
)
from engine.questions.prose.written_keys import key_text
from engine.questions.question import LONGEST_TEXT, MAX_QUESTIONS, Question
from engine.questions.rich_text import unstyled
from engine.questions.twins import doubt_twins

_RULE_AT_END = re.compile(r"(?<=[^\s_:]) ?_{40}$")  # Word's horizontal rule becomes this many signs in plain text.


class _Habits(NamedTuple):
    """What holds for a whole paper."""

    option_counts: OptionCounts
    ticks_all: bool


@dataclass(frozen=True)
class ProsePaper(Paper):
    """A test that was written for paper."""

    leftovers: tuple[int, ...] = ()  # The blocks for which the reader found no role. A question may have lost them.

    def assemble(self) -> tuple[list[Found], list[Remark]]:
        return self._read()[:2]

    def with_notes(self) -> "ProsePaper":
        """Return the paper with a note on the style or sign by which its keys were recognised, if any was."""
        found, remarks, ways = self._read()
        notes = tuple(Remark(None, Problem(f"keys_by_{way}")) for way in ways)
        noted = replace(self, notes=notes)
        vars(noted)["_assembled"] = (found, remarks)  # This fills the cached property, and saves a second reading.
        return noted

    def _read(self) -> tuple[list[Found], list[Remark], list[str]]:
        outline = Outline(self.blocks, self.roles)
        unsure = [place for place in self.leftovers if self.roles[place] == "left_out"]
        doubt_neighbours(outline.sketches, self.blocks, self.roles, unsure)
        doubt_cut_programs(outline.sketches, self.blocks)
        doubt_wrong_attempts(outline.sketches, self.blocks, outline.strays)
        remarks = give_listed_keys(outline.sketches, outline.listed)
        sketches = merge_repeated(outline.sketches)
        spread_row_of_keys(sketches)
        drop_key_tags(sketches, self.blocks)
        give_passages(sketches)
        sketches = [each for sketch in sketches for each in split_rows(sketch, self.blocks)]
        check_count(len(sketches))
        for sketch in sketches:
            drop_second_letters(sketch)
            _tidy_options(sketch)
            separate_columns(sketch)
        drop_option_numbers(sketches)
        drop_marks_behind_options(sketches)
        doubt_keys_from_zero(sketches)
        doubt_numbers_without_options(sketches)
        doubt_keys_cut_short(sketches, self.blocks)
        doubt_lead_ins(sketches)
        marks = read_marks(sketches)
        doubt_unread_lists(sketches, marks)
        pairs = list(zip(sketches, marks, strict=True))
        settled = keys.settle([unsettled(*pair) for pair in pairs])
        head = self.blocks[: min(sketches[0].places)] if sketches else ()
        # Where one question asks for all of its several right options, the author means the same by the others.
        ticks_all = tick_all.is_said_in(map(letters_of, head)) or any(
            _ticks_all(*pair, replace(entry.question, text=_text(pair[0])), is_usual=False)
            for pair, entry in zip(pairs, settled, strict=True)
            if len(entry.question.correct) > 1
        )
        habits = _Habits(OptionCounts.of(sketches), ticks_all)
        entries = [
            _entry(sketch, marked, entry, self.blocks[sketch.places[0]].row, habits)
            for (sketch, marked), entry in zip(pairs, settled, strict=True)
        ]
        oddities = odd_shapes(sketches, [entry.question for entry in entries])
        entries = doubt_mere_numbers(doubt_twins(without_running_numbers(entries)))
        entries = doubt_follow_ups(doubt_between_lost_texts(entries))
        endings = odd_endings([entry.question for entry in entries])
        found = [
            Found(replace(entry, doubt=entry.doubt or oddities[place] or endings.get(place)), tuple(sketch.places))
            for place, (sketch, entry) in enumerate(zip(sketches, entries, strict=True))
        ]
        remarks += _fit_explanations(found)
        ways = sorted({marked.way for sketch, marked in pairs if marked.way not in ("", "tick") and not sketch.keys})
        remarks += remarks_on(self.blocks, outline.strays)
        return found, sorted(remarks, key=lambda remark: remark.row or 0)[:MAX_QUESTIONS], ways


def _fit_explanations(found: list[Found]) -> list[Remark]:
    """Shorten each explanation that is too long for a card, and say so. Its question can be answered all the same."""
    remarks = []
    for place, (entry, blocks) in enumerate(found):
        shorter = fitted(entry.question.explanation, LONGEST_TEXT)
        if shorter != entry.question.explanation:
            found[place] = Found(replace(entry, question=replace(entry.question, explanation=shorter)), blocks)
            remarks.append(Remark(entry.row, Problem("explanation_shortened", longest=LONGEST_TEXT)))
    return remarks


def _tidy_options(sketch: Sketch) -> None:
    """Put options that stood in columns into the order of their letters, and drop last ones that were not filled in."""
    if all(parse(option[0].label).kind == "letter" for option in sketch.options):
        sketch.options = sorted(sketch.options, key=lambda option: parse(option[0].label).value)
    if len(sketch.options) > 3 and all(letters_of(option[0]) for option in sketch.options[:-1]):
        # Among words a dash is a blank. Among signs, it is the minus.
        blanks = ("", "-") if all(letters_of(option[0])[:1].isalnum() for option in sketch.options[:-1]) else ("",)
        is_filled = any(
            letters_of(block) not in blanks or block.pictures or block.trouble for block in sketch.options[-1]
        )
        sketch.options = sketch.options if is_filled else sketch.options[:-1]
    if len(sketch.options) > 3 and all(letters_of(option[0])[:1].isalpha() for option in sketch.options[:2]):
        are_dashes = all(text_of(option) == "-" and not pictures_of(option) for option in sketch.options[2:])
        sketch.options = sketch.options[:2] if are_dashes else sketch.options


def _entry(sketch: Sketch, marked: Marked, settled: Entry, row: int, habits: _Habits) -> Entry:
    question = _question(sketch, marked, settled.question)
    if question.options:
        question = replace(question, tick_all=_ticks_all(sketch, marked, question, habits.ticks_all))
    key_doubt = settled.doubt or doubt_about_typed_key(sketch, question, has_choices=habits.option_counts.usual > 0)
    if not sketch.keys and (marked.is_unsure or (marked.is_one_too_many and not question.tick_all)):
        key_doubt = key_doubt or Problem("key_marks_unsure")
    key_doubt = key_doubt or tick_all.about_count(question) or about_explained_key(question)
    if key_doubt or (sketch.doubt and sketch.doubt.code.startswith("key")):
        question = replace(question, correct=())
    doubt = doubt_about(sketch, question, habits.option_counts) or sketch.doubt or key_doubt
    doubt = doubt or about_giveaways(question) or about_margin(sketch, question) or about_markup(question)
    if not doubt and sketch.may_need_passage and not question.passage:
        doubt = Problem("passage_may_go_on")
    return Entry(row, question, doubt)


def _ticks_all(sketch: Sketch, marked: Marked, question: Question, is_usual: bool) -> bool:
    """Options that each have a box or a verdict of their own are each to be judged."""
    above = " ".join([sketch.heading, *map(letters_of, sketch.text[:1])])
    are_judged = marked.way == "verdict" or any(parse(option[0].label).kind == "box" for option in sketch.options)
    key = key_text(sketch.keys[0]) if sketch.keys else ""
    return tick_all.asks_for_every_tick(question, above, key, is_said_for_all=is_usual or are_judged)


def _question(sketch: Sketch, marked: Marked, settled: Question) -> Question:
    text = _text(sketch)
    explanation = "\n".join(filter(None, [settled.explanation, without_whole_bold(text_of(sketch.explanation))]))
    if not unstyled(explanation).strip("_.… \n"):
        explanation = ""  # These are only the lines on which a pupil shows her working.
    question = replace(
        settled, text=text, explanation=explanation, pictures=pictures_of(sketch.text), passage=sketch.passage
    )
    if not sketch.options:
        return question
    pictures = tuple(next(iter(pictures_of(option)), None) for option in sketch.options)
    return replace(
        question,
        options=tuple(_without_separators(without_giveaways(marked, settled.correct))),
        option_pictures=pictures if any(pictures) else (),
    )


def _text(sketch: Sketch) -> str:
    blocks = without_tags(sketch.text, is_numbered=bool(sketch.number))
    while len(blocks) > 1 and not sketch.options and not letters_of(blocks[-1]).strip("._… "):
        blocks.pop()  # These are the lines on which a pupil writes.
    if len(blocks) > 1 and not letters_of(blocks[0]) and parse(blocks[1].label).kind == "bullet":
        del blocks[0]
    is_dialogue = bool(blocks) and parse(blocks[0].label).kind == "letter" and bool(blocks[0].text)
    text = without_whole_bold(text_of(blocks, keeps_first_label=is_dialogue))
    gap = f"({sketch.number})"
    return gap if not text and sketch.passage and gap in sketch.passage.text else text


def _without_separators(options: list[str]) -> list[str]:
    """Return options without the signs that stood between them on one line, or that ruled them off."""
    is_one_list = len(options) > 1 and options[0].startswith('["') and not options[0].endswith("]")
    if is_one_list and options[-1].endswith(('"]', '"],')):
        return [option.rstrip(",]").lstrip("[").strip('"') for option in options]
    if sum("___" in option for option in options) == 1:
        options = [*options[:-1], _RULE_AT_END.sub("", options[-1])]
    if len(options) > 1 and all(option.endswith((",", " |", "||", " /")) for option in options[:-1]):
        return [option.rstrip(",|/ ") or option for option in options]
    # A bar is left at the end of an option whose last cell held only its tick.
    return [option.removesuffix(" |") if option.count("|") == 1 else option for option in options]

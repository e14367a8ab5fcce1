"""A teacher's file as blocks, each with exactly one role. The deck follows from the roles, so nothing can vanish."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from typing import ClassVar, Literal, NamedTuple, Self

from engine.core.face import Picture
from engine.core.pictures import PictureFile
from engine.problem import Problem
from engine.questions.draft import Draft, Entry, Remark

BlockRole = Literal["heading", "passage", "question", "option", "key", "explanation", "left_out"]

# A typed key is a letter, several letters in brackets or joined by "+", or a sign that skips a question.
_TYPED_KEY = re.compile(r"\([^()]*\)|[^\W\d_](?:\+[^\W\d_])*|[-?_]")


@dataclass(frozen=True, slots=True)
class Block:
    """A line of a document, a cell of a table or sheet, or one of several options that share a line."""

    text: str  # With its styles and formulas, as rich_text.py describes them.
    row: int  # The number of the line or of the sheet's row, from 1.
    label: str = ""  # The number, letter or bullet that stands before the text, such as "3." or "b)".
    pictures: tuple[Picture, ...] = ()
    colours: frozenset[str] = frozenset()  # Each colour or highlight in which much of the text stands.
    trouble: Problem | None = None  # Why a part of the block cannot be drawn, such as a chart or a broken picture.
    table: int | None = None  # Which of the file's tables or sheets the block lies in, from 0.
    cell: tuple[int, int] | None = None  # Its row and column in that table, from 0.
    indent: int = 0  # How many spaces stood between the label and the text, as in a program with numbered lines.


class Source(NamedTuple):
    """What a document or a paste holds, before anything is known about its questions."""

    blocks: list[Block]
    files: Mapping[str, PictureFile]  # By their ids.


class Found(NamedTuple):
    """One question of a paper."""

    entry: Entry
    blocks: tuple[int, ...]  # The places of its blocks. The first is where its own text begins, and names the question.


@dataclass(frozen=True)
class Correction:
    """What the teacher has said about one question."""

    correct: tuple[int, ...] | None = None
    accept: tuple[str, ...] = ()  # The answers that she has typed for a question without options.
    tick_all: bool | None = None
    has_passage: bool | None = None  # A question that was read without a passage takes the last one above it.
    waved: str | None = None  # The code of the doubt that she has waved aside. Another doubt still counts.


@dataclass(frozen=True)
class Paper(ABC):
    """A subclass says how blocks with their roles make questions. The first roles are the reader's guesses."""

    is_sheet: ClassVar[bool] = False

    title: str
    language: str
    blocks: tuple[Block, ...]
    roles: tuple[BlockRole, ...]
    files: Mapping[str, PictureFile] = field(default_factory=dict)
    notes: tuple[Remark, ...] = ()  # What the reader tells about the whole file, such as how it recognised the keys.
    corrections: Mapping[int, Correction] = field(default_factory=dict)  # By the first block of their question.

    @abstractmethod
    def assemble(self) -> tuple[list[Found], list[Remark]]:
        """Return the questions that the roles give, and a remark on each block that matters and is in none of them."""

    @cached_property
    def found(self) -> list[Found]:
        """The questions, with the teacher's corrections."""
        corrected = []
        last_with_passage = None
        for each in self._assembled[0]:
            corrected.append(each._replace(entry=self._corrected(each, last_with_passage)))
            if each.entry.question.passage:
                last_with_passage = each
        return corrected

    def draft(self) -> Draft:
        entries = tuple(each.entry for each in self.found)
        return Draft(self.title, entries, tuple(self._assembled[1]), self.language, self.files)

    def with_title(self, title: str) -> Self:
        return self._assembled_as(replace(self, title=title))

    def with_role(self, block: int, role: BlockRole) -> Self:
        """A key that she set for the question of this block is dropped, since its options may be others now."""
        roles = (*self.roles[:block], role, *self.roles[block + 1 :])
        changed = replace(self, roles=roles)
        options = {each.blocks[0]: each.entry.question.options for each in self._assembled[0]}
        same = {
            each.blocks[0]
            for each in changed._assembled[0]
            if options.get(each.blocks[0]) == each.entry.question.options
        }
        kept = {first: each for first, each in self.corrections.items() if first in same}
        return changed._assembled_as(replace(changed, corrections=kept))

    def with_block(self, place: int, block: Block) -> Self:
        return replace(self, blocks=(*self.blocks[:place], block, *self.blocks[place + 1 :]))

    def block_lacking_picture(self, found: Found) -> int | None:
        """Return the block on which a screenshot would answer a question's doubt, if there is one."""
        doubt = found.entry.doubt
        if not doubt or not found.entry.lacks_picture:
            return None
        first = found.blocks[0]
        above = reversed(range(first if found.entry.question.passage else 0))
        for place in chain(found.blocks, (place for place in above if self.roles[place] == "passage")):
            trouble = self.blocks[place].trouble
            if trouble and trouble.code == doubt.code and self.roles[place] not in ("heading", "left_out"):
                return place if self.roles[place] in ("question", "option", "passage") else None
        return first

    def with_correction(self, first_block: int, correction: Correction) -> Self:
        return self._assembled_as(replace(self, corrections={**self.corrections, first_block: correction}))

    def with_typed_keys(self, text: str) -> Self:
        """Return the paper with keys such as "BACD" given to its questions with options, from the first on.

        "A+C" or "(AC)" names several options, and "-" skips a question. Spaces, commas and numbers mean nothing.
        """
        keys = _TYPED_KEY.findall(re.sub(r"(?<=\d)-", " ", text).upper())
        choices = [(place, each) for place, each in enumerate(self.found, 1) if each.entry.question.options]
        if len(keys) > len(choices):
            raise Problem("too_many_typed_keys", count=len(keys), questions=len(choices))
        corrections = dict(self.corrections)
        for key, (number, each) in zip(keys, choices, strict=False):
            correct = sorted({ord(letter) - ord("A") for letter in key if letter.isalpha()})
            if not correct:
                continue
            if correct[-1] >= len(each.entry.question.options):
                raise Problem("typed_key_unknown", key=key, number=number)
            before = corrections.get(each.blocks[0], Correction())
            corrections[each.blocks[0]] = replace(before, correct=tuple(correct))
        return self._assembled_as(replace(self, corrections=corrections))

    @cached_property
    def _assembled(self) -> tuple[list[Found], list[Remark]]:
        return self.assemble()

    def _assembled_as(self, copy: Self) -> Self:
        """Return a copy that has the same blocks and roles, and spare it the work of assembling them again."""
        vars(copy)["_assembled"] = self._assembled
        return copy

    def _corrected(self, found: Found, last_with_passage: Found | None) -> Entry:
        entry = found.entry
        correction = self.corrections.get(found.blocks[0], Correction())
        if correction.correct is not None:
            entry = entry.edited(replace(entry.question, correct=correction.correct, accept=()))
        if correction.accept and not entry.question.options:
            doubt = None if entry.has_doubtful_key else entry.doubt
            entry = replace(entry, question=replace(entry.question, accept=correction.accept), doubt=doubt)
        if correction.has_passage is False:
            entry = replace(entry, question=replace(entry.question, passage=None))
        elif correction.has_passage and last_with_passage and not entry.question.passage:
            entry = self._with_passage_of(last_with_passage, entry)
        if correction.tick_all is not None:
            entry = replace(entry, question=replace(entry.question, tick_all=correction.tick_all))
        return replace(entry, doubt=None) if entry.doubt and entry.doubt.code == correction.waved else entry

    def _with_passage_of(self, other: Found, entry: Entry) -> Entry:
        """A passage that lacks a picture marks each question that takes it."""
        entry = entry.edited(replace(entry.question, passage=other.entry.question.passage))
        lacking = self.block_lacking_picture(other)
        is_incomplete = lacking is not None and self.roles[lacking] == "passage"
        return replace(entry, doubt=other.entry.doubt) if is_incomplete else entry

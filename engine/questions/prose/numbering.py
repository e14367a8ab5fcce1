"""Guessing which numbered lines begin questions. The others are statements, options, steps or instructions."""

from collections.abc import Sequence
from typing import Literal

from engine.questions.prose.key_rows import is_letter_key
from engine.questions.prose.labels import Label
from engine.questions.prose.lines import Line
from engine.questions.prose.words import CATEGORY, DATE, HEADING, INSTRUCTIONS, LEAD_IN, PART, asks, ends_open
from engine.questions.question import MAX_OPTIONS

_LONGEST_LIST = 30
_LOOK_AHEAD = 200
_LINES_OF_A_CHOICE = 4


def guess_numbers(lines: Sequence[Line]) -> None:
    """Give the role of question to each line whose number begins one. Any other number becomes a part of its text."""
    _Count(lines).run()


def _names_kind(title: str) -> bool:
    """Return whether a title says what kind of questions follow, as "Part A: True or false" does."""
    part = HEADING.match(title)
    return bool(PART.match(title, part.end() if part else 0))


class _Count:
    """This walks down a paper, and remembers the number of the last question and what that question has so far."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self._lines = lines
        self._last = Label("none")
        self._state: Literal["between", "asking", "explaining"] = "between"
        self._named = sum(line.label.is_named and not line.role for line in lines)

    def run(self) -> None:
        for place, line in enumerate(self._lines):
            if line.label.kind == "number" and not line.role:
                self._take_number(place)
            elif not line.role and self._is_heading(place):
                line.role = "heading"
            if line.role == "question":
                self._last = line.label
                self._state = "asking"
            elif line.role == "explanation":
                self._state = "explaining"
            elif line.role in ("option", "key", "heading") or line.label.kind == "key":
                self._state = "between"

    def _is_heading(self, place: int) -> bool:
        line = self._lines[place]
        if line.shows_something or len(line.text) > 200:
            return False
        is_titled = PART.match(line.text) or HEADING.match(line.text) or line.label.kind == "heading"
        below = self._lines[place + 1 : place + 2]
        is_statement = place and self._state == "asking" and self._lines[place - 1].label.style == "I"
        is_roman = line.label.style == "I" and not is_statement and below and below[0].label.kind == "number"
        if not (is_titled or is_roman) or LEAD_IN.match(line.text):
            return False
        following = self._next_anchor(place)
        if self._state == "asking":
            if not following:
                return True
            begins_list = following.label.value == 1 and following.label.style != self._last.style
            is_topic_above_options = begins_list and CATEGORY.fullmatch(line.text)
            is_answered = following.role in ("option", "key") or is_topic_above_options
            return not is_answered and bool(self._lines[place - 1].text)
        is_asked = below and below[0].role in ("option", "key")
        return not is_asked and not line.text.endswith("?")

    def _take_number(self, place: int) -> None:
        line = self._lines[place]
        run = self._run_from(place)
        if self._comments_on_option(place):
            line.drop_label()
            line.role = "explanation"
        elif len(run) > 1 and self._is_list(run):
            self._take_list(run)
        elif self._is_question(place):
            line.role = "question"
        else:
            line.drop_label()
            is_above_named = any(below.label.is_named for below in self._lines[place + 1 : place + 2])
            if is_above_named and self._state != "explaining" and len(line.text) < 80 and line.text[-1:].isalpha():
                line.role = "heading" if self._state == "between" else None

    def _comments_on_option(self, place: int) -> bool:
        """Return whether a line such as "3: This is too many" follows options that are numbered in another style."""
        line = self._lines[place]
        if line.label.style != "1:" or self._last.style == "1:" or line.text.endswith("?"):
            return False
        above = (
            each for each in reversed(self._lines[max(0, place - MAX_OPTIONS) : place]) if each.role != "explanation"
        )
        last = next(above, line)
        return last.role == "option" and last.label.style == "1." and line.label.value <= last.label.value

    def _run_from(self, start: int) -> list[int]:
        """Return the places of the lines that count up from 1 here, with no options, key or heading between them."""
        first = self._lines[start].label
        if first.value != 1 or first.is_named:
            return []
        run = [start]
        for place in range(start + 1, min(len(self._lines), start + _LOOK_AHEAD)):
            line = self._lines[place]
            if line.role or line.label.kind == "key" or (PART.match(line.text) and line.label.kind != "number"):
                break
            if line.label.kind == "number":
                if line.label != first._replace(value=len(run) + 1):
                    break
                run.append(place)
        return self._without_next_question(run)

    def _without_next_question(self, run: list[int]) -> list[int]:
        """Return a run without its end, if that is the next question, whose number happens to go on counting."""
        expected = self._last.value + 1
        if not 3 <= expected <= len(run) or self._lines[run[0]].label.style != self._last.style:
            return run
        after = self._next_number(run[-1])
        if after == expected:
            return run
        is_asked = asks(self._lines[run[expected - 1]].text) and not asks(self._lines[run[0]].text)
        return run[: expected - 1] if is_asked or (self._state == "asking" and after in (1, len(run) + 1)) else run

    def _is_list(self, run: Sequence[int]) -> bool:
        """Return whether lines that count up from 1 are something other than questions."""
        items = [self._lines[place] for place in run]
        if len(items) > _LONGEST_LIST:
            return False
        are_asked = sum(asks(line.text) for line in items) * 2 > len(items)
        after = self._next_number(run[-1])
        anchor = self._next_anchor(run[-1])
        anchor_role = anchor.role if anchor else None
        goes_on = bool(self._last.value) and after == self._last.value + 1
        above = self._lines[max(0, run[0] - 3) : run[0]]
        if are_asked and len(run) > 2 and run[-1] - run[0] >= _LINES_OF_A_CHOICE * (len(run) - 1):
            return False  # Options without letters stand between these questions.
        if self._state == "asking":
            is_other_style = items[0].label.style != self._last.style
            return (
                goes_on
                or (is_other_style and not (are_asked and self._last.is_named))
                or (not are_asked and (anchor_role in ("option", "key") or after in (0, 1)))
            )
        if self._state == "explaining":
            return not are_asked
        is_introduced = any(INSTRUCTIONS.match(line.text) or LEAD_IN.match(line.text) for line in above)
        if is_introduced and after == 1 and not any(line.text.endswith("?") for line in items):
            return anchor_role not in ("option", "key")
        if are_asked or any(_names_kind(line.text) for line in above[-1:]):
            return False
        if anchor_role == "option":
            is_last_asked = anchor is self._lines[run[-1] + 1] and ends_open(items[-1].text)
            if is_last_asked and (not above or above[-1].role):
                return False  # Nothing stands above these lines to which they could belong.
            return after != len(run) + 1
        follows_question = bool(above) and not above[-1].role and ends_open(above[-1].text)
        if anchor and anchor.label.kind == "key":
            return follows_question or self._is_keyed(run)
        return goes_on or (after == 1 and not self._last.value) or (follows_question and above[-1].text.endswith("?"))

    def _take_list(self, run: Sequence[int]) -> None:
        above = self._lines[max(0, run[0] - 3) : run[0]]
        items = [self._lines[place] for place in run]
        if self._are_options(run):
            for line in self._lines[run[0] : run[-1] + 1]:
                line.role = "option"
            return
        is_instruction = self._state == "between" and any(INSTRUCTIONS.match(line.text) for line in above)
        for line in items:
            line.drop_label()
            if is_instruction:
                line.role = "heading"

    def _are_options(self, run: Sequence[int]) -> bool:
        if not run[0] or len(run) > MAX_OPTIONS or self._state == "explaining":
            return False
        above = self._lines[run[0] - 1]
        is_asked = ends_open(above.text) or self._is_keyed(run)
        if self._state == "between" and (above.role or not is_asked or INSTRUCTIONS.match(above.text)):
            return False
        anchor = self._next_anchor(run[-1])
        below = self._lines[run[-1] + 1 : run[-1] + 2]
        if anchor and anchor.role == "option" and (self._state == "asking" or not above.text.endswith("?")):
            return False
        if self._state == "between":
            return not (below and below[0].role == "option")
        if above.text.endswith(":") and below and below[0].only_announces_question:
            return False
        is_asked_below = below and not below[0].role and not below[0].block.label and asks(below[0].text)
        return not is_asked_below and not any(asks(self._lines[place].text) for place in run[:1])

    def _is_keyed(self, run: Sequence[int]) -> bool:
        """Return whether a line stands above these, and a key below them names one by a letter or by its text."""
        below = self._lines[run[-1] + 1 : run[-1] + 3]
        if not run[0] or self._lines[run[0] - 1].role or not below or below[0].label.kind != "key":
            return False
        named = below[0].text or below[-1].whole
        return len(run) > 2 and (is_letter_key(named) or any(self._lines[place].text == named for place in run))

    def _is_question(self, place: int) -> bool:
        line = self._lines[place]
        label = line.label
        if label.is_named:
            is_next = bool(label.value) and (self._last.is_named or label.value == self._last.value + 1)
            begins_anew = label.value == 1 and not line.text and self._next_number(place) == 2
            return is_next or begins_anew or self._state != "asking" or not self._last.value
        step = label.value - self._last.value
        if step == 1 and self._last.value and label.style == self._last.style:
            return True
        if DATE.match(line.text) and label.style == "1." and (step != 1 or self._state == "asking"):
            return False
        anchor = self._next_anchor(place)
        is_answered = bool(anchor and anchor.role in ("option", "key"))
        if self._state == "asking":
            if label.style == "1" or (self._last.is_named and is_answered and not self._lines[place - 1].text):
                return False
            return (label.style == self._last.style and 0 <= step <= 3) or (
                (label.value == 1 or step == 1) and self._next_number(place) != self._last.value + 1
            )
        if label.style in ("1", "(1)") or self._named > 1:
            return is_answered or asks(line.text)
        return is_answered or asks(line.text) or label.value == 1 or (self._state == "between" and 0 <= step <= 3)

    def _next_anchor(self, place: int) -> Line | None:
        """Return the next line that has a number, or is an option, a key or a heading."""
        below = self._lines[place + 1 : place + 60]
        return next(
            (line for line in below if line.role not in (None, "left_out") or line.label.kind == "number"), None
        )

    def _next_number(self, place: int) -> int:
        below = self._lines[place + 1 : place + _LOOK_AHEAD]
        return next((line.label.value for line in below if line.label.kind == "number" and not line.role), 0)

"""The fields of one question. Every keystroke is passed on as the whole entry."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from string import ascii_uppercase

from nicegui import ui

from engine.questions.draft import Entry
from engine.questions.question import MAX_ACCEPTED, MAX_OPTIONS, Question, tidy
from ui.i18n import Translator
from ui.questions.listing import TO_MEND
from ui.widgets.forms import BUTTONS, ROW, action, box, field, hooked, icon_action, take_focus
from ui.widgets.text import FINE_PRINT

_USUAL_OPTIONS = 4
_MOST_FIELDS = 40
_MARK = "border-2 border-muted/70 text-muted/50 aria-pressed:border-good aria-pressed:bg-good aria-pressed:text-sheet"


@dataclass
class _Answer:
    text: str = ""
    is_right: bool = False


class QuestionForm:
    def __init__(self, t: Translator, entry: Entry, save: Callable[[Entry], None]) -> None:
        self._t, self._entry, self._save = t, entry, save
        question = entry.question
        self._text, self._explanation, self._is_typed = question.text, question.explanation, bool(question.accept)
        aside = entry.set_aside or Question("")
        choice = question if question.options else aside
        self._accepted = [_Answer(text) for text in question.accept or aside.accept] or [_Answer()]
        self._options = [_Answer(text, place in choice.correct) for place, text in enumerate(choice.options)]
        self._options += [_Answer() for _ in range(0 if self._options else _USUAL_OPTIONS)]

        self.first_field = field(
            t("questions.question"), self._text, partial(self._set, self, "_text"), "question-text"
        )
        self._answers = box("flex flex-col gap-2")
        field(t("questions.explanation"), self._explanation, partial(self._set, self, "_explanation"), "explanation")
        self._fault = box(f"{ROW} empty:!hidden").props("role=status")  # last, so that it shifts no field
        self._show_answers()
        self._show_fault(is_blank=question == Question(""))

    def _show_answers(self, focused: object = None) -> None:
        t, answers = self._t, self._accepted if self._is_typed else self._options
        with self._answers.clear():
            with box(BUTTONS):
                for is_typed, key in ((False, "questions.choice"), (True, "questions.typed")):
                    kind = action(t(key), partial(self._choose_kind, is_typed), key.replace("questions.", "kind-"))
                    kind.props["aria-pressed"] = str(is_typed == self._is_typed).lower()
                    if focused is is_typed:
                        take_focus(kind)
            ui.label(t("questions.accept_how" if self._is_typed else "questions.mark_how")).classes(FINE_PRINT)
            for place, answer in enumerate(answers[:_MOST_FIELDS]):
                self._show_answer(place, answer, is_focused=answer is focused)
            if len(answers) < (MAX_ACCEPTED if self._is_typed else MAX_OPTIONS):
                add = action(t("questions.add_answer"), partial(self._add, answers), "add-answer", "quiet", "add")
                add.classes("self-start")

    def _show_answer(self, place: int, answer: _Answer, *, is_focused: bool) -> None:
        t, letter = self._t, ascii_uppercase[place % 26]
        with box("flex items-center gap-1.5"):
            if not self._is_typed:
                mark = icon_action(
                    "right",
                    t("questions.is_right", letter=letter),
                    lambda: self._mark(answer, mark),
                    f"right-{place}",
                    "own",
                )
                mark.classes(_MARK)
                mark.props["aria-pressed"] = str(answer.is_right).lower()
            label = t("questions.accepted") if self._is_typed else t("questions.option", letter=letter)
            text = field(label, answer.text, partial(self._set, answer, "text"), f"answer-{place}")
            icon_action("close", t("questions.remove_answer"), partial(self._remove, place), f"remove-{place}", "quiet")
        if is_focused:
            take_focus(text)

    def _show_fault(self, *, is_blank: bool = False) -> None:
        with self._fault.clear():
            if (problem := self._entry.problem) and not is_blank:
                hooked(ui.label(self._t.problem(problem)).classes(f"{TO_MEND} grow basis-60"), "fault")
            if self._entry.doubt and not self._entry.question.fault:
                action(self._t("questions.is_fine"), self._trust, "is-fine")

    def _set(self, holder: object, name: str, text: str) -> None:
        setattr(holder, name, text)
        self._changed()

    def _mark(self, answer: _Answer, mark: ui.button) -> None:
        answer.is_right = not answer.is_right
        mark.props["aria-pressed"] = str(answer.is_right).lower()
        self._changed()

    def _choose_kind(self, is_typed: bool) -> None:
        """The right answers go along, and the other kind's fields keep their text."""
        if is_typed and not any(each.text for each in self._accepted):
            self._accepted = [_Answer(each.text) for each in self._options if each.is_right] or [_Answer()]
        if not is_typed and not any(each.text for each in self._options):
            self._options[0] = _Answer(self._accepted[0].text, bool(self._accepted[0].text))
        self._is_typed = is_typed
        self._show_answers(is_typed)
        self._changed()

    def _add(self, answers: list[_Answer]) -> None:
        answers.append(_Answer())
        self._show_answers(answers[-1])

    def _remove(self, place: int) -> None:
        answers = self._accepted if self._is_typed else self._options
        answers[:] = answers[:place] + answers[place + 1 :] or [_Answer()]
        self._show_answers(answers[max(0, place - 1)])
        self._changed()

    def _trust(self) -> None:
        self._entry = replace(self._entry, doubt=None)
        self._changed()

    def _changed(self) -> None:
        filled = [(text, each.is_right) for each in self._options if (text := tidy(each.text))]
        correct = tuple(place for place, (_, is_right) in enumerate(filled) if is_right)
        choice = Question("", tuple(text for text, _ in filled), correct)
        typed = Question("", accept=tuple(filter(None, (tidy(each.text) for each in self._accepted))))
        shown, other = (typed, choice) if self._is_typed else (choice, typed)
        question = replace(shown, text=tidy(self._text), explanation=tidy(self._explanation))
        has_more = set(other.options + other.accept) - set(shown.options + shown.accept)
        self._entry = replace(self._entry.edited(question), set_aside=other if has_more else None)
        self._show_fault()
        self._save(self._entry)

"""A workbook's cell as Excel shows it."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction
from typing import Any

from babel.dates import format_datetime
from babel.numbers import format_decimal
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.styles.numbers import FORMAT_DATE_XLSX14

from engine.core.problem import Problem

_LONGEST_FORMAT = 255  # Excel's own limit
_CURRENCY = re.compile(r"\[\$([^\]-]*)[^\]]*\]")
_UNSEEN = re.compile(r"\[[^\]]*\]|[_*].")  # colours, conditions and padding
_LITERAL = re.compile(r'"([^"]*)"|\\(.)')
_DIGITS = re.compile(r"[#0?][#0?,]*(?:\.[#0?]+)?(?:E[+-]0+)?%?")
_FRACTION = re.compile(r"([#0?]+ +)?[#0?]+ */ *([1-9]\d*|[#0?]+)")
_DATE_PART = re.compile(r"am/pm|y+|m+|d+|h+|s+", re.I)
_RAISED = {
    "superscript": str.maketrans("0123456789+-=()nxo", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿˣ°"),
    "subscript": str.maketrans("0123456789+-=()nx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₙₓ"),
}


def shown(value: Any, number_format: str) -> str:
    if isinstance(value, CellRichText):
        return "".join(map(_run, value))
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(Decimal(f"{value:.15g}"), number_format[:_LONGEST_FORMAT])
    if isinstance(value, timedelta):
        hours, seconds = divmod(round(value.total_seconds()), 3600)
        return f"{hours}:{seconds // 60:02}" + (f":{seconds % 60:02}" if "s" in number_format else "")
    if isinstance(value, date | time):
        return _moment(value, number_format[:_LONGEST_FORMAT])
    return str(value)


def doubt_about(value: Any, number_format: str, text: str) -> Problem | None:
    """Typing 1/2 gives a date without a year, or without a day."""
    if isinstance(value, date):
        parts = {part[0] for part in _DATE_PART.findall(_without_literals(number_format).lower())}
        if not parts >= set("dmy") and parts & set("dy"):
            return Problem("made_a_date", text=text)
    return None


def _run(run: str | TextBlock) -> str:
    """Without its height, 5² would read 52."""
    if isinstance(run, str):
        return run
    return run.text.translate(_RAISED.get(run.font.vertAlign or "", {}))


def _number(value: Decimal, number_format: str) -> str:
    sections = number_format.split(";")
    has_own_sign = value < 0 and len(sections) > 1
    pattern = _UNSEEN.sub("", _CURRENCY.sub(r'"\1"', sections[has_own_sign]))
    masked = _LITERAL.sub(lambda literal: " " * len(literal[0]), pattern)
    if fraction := _FRACTION.search(masked):
        place, digits = fraction, _fraction(abs(value), is_mixed=bool(fraction[1]), below=fraction[2])
    elif decimal := _DIGITS.search(masked):
        with localcontext(rounding=ROUND_HALF_UP, prec=700):
            place, digits = decimal, format_decimal(abs(value), decimal[0].replace("?", "#"), locale="en")
    elif general := re.search("general", masked, re.I):
        place, digits = general, f"{abs(value):f}"
    else:
        return f"{value:f}"
    before, after = (_LITERAL.sub(r"\1\2", part) for part in (pattern[: place.start()], pattern[place.end() :]))
    if "%" in masked and "%" not in place[0] and not fraction:  # as in “0 %”
        return _number(value * 100, number_format.replace("%", '"%"'))
    return f"{'-' if value < 0 and not has_own_sign else ''}{before}{digits}{after}"


def _fraction(value: Decimal, *, is_mixed: bool, below: str) -> str:
    if below[0] in "#0?":
        above, denominator = Fraction(value).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    else:
        above, denominator = round(value * int(below)), int(below)
    whole, above = divmod(above, denominator) if is_mixed else (0, above)
    return f"{whole or ''} {above}/{denominator}".strip() if above else str(whole)


def _moment(value: date | time, number_format: str) -> str:
    if isinstance(value, time):
        value = datetime.combine(date(1900, 1, 1), value)
    if number_format == FORMAT_DATE_XLSX14:  # stands for the order of the reader's own country
        number_format = "yyyy-mm-dd"
    pattern = _LITERAL.sub(r"\1\2", _UNSEEN.sub("", number_format.split(";")[0]))

    def written(part: re.Match[str]) -> str:
        code = part[0].lower()
        is_minute = code[0] == "m" and ":" in pattern[max(0, part.start() - 1) : part.end() + 1]
        if code == "am/pm":
            code = "a"
        elif code[0] == "d" and len(code) > 2:
            code = "E" * len(code)
        elif (code[0] == "m" and not is_minute) or (code[0] == "h" and "am/pm" not in pattern.lower()):
            code = code.upper()
        return format_datetime(value, code[: 4 if code[0] in "yME" else 2], locale="en")

    return _DATE_PART.sub(written, pattern)


def _without_literals(number_format: str) -> str:
    return _LITERAL.sub("", _UNSEEN.sub("", number_format[:_LONGEST_FORMAT]))

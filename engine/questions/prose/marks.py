"""Keys that are marked on the options themselves: by a tick, a star, bold type or a colour."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.questions.paper import Block
from engine.questions.prose.labels import BOLD_LABEL, TICKS, is_ticked, parse
from engine.questions.prose.lines import letters_of
from engine.questions.prose.sketches import Sketch
from engine.questions.prose.texts import line_of
from engine.questions.prose.verdicts import read_verdicts
from engine.questions.rich_text import Style, share_in, sliced, stripped, unstyled, without_style

_RIGHT = (
    r"correct(?: answer)?|right answer|ans(?:wer)?|(?:jawaban )?benar|jawaban|kunci(?: jawaban)?|"
    r"richtig(?:e (?:antwort|option))?|korrekt"
)
_SURE_TICKS = TICKS.replace("√", "")
_TICK = re.compile(
    rf"(?:[(\[]?[{_SURE_TICKS}]\ufe0f?[)\]]?(?: ?\(?(?:{_RIGHT})\)?)?|[(\[](?:{_RIGHT}|√)!?[)\]]|(?:<+-+|<=+|←"
    rf"|-+>|→|(?<= )[-–—]) ?(?:{_RIGHT})|(?<= )(?-i:Most Voted))$",
    re.I,
)
_TICK_IN_FRONT = re.compile(rf"[{_SURE_TICKS}]\ufe0f?")
_EMPTY_BOX = re.compile("☐$")
_CROSS_IN_FRONT = re.compile(r"[❌✗✘]\ufe0f?")
_CROSS = re.compile(r"(?:[❌✗✘]\ufe0f?|\((?:incorrect|wrong|salah|falsch)\)|(?<=\s)\((?-i:FALSE)\))$", re.I)
# These signs may also be a part of an option, so they count only if the whole paper uses them.
_SIGNS = {
    "star": re.compile(r"^\*{1,2}(?=[^*]+$)|(?<=[^*])\(?\*{1,3}\)?$"),
    "sign_R": re.compile(r"(?<=[\w.!)\"“”']{2} )R$|(?<=^\w )R$"),
    "sign_word": re.compile(r"(?<=\S )(?:CORRECT|RICHTIG|BENAR)$"),
    "sign": re.compile(r"(?<=\s)(?:[(\[][xXrRvV][)\]]|X|√|<-+|←|<<+)$"),
}
# Any other sign or short tag is a mark too, if it stands on one option of most questions.
_OWN_SIGN = re.compile(
    r"^(?![+>]\W*\d)(?:[+#=!>@^]{1,3}|[⭐👉➡●]\ufe0f?)(?= ?[^\W_])|(?<=\w)==$"
    r"|^[xX](?= [A-ZÄÖÜ][a-zäöü])"
    r"|(?<=\S )(?:[+#!=@⭐👈⬅]{1,3}\ufe0f?|x|[(\[][^\W\d]{1,8}[)\]])$"
)
_ASKS = re.compile(r"\?|___|(?:\.\.\.|…)\W*$")
_ASKS_FOR_FALSE = re.compile(
    r"\b(?:is (?:false|wrong|incorrect|not (?:true|correct))|ist (?:falsch|nicht (?:richtig|korrekt))"
    r"|trifft nicht zu|yang (?:salah|tidak (?:benar|tepat))|except|kecuali)\b",
    re.I,
)
_OWN = "sign "
CAPITALS = "capitals"
_FEWEST_OWN_MARKS = 4
_FEWEST_OF_A_COLOUR = 3
_FEWEST_LISTS = 3
_TICK_BEFORE_REASON = re.compile(rf"(?<=\S) ?(?:[(\[](?:{_RIGHT})[)\]]|[{_SURE_TICKS}]\ufe0f?) ?[-–—:] (?=\S)", re.I)
_TITLE = re.compile(r".*[^)\]]:")  # With a bracket before its colon, as in "def f():", a line is code.
_DASH = re.compile(r" [-–—] ")
_SIGN_OF_WRONG = re.compile(r"(?<=\s)[(\[][fF ][)\]]$")
_STYLES = {"bold": Style.BOLD, "underlined": Style.UNDERLINED, "italic": Style.ITALIC}
_ANY_COLOUR = "colour"
_LEAST_SHARE = 0.6
_SHARE_OF_OWN_MARKS = 0.8


@dataclass(slots=True)
class Marked:
    """A question's options without their marks, and what the marks say."""

    options: list[str]
    right: tuple[int, ...] = ()
    way: str = ""  # How the right options are marked, such as "tick" or "bold".
    is_unsure: bool = False  # Whether something else in the question or the paper speaks against these marks.
    is_one_too_many: bool = False  # Whether several options are marked, in a paper that otherwise marks one.
    crossed: set[int] = field(default_factory=set)  # The options that say that they are wrong.
    reason: str = ""  # What a right option says about why it is right.
    apart: dict[str, tuple[int, ...]] = field(default_factory=dict)  # The options that each way sets apart.


def read_marks(sketches: Sequence[Sketch]) -> list[Marked]:
    """Return what is marked in each question. A style or a sign counts if it sets options apart in most questions."""
    marks = [_marked(sketch.options) for sketch in sketches]
    choices = [(each, sketch) for each, sketch in zip(marks, sketches, strict=True) if len(each.options) > 1]
    _follow_verdicts([(each, sketch) for each, sketch in choices if not sketch.keys])
    keyless = [each for each, sketch in choices if not sketch.keys]
    ways = _ways_of_paper([each for each, _ in choices], keyless)
    several = sum(len(each.apart.get(ways[0], ())) > 1 for each in marks) if ways else 0
    for each in marks:
        if not each.right:
            _follow(each, ways, is_several_usual=several * 4 > len(choices) and several > 1)
    _doubt_conflicts(choices, ways)
    _doubt_mere_lists(list(zip(marks, sketches, strict=True)))
    unlettered = [
        each
        for each, sketch in choices
        if each.right and not sketch.keys and parse(sketch.options[0][0].label).kind in ("none", "bullet")
    ]
    _doubt_titles(unlettered)
    _doubt_same_places(unlettered)
    return marks


def without_giveaways(marked: Marked, correct: Sequence[int]) -> list[str]:
    """Return the options without a style that all of them have, or that only the right ones have."""
    options = marked.options
    if marked.way == CAPITALS:
        return list(map(in_capitals, options))
    for way, style in _STYLES.items():
        is_on_all = style == Style.BOLD and all(share_in(option, style) > 0.95 for option in options if option)
        having = {place for place, option in enumerate(options) if style.value in option}
        is_mark = way == marked.way and all(share_in(options[place], style) > 0.5 for place in marked.right)
        if is_on_all or is_mark or (having and having <= set(correct)):
            options = [without_style(option, style) for option in options]
    return options


def is_in_capitals(text: str) -> bool:
    return text.replace("ß", "").isupper() and bool(re.search(r"[^\W\d]{2}", text))


def in_capitals(option: str) -> str:
    """Return an option that looks like the right one, which is in capitals. A formula would change its meaning."""
    return option if "$" in option else option.upper()


def _follow_verdicts(choices: Sequence[tuple[Marked, Sketch]]) -> None:
    verdicts = read_verdicts([list(map(line_of, sketch.options)) for _, sketch in choices])
    for (marked, _), judged in zip(choices, verdicts, strict=True):
        if judged:
            marked.options, marked.right, marked.reason = judged
            marked.way = "verdict"


def _cut_reasons(marked: Marked) -> list[int]:
    """Return the options that have a tick before a reason. Reasons give the key away, so all are cut off."""
    ticks = [_TICK_BEFORE_REASON.search(unstyled(option[:1000])) for option in marked.options]
    for place, (option, tick) in enumerate(zip(marked.options, ticks, strict=True) if any(ticks) else ()):
        if end := tick or _DASH.search(unstyled(option)):
            marked.options[place] = stripped(sliced(option, 0, end.start()))
            marked.reason = sliced(option, end.end()) if tick else marked.reason
    return [place for place, tick in enumerate(ticks) if tick]


def _marked(options: Sequence[Sequence[Block]]) -> Marked:
    marked = Marked([line_of(blocks) for blocks in options])
    explained = _cut_reasons(marked)
    has_boxes_behind = all(unstyled(option).endswith(tuple("☐☑☒")) for option in marked.options)
    ticked = []
    for place, blocks in enumerate(options):
        text = marked.options[place]
        text = _without(text, _EMPTY_BOX) if has_boxes_behind else text
        bare = _without(_without(text, _TICK), _TICK_IN_FRONT, at_start=True)
        if is_ticked(blocks[0].label) or bare != text or place in explained:
            ticked.append(place)
        marked.options[place] = _without(_without(bare, _CROSS), _CROSS_IN_FRONT, at_start=True)
        if marked.options[place] != bare:
            marked.crossed.add(place)
    starred = [parse(blocks[0].label).kind == "letter" and "*" in blocks[0].label for blocks in options]
    are_bullets = all(starred) or (len(options) > 1 and all(blocks[0].label in set(TICKS) for blocks in options))
    if ticked and not are_bullets:
        marked.right = tuple(ticked)
        marked.way = "tick"
    ways = [_ways(text, blocks) for text, blocks in zip(marked.options, options, strict=True)]
    has_opposite_word = any(unstyled(text).endswith(("WRONG", "FALSCH", "SALAH")) for text in marked.options)
    for way in set[str]().union(*ways) - ({"sign_word"} if has_opposite_word else set()):
        places = tuple(place for place, own in enumerate(ways) if way in own)
        if len(places) < len(options):
            marked.apart[way] = places
    colours = [frozenset().union(*(block.colours for block in blocks)) - {BOLD_LABEL} for blocks in options]
    shared = frozenset.intersection(*colours) if colours else frozenset()
    coloured = tuple(place for place, own in enumerate(colours) if own - shared)
    if 0 < len(coloured) < len(options):
        marked.apart[_ANY_COLOUR] = coloured
    elif len(options) > 2 and len(set(colours)) == 2:
        odd = tuple(place for place, own in enumerate(colours) if colours.count(own) == 1)
        marked.apart |= {_ANY_COLOUR: odd} if odd else {}
    return marked


def _ways(text: str, blocks: Sequence[Block]) -> set[str]:
    letters = unstyled(text[:1000])
    ways = {way for way, style in _STYLES.items() if share_in(text, style) > 0.5}
    ways |= {way for way, sign in _SIGNS.items() if sign.search(letters)}
    ways |= {_OWN + sign[0] for sign in _OWN_SIGN.finditer(letters)}
    if is_in_capitals(letters):
        ways.add(CAPITALS)
    colours = {colour for block in blocks for colour in block.colours}
    ways |= {colour if colour == BOLD_LABEL else f"{_ANY_COLOUR} {colour}" for colour in colours}
    if blocks[0].label in ("*", "+"):
        ways.add("bullet")
    return ways


def _ways_of_paper(choices: Sequence[Marked], keyless: Sequence[Marked]) -> list[str]:
    """Return the ways of marking that the paper uses throughout, with the most regular one first."""
    single = Counter(way for each in choices for way, places in each.apart.items() if len(places) == 1)
    used = Counter(way for each in choices for way in each.apart)
    starred = sum(each.way == "tick" for each in choices)
    ways = []
    for way, count in used.items():
        if way in _SIGNS and len(keyless) * 2 < len(choices):
            continue
        if way == CAPITALS or way.startswith(_OWN):
            is_throughout = single[way] >= max(_FEWEST_OWN_MARKS, _SHARE_OF_OWN_MARKS * len(choices))
            does_move = len({each.apart[way] for each in choices if way in each.apart}) > 1
            ways += [way] if is_throughout and does_move and len(keyless) * 2 > len(choices) else []
            continue
        if way == "sign_R" and count >= _LEAST_SHARE * len(keyless):
            ways.append(way)
            continue
        if way == BOLD_LABEL and len({each.apart[way] for each in choices if way in each.apart}) == 1:
            continue  # Always the same letter is bold, so the question's type has only run on.
        all_but_one = sum(len(each.apart.get(way, ())) == len(each.options) - 1 > 1 for each in choices)
        is_usual = count + (starred if way == "star" else 0) >= _LEAST_SHARE * len(choices)
        is_enough = count > 1 or way in ("star", "bold") or way.startswith(_ANY_COLOUR)
        is_unfinished_key = (_is_one_colour(way) or way == "bold") and _marks_some_keys(way, keyless)
        if (is_usual or is_unfinished_key) and is_enough and all_but_one * 2 <= count:
            ways.append(way)
    return sorted(ways, key=lambda way: (-single[way], way))


def _marks_some_keys(way: str, keyless: Sequence[Marked]) -> bool:
    """Return whether a way of marking picks one option, and not always the same, wherever it is used."""
    picked = [each.apart[way] for each in keyless if way in each.apart and not each.right]
    return len(picked) >= _FEWEST_OWN_MARKS and len(set(picked)) > 1 and all(len(places) == 1 for places in picked)


def _follow(marked: Marked, ways: Sequence[str], is_several_usual: bool) -> None:
    used = [way for way in ways if way in marked.apart]
    if not used:
        return
    has_usual_colour = any(map(_is_one_colour, used))
    way = next(way for way in used if way != _ANY_COLOUR or not has_usual_colour)
    marked.way = re.split("[ _]", way)[0]
    marked.right = marked.apart[way]
    marked.is_one_too_many = len(marked.right) > 1 and not is_several_usual
    if way == "sign":
        marked.options = [_without(option, _SIGN_OF_WRONG) for option in marked.options]
    agreeing = (each for each in used if marked.apart[each] == marked.right)
    for sign in [_SIGNS.get(each, _OWN_SIGN) for each in agreeing if each in _SIGNS or each.startswith(_OWN)]:
        for place in marked.right:
            marked.options[place] = _without(_without(marked.options[place], sign, at_start=True), sign)


def _doubt_conflicts(choices: Sequence[tuple[Marked, Sketch]], ways: Sequence[str]) -> None:
    """Doubt marks that another mark contradicts, and those that are made in a way that the paper hardly uses."""
    keyed = sum(bool(each.right or sketch.keys) for each, sketch in choices)
    ticked = sum(each.way == "tick" for each, _ in choices)
    is_tick_foreign = ticked == 1 and keyed > _FEWEST_OWN_MARKS
    colours = Counter(way for each, _ in choices for way, places in each.apart.items() if places == each.right)
    has_usual_colour = any(map(_is_one_colour, ways))
    for each, sketch in choices:
        if not each.right:
            continue
        agreeing = [way for way, places in each.apart.items() if places == each.right]
        if each.way == "tick":
            is_foreign = is_tick_foreign and not set(agreeing) & set(ways)
        else:
            is_rare = all(colours[way] < _FEWEST_OF_A_COLOUR for way in agreeing if _is_one_colour(way))
            is_foreign = has_usual_colour and is_rare and set(agreeing) & set(ways) == {_ANY_COLOUR}
        each.is_unsure = (
            is_foreign or _is_contradicted(each, ways) or _has_half_tick(sketch) or _may_judge_statements(each, sketch)
        )


def _may_judge_statements(marked: Marked, sketch: Sketch) -> bool:
    """Return whether all options but one are called true, below a question that asks for the false one."""
    is_all_but_one = len(marked.right) == len(marked.options) - 1 > 1
    return is_all_but_one and marked.way in ("tick", "verdict") and bool(_ASKS_FOR_FALSE.search(sketch.asked))


def _has_half_tick(sketch: Sketch) -> bool:
    """Return whether one option has a tick in brackets and another a plain one, which says that it is partly right."""
    ends = [letters_of(option[-1]).replace("\ufe0f", "") for option in sketch.options]
    has_enclosed = any(end.endswith(f"({tick})") for end in ends for tick in _SURE_TICKS)
    return has_enclosed and any(end.endswith(tuple(_SURE_TICKS)) for end in ends)


def _doubt_mere_lists(questions: Sequence[tuple[Marked, Sketch]]) -> None:
    """Doubt marks in lists without letters, where most of the paper has no key. Notes have bold items and ticks too."""
    lists = [
        (each, sketch)
        for each, sketch in questions
        if each.right and not sketch.keys and not _offers_choice(each, sketch)
    ]
    keyed = sum(bool(sketch.keys) or 0 < len(each.right) < len(each.options) for each, sketch in questions)
    if 2 * keyed >= len(questions) or len(questions) < _FEWEST_OWN_MARKS:
        return
    asked = {sketch for _, sketch in lists if any(_ASKS.search(letters_of(block)) for block in sketch.text[:40])}
    for each, sketch in lists:
        each.is_unsure |= sketch not in asked or (len(asked) < 2 and each.way != "tick")


def _doubt_titles(lists: Sequence[Marked]) -> None:
    """Doubt a mark on a title such as "Food:", or among the lines of a program, of which one is a lone brace."""
    for each in lists:
        is_title = any(_TITLE.fullmatch(unstyled(each.options[place][:200])) for place in each.right)
        each.is_unsure |= is_title or ("{" in each.options and each.way != "tick")


def _doubt_same_places(lists: Sequence[Marked]) -> None:
    """Doubt a mark on every list's first or last item, which more likely shows a table's head or its sum."""
    are_first = all(each.right == (0,) for each in lists)
    are_last = all(each.right == (len(each.options) - 1,) for each in lists)
    if len(lists) < _FEWEST_LISTS or not (are_first or are_last):
        return
    # A teacher may always put the right option first, but then her questions have equally many.
    usual, count = Counter(len(each.options) for each in lists).most_common(1)[0]
    is_regular = usual > 2 and count >= _LEAST_SHARE * len(lists)
    for each in lists:
        each.is_unsure |= not is_regular and each.way != "tick"


def _offers_choice(marked: Marked, sketch: Sketch) -> bool:
    """Return whether options have letters, or stand below a number and have boxes of which some are empty."""
    kinds = {parse(option[0].label).kind for option in sketch.options}
    return kinds == {"letter"} or (kinds == {"box"} and bool(sketch.number) and len(marked.right) < len(marked.options))


def _is_contradicted(marked: Marked, ways: Sequence[str]) -> bool:
    right = set(marked.right)
    wrong = set(range(len(marked.options))) - right
    for way, places in marked.apart.items():
        others = set(places) - right - marked.crossed
        is_on_wrong_ones = others == wrong - marked.crossed and (len(wrong) > 1 or way not in ways)
        is_loud = way in ways or way in ("bold", "star", _ANY_COLOUR)
        if others and is_loud and not is_on_wrong_ones:
            return True
    return bool(right & marked.crossed)


def _is_one_colour(way: str) -> bool:
    return way.startswith(f"{_ANY_COLOUR} ")


def _without(text: str, mark: re.Pattern[str], *, at_start: bool = False) -> str:
    """Return an option without a mark at its end or its start. An option that is nothing else keeps it."""
    letters = unstyled(text)
    found = mark.match(letters[:1000]) if at_start else mark.search(letters, max(0, len(letters) - 40))
    if not found:
        return text
    return stripped(sliced(text, found.end()) if at_start else sliced(text, 0, found.start())) or text

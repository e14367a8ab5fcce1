"""Descriptions of HTML and SVG. They never change, so views can be cached and shared between screens."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from html import escape
from typing import Any, TypeVar, cast

View = TypeVar("View", bound=Callable[..., Any])

_VOID = {"br", "img", "input", "link", "meta"}


class Do:
    """What a control asks for: `Do("move", 2)` calls `on_move(2)` of the open dialog, or else of the page."""

    __slots__ = ("arguments", "name")

    def __init__(self, name: str, *arguments: object) -> None:
        self.name, self.arguments = name, arguments


@dataclass(frozen=True, slots=True, eq=False)
class Tag:
    name: str
    attributes: Mapping[str, Any]
    children: tuple["Tag | str", ...]
    on: Mapping[str, Do]
    kind: object  # an element is reused only for a tag of its kind, so a late click cannot reach another control


Child = Tag | str | None | Iterable["Child"]


def tag(
    name: str,
    classes: str = "",
    /,
    *children: Child,
    key: object = None,
    on: Mapping[str, Do] | None = None,
    **attributes: Any,
) -> Tag:
    """`data_seat=1` becomes `data-seat="1"`. What is None drops out, as does an attribute that is False.

    A `key` or test id tells an element from its siblings when they come, go or change places.
    """
    kept = {"class": classes} if classes else {}
    for attribute, value in attributes.items():
        if value is not None and value is not False:
            kept[attribute.replace("_", "-")] = value if isinstance(value, str) else _spelled(value)
    intents = [(event, intent.name) for event, intent in on.items()] if on else ()
    nodes = tuple(_flattened(children))
    is_text = len(nodes) == 1 and isinstance(nodes[0], str)
    kind = name, key, kept.get("data-testid"), "innerHTML" in kept, is_text, *intents
    return Tag(name, kept, nodes, on or {}, kind)


def flat(name: str, classes: str = "", /, *children: Child, **attributes: Any) -> Tag:
    """Like `tag`, but the children travel as escaped markup in one element. They cannot take events."""
    return tag(name, classes, innerHTML="".join(map(markup, _flattened(children))), **attributes)


def markup(node: Tag | str) -> str:
    if isinstance(node, str):
        return escape(node, quote=False)
    attributes = dict(node.attributes)
    inner = attributes.pop("innerHTML", "") + "".join(map(markup, node.children))
    opening = node.name + "".join(f' {name}="{escape(str(value))}"' for name, value in attributes.items())
    return f"<{opening}>" if node.name in _VOID else f"<{opening}>{inner}</{node.name}>"


def cached(view: View) -> View:
    """Equal arguments then give the very same tag, which a redraw skips without looking inside."""
    return cast(View, lru_cache(maxsize=1024)(view))


def _spelled(value: object) -> Any:
    if isinstance(value, float):
        return f"{round(value, 2):g}"
    return value if value is True else str(value)


def _flattened(children: Iterable[Child]) -> list[Tag | str]:
    nodes: list[Tag | str] = []
    for child in children:
        if isinstance(child, (Tag, str)):
            nodes.append(child)
        elif child is not None:
            nodes += _flattened(child)
    return nodes

"""Keeps NiceGUI elements in step with a tree of tags, sending only the elements that differ."""

from collections.abc import Callable, Iterator
from functools import partial
from html import unescape
from typing import Any

from nicegui import ui
from nicegui.events import GenericEventArguments

from ui.view.tags import Do, Tag, tag

Dispatch = Callable[[Do, Any], None]


class Node(ui.element):
    def __init__(self, wanted: Tag, dispatch: Dispatch) -> None:
        super().__init__(wanted.name)
        self._dispatch = dispatch
        self._shown = tag(wanted.name)
        self._nodes: dict[object, Node] = {}
        for event in wanted.on:
            self.on(event, partial(self._heard, event), js_handler="dicehall.relay(emit)")
        self.show(wanted)

    def show(self, wanted: Tag) -> None:
        shown, self._shown = self._shown, wanted
        if wanted is shown:
            return
        if wanted.attributes != shown.attributes:
            with self.props.suspend_updates():
                self.props.clear()
                self.props.update(wanted.attributes)  # assigned, never parsed, so users' text stays text
            self.mark(wanted.attributes.get("data-testid", ""))
            self.update()
        if wanted.children != shown.children:
            self._show_children(wanted.children)

    def _show_children(self, children: tuple[Tag | str, ...]) -> None:
        text = children[0] if children and isinstance(children[0], str) else None
        if text != self._text:
            self._text = text
            self.update()

        wanted = dict(_identified(children[text is not None :]))
        reordered = list(wanted) != list(self._nodes)
        for identity in self._nodes.keys() - wanted.keys():
            self.remove(self._nodes.pop(identity))
        for identity, child in wanted.items():
            if identity in self._nodes:
                self._nodes[identity].show(child)
            else:
                with self:
                    self._nodes[identity] = Node(child, self._dispatch)
        if reordered:
            self._nodes = {identity: self._nodes[identity] for identity in wanted}
            self.default_slot.children[:] = self._nodes.values()
            self.update()

    def _heard(self, event: str, message: GenericEventArguments) -> None:
        self._dispatch(self._shown.on[event], message.args)

    def _displayed_contents(self, *, only_visible: bool) -> list[Any]:
        """What NiceGUI's simulated user can read."""
        return [self._text, unescape(self._shown.attributes.get("innerHTML", ""))]


def _identified(children: tuple[Tag | str, ...]) -> Iterator[tuple[object, Tag]]:
    """An element is reused only for a tag of the same kind, so a late click cannot reach another control."""
    seen: dict[object, int] = {}
    for child in children:
        node = tag("span", "", child) if isinstance(child, str) else child
        intents = tuple((event, intent.name) for event, intent in node.on.items())
        kind = node.name, node.key or node.attributes.get("data-testid"), intents, "innerHTML" in node.attributes
        seen[kind] = seen.get(kind, 0) + 1
        yield (kind, seen[kind]), node

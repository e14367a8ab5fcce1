"""Keeps NiceGUI elements in step with a tree of tags, sending only the elements that differ."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from html import unescape
from itertools import chain
from typing import Any

from nicegui import ui
from nicegui.events import GenericEventArguments

from ui.view.tags import Do, Tag, tag

Dispatch = Callable[[Do, Any], None]
Children = tuple[Tag | str, ...]


class Node(ui.element):
    def __init__(self, wanted: Tag, dispatch: Dispatch) -> None:
        super().__init__(wanted.name)
        self._dispatch = dispatch
        self._shown = wanted
        self._nodes: list[Node] = []
        if testid := wanted.attributes.get("data-testid"):
            self.mark(testid)
        for event in wanted.on:
            self.on(event, partial(self._heard, event), js_handler="dicehall.relay(emit)")
        if wanted.children:
            self._rearrange(wanted.children)

    @property
    def props(self) -> Any:
        """The tag's own attributes: never copied, and never parsed, so users' text stays text."""
        return self._shown.attributes

    def show(self, wanted: Tag) -> None:
        shown, self._shown = self._shown, wanted
        if wanted.attributes != shown.attributes:
            self.update()
        may_differ = self._nodes or wanted.children != shown.children  # a child may have been redrawn by itself
        if may_differ and not self._show_in_place(wanted.children):
            self._rearrange(wanted.children)

    def find(self, part: Tag) -> "Node":
        """The element that shows the page's one tag of this kind."""
        nodes = (element for element in self.client.elements.values() if isinstance(element, Node))
        return next(node for node in nodes if node._shown.kind == part.kind)

    def _show_in_place(self, children: Children) -> bool:
        """The usual case, in which no child came, went or moved. It gives up at the first one that did."""
        if self._text is not None or len(children) != len(self._nodes):
            return False
        for node, child in zip(self._nodes, children):  # noqa: B905 (just checked, and this loop is hot)
            if child is not node._shown:
                if isinstance(child, str) or child.kind != node._shown.kind:
                    return False
                node.show(child)
        return True

    def _rearrange(self, children: Children) -> None:
        text = children[0] if len(children) == 1 and isinstance(children[0], str) else None
        tags = [tag("span", "", child) if isinstance(child, str) else child for child in children[text is not None :]]
        spare: dict[object, list[Node]] = defaultdict(list)
        for node in reversed(self._nodes):
            spare[node._shown.kind].append(node)
        with self if tags else nullcontext():  # entering a slot is slow, and most changes are to a text
            nodes = [self._node_for(child, spare[child.kind]) for child in tags]
        for node in chain.from_iterable(spare.values()):
            self.remove(node)
        if (text, nodes) != (self._text, self._nodes):
            self._text, self._nodes, self.default_slot.children[:] = text, nodes, nodes
            self.update()

    def _node_for(self, child: Tag, spare: list["Node"]) -> "Node":
        if not spare:
            return Node(child, self._dispatch)
        spare[-1].show(child)
        return spare.pop()

    def _heard(self, event: str, message: GenericEventArguments) -> None:
        self._dispatch(self._shown.on[event], message.args)

    def _to_dict(self) -> dict[str, Any]:
        described: dict[str, Any] = {"tag": self.tag, "props": self._shown.attributes}
        if self._text is not None:  # not as a text node: a browser that translates replaces those behind Vue's back
            described["props"] = {**self._shown.attributes, "textContent": self._text}
        if self._nodes:
            described["children"] = [node.id for node in self._nodes]
        if self._event_listeners:
            described["events"] = [listener.to_dict() for listener in self._event_listeners.values()]
        return described

    def _handle_delete(self) -> None:
        self._nodes.clear()  # they lead back to the page, so a closed one would have to wait for the collector
        super()._handle_delete()

    def _displayed_contents(self, *, only_visible: bool) -> list[Any]:
        """What NiceGUI's simulated user can read."""
        return [self._text, unescape(self._shown.attributes.get("innerHTML", ""))]

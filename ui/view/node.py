"""Keeps NiceGUI elements in step with a tree of tags, sending only the elements that differ."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from html import unescape
from itertools import chain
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
        self._nodes: list[Node] = []
        self.mark(wanted.attributes.get("data-testid", ""))
        for event in wanted.on:
            self.on(event, partial(self._heard, event), js_handler="dicehall.relay(emit)")
        self.show(wanted)

    def show(self, wanted: Tag) -> None:
        shown, self._shown = self._shown, wanted
        if wanted.attributes != shown.attributes:
            with self.props.suspend_updates():
                for name in shown.attributes.keys() - wanted.attributes.keys():
                    del self.props[name]
                # Assigned, never parsed, so users' text stays text.
                self.props.update(
                    {name: value for name, value in wanted.attributes.items() if shown.attributes.get(name) != value}
                )
            self.update()
        if wanted.children != shown.children:
            self._show_children(wanted.children)

    def _show_children(self, children: tuple[Tag | str, ...]) -> None:
        text = children[0] if children and isinstance(children[0], str) else None
        if text != self._text:
            self._text = text
            self.update()

        tags = [tag("span", "", child) if isinstance(child, str) else child for child in children[text is not None :]]
        if [child.kind for child in tags] != [node._shown.kind for node in self._nodes]:
            self._rearrange(tags)
        for node, child in zip(self._nodes, tags, strict=True):
            if child is not node._shown:
                node.show(child)

    def _rearrange(self, tags: list[Tag]) -> None:
        spare: dict[object, list[Node]] = defaultdict(list)
        for node in reversed(self._nodes):
            spare[node._shown.kind].append(node)
        with self:
            self._nodes = [
                spare[child.kind].pop() if spare[child.kind] else Node(child, self._dispatch) for child in tags
            ]
        for node in chain.from_iterable(spare.values()):
            self.remove(node)
        self.default_slot.children[:] = self._nodes
        self.update()

    def _heard(self, event: str, message: GenericEventArguments) -> None:
        self._dispatch(self._shown.on[event], message.args)

    def _handle_delete(self) -> None:
        self._event_listeners.clear()  # they refer back to this element, which would have to wait for the collector
        super()._handle_delete()

    def _displayed_contents(self, *, only_visible: bool) -> list[Any]:
        """What NiceGUI's simulated user can read."""
        return [self._text, unescape(self._shown.attributes.get("innerHTML", ""))]

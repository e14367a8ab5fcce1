import pytest
from nicegui import ui

from ui.view.intents import ask, do
from ui.view.node import Node
from ui.view.tags import flat, markup, tag, widget


@pytest.fixture
async def mount(user):
    """Makes a node whose intents go to the given controllers."""
    await user.open("/")

    def mount(wanted, *controllers):
        with user.client.content:
            return Node(wanted, lambda _event, intent, _sent: intent.run(controllers))

    return mount


def rows(*keys):
    return tag("ul", "", [tag("li", "", key, key=key) for key in keys])


class Counter:
    count = 0

    def add(self, step):
        self.count += step


def test_text_and_attributes_are_escaped():
    drawn = flat("p", "", tag("b", "", "<i>&", title='a" :b="1'))
    assert drawn.content == '<b title="a&quot; :b=&quot;1">&lt;i&gt;&amp;</b>'


def test_what_is_none_or_false_drops_out():
    assert markup(tag("p", "", None, [tag("br")], data_seat=0, hidden=False, title=None)) == '<p data-seat="0"><br></p>'


async def test_a_change_alters_the_element_and_keeps_what_others_gave_it(mount):
    node = mount(tag("p", "old both", "one", title="a", lang="id", style={"top": "0"}))
    node.classes("foreign").props("dir=rtl").style("left: 1px")
    node.show(tag("p", "both new", "two", title='b" :c="1', style={"color": "red"}))
    assert set(" ".join(node.classes).split()) == {"both", "new", "foreign"}
    assert dict(node.props) == {"innerHTML": "two", "title": 'b" :c="1', "dir": "rtl"}
    assert dict(node.style) == {"left": "1px", "color": "red"}


async def test_children_keep_their_elements_when_others_come_go_or_move(mount):
    node = mount(rows(*"abc"))
    a, b, c = node
    node.show(rows(*"cda"))
    assert [child.props["innerHTML"] for child in node] == list("cda")
    assert (next(iter(node)), list(node)[2], b.is_deleted) == (c, a, True)


async def test_a_child_that_others_added_stays_last_when_ours_move(mount):
    node = mount(rows(*"ab"))
    with node:
        added = ui.label()
    node.show(rows(*"bca"))
    *ours, last = node
    assert ([child.props["innerHTML"] for child in ours], last) == (list("bca"), added)


@pytest.mark.parametrize(
    "changed",
    [
        tag("i", "look", "new"),
        tag("i", "other", "old"),
        tag("i", "look", "old", title="a"),
        tag("i", "look", "old", style={"top": "0"}),
    ],
)
async def test_only_what_differs_is_sent(mount, monkeypatch, changed):
    node, sent = mount(tag("div", "", tag("b", "", "same"), tag("i", "look", "old"))), []
    monkeypatch.setattr(Node, "update", lambda element: sent.append(element.tag))
    node.show(tag("div", "", tag("b", "", "same"), changed))
    assert sent == ["i"]


async def test_a_new_order_is_sent(mount, monkeypatch):
    node, sent = mount(rows(*"abc")), []
    monkeypatch.setattr(Node, "update", lambda element: sent.append(element.tag))
    node.show(rows(*"bca"))
    assert sent == ["ul"]


async def test_a_click_runs_the_intent_that_is_on_show_now(mount, user):
    counter = Counter()
    node = mount(tag("button", on={"click": do(counter.add, 1)}, data_testid="add"))
    node.show(tag("button", on={"click": do(counter.add, 10)}, data_testid="add"))
    user.find(marker="add").trigger("click")
    assert counter.count == 10


async def test_an_element_never_changes_its_handler(mount):
    node = mount(tag("div", "", tag("button", on={"click": ask(Counter.add, 1)})))
    (earlier,) = node
    node.show(tag("div", "", tag("button", on={"click": do(print)})))
    assert earlier.is_deleted


async def test_a_shared_view_asks_the_controller_of_the_page_that_was_clicked(mount, user):
    shared, counter = tag("button", on={"click": ask(Counter.add, 2)}, data_testid="add"), Counter()
    mount(shared, "another controller", counter)
    mount(shared, "a page without one")
    user.find(marker="add").trigger("click")
    assert counter.count == 2


async def test_a_widget_is_built_once_and_outlasts_redraws(mount, user):
    node = mount(tag("div", "", widget("name", lambda: ui.input("Name"))))
    user.find(ui.input).type("Ana")
    node.show(tag("div", "", tag("p", "", "above"), widget("name", lambda: ui.input("Name"))))
    assert [field.value for field in user.find(ui.input).elements] == ["Ana"]

"""Reading and pressing a page of NiceGUI's simulated user, by its test ids."""

import asyncio
import re
from base64 import b64encode
from html import unescape

from nicegui.testing import UserInteraction


def find(user, testid):
    return next((each for each in user.client.elements.values() if each.props.get("data-testid") == testid), None)


def text(user, testid):
    parts = (
        each._text or unescape(re.sub("<[^>]*>", "", each.props.get("innerHTML", "")))
        for each in find(user, testid).descendants(include_self=True)
    )
    return "".join(parts)


def press(user, *testids, **form):
    for testid in testids:
        user.find(marker=testid).trigger(
            "click", {"form": {name.replace("_", "-"): value for name, value in form.items()}}
        )


def change(user, testid, **form):
    """Change the fields of a dialog."""
    UserInteraction(user, set(find(user, testid)), None).trigger("change", {"form": form})


def upload(user, testid, name, content):
    user.find(marker=testid).trigger("change", {"file": [name, len(content), b64encode(content).decode()]})


def board(user):
    return {name.removeprefix("data-"): value for name, value in find(user, "board").props.items()}


def pawns(user):
    marked = (each.props for each in user.client.elements.values() if "data-pawn" in each.props)
    return {props["data-pawn"]: int(props["data-position"]) for props in marked}


def complaint(user):
    return next((each._text for each in user.client.elements.values() if each.props.get("class") == "toast"), None)


def act(user):
    moves = [f"move-{pawn}" for pawn in range(4) if find(user, f"move-{pawn}")]
    press(user, moves[-1] if moves else "roll")


def leave(user):
    user.client.delete()


async def arrival(user, testid):
    """Wait for a navigation to a page that has this element."""
    for _ in range(3000):
        if find(user, testid) and user.client.has_socket_connection:
            return
        await asyncio.sleep(0.01)
    raise AssertionError(f"{testid} never came")

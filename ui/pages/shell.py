"""The document around a page: its head, its language, and the notice for browsers that cannot run it."""

from copy import copy
from typing import Any, cast, get_args

from fastapi import Request
from nicegui import ui
from nicegui.helpers import get_forwarded_prefix
from nicegui.language import Language

from ui.assets import bundles, check_script
from ui.i18n import LANGUAGES, preferred_language
from ui.view.page import Browser, Page
from ui.view.tags import markup, tag


def browser_of(request: Request) -> Browser:
    chosen = request.cookies.get("dicehall-language")
    return Browser(
        who=request.state.who,
        address=request.client.host if request.client else "",
        prefix=get_forwarded_prefix(request),
        language=preferred_language(request.headers.get("accept-language", "")),
        chosen_language=chosen if chosen in LANGUAGES else None,
        sound=request.cookies.get("dicehall-sound") != "off",
    )


def present(page: Page) -> None:
    prefix, t = page.browser.prefix, page.t
    styles, script = bundles()
    head = (
        tag("link", rel="stylesheet", href=f"{prefix}/static/{styles.name}"),
        tag("script", defer="", src=f"{prefix}/static/{script.name}"),
        tag("link", rel="manifest", href=f"{prefix}/manifest.webmanifest"),
        tag("link", rel="apple-touch-icon", href=f"{prefix}/static/icons/icon-180.png"),
        tag("meta", name="theme-color", content="#14122b"),
    )
    ui.add_head_html("".join(map(markup, head + page.head)))
    own = page.own_t
    too_old = tag("p", "unusable", own("page.too_old"), id="too-old", lang=own.language)
    no_cookies = tag("p", "unusable", own("page.no_cookies"), id="no-cookies", lang=own.language, hidden=True)
    ui.add_body_html(f"{markup(too_old)}{markup(no_cookies)}<script>{check_script()}</script>")

    client = page.client
    client.title = page.title
    client.page = copy(client.page)  # a route's clients share this object, but not their language
    language = "en-US" if t.language == "en" else t.language
    client.page.language = cast(Any, language if language in get_args(Language) else None)
    page.refresh()

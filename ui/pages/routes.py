"""The addresses of the pages."""

import hmac
from collections.abc import Callable
from typing import Any

from fastapi import Request, Response
from fastapi.responses import RedirectResponse
from nicegui import Client, app, ui
from starlette.routing import Route

from engine.core.problem import Problem
from engine.kiosk.seats import KIOSK
from engine.tables.codes import tidy_code
from engine.tables.replay import Recording
from ui.pages.chooser import ChooserPage
from ui.pages.notice import NoticePage
from ui.pages.replay import ReplayPage
from ui.pages.resources import asked_for_match
from ui.pages.shell import browser_of, present
from ui.pages.stand import StandPage
from ui.pages.table import TablePage
from ui.pages.visitor import VisitorPage
from ui.site import Site
from ui.view.page import Browser, Page

Opener = Callable[[Site, Browser, Request], Page | Response]
OnSent = Callable[[Client, str | None], None]  # with the browser, if it belongs on that page


def add_pages(site: Site, on_sent: OnSent) -> None:
    openers: dict[str, Opener] = {
        "/": lambda site, browser, _: ChooserPage(browser, site),
        **{f"/{game}": _own_table for game in site.looks},
        "/t/{code}": _table,
        "/t/{code}/replay": _replay,
        "/t/{code}/host": _become_host,
        "/replay/{token}": _uploaded_replay,
        **({"/kiosk": _kiosk, "/play": _lobby} if site.kiosk else {}),
    }
    for path, opener in openers.items():
        _add_page(site, path, opener, on_sent)

    not_found = _add_page(site, "/not-found", _nothing, on_sent)

    @app.exception_handler(404)
    async def show_not_found(request: Request, _: Exception) -> Response:
        if "text/html" not in request.headers.get("accept", ""):
            return Response(status_code=404)
        response: Response = await not_found(request=request)
        return response


def _add_page(site: Site, path: str, opener: Opener, on_sent: OnSent) -> Callable[..., Any]:
    def build(request: Request) -> Response | None:
        browser = browser_of(request)
        try:
            opened = opener(site, browser, request)
        except Problem as problem:
            if site.kiosk and problem.code == "unknown_table":  # usually a phone that slept through the game's end
                is_called = browser.who in site.kiosk.table.state.guests or site.kiosk.queue.place_of(browser.who)
                gone = Problem("table_gone")
                opened = RedirectResponse("/play", 303) if is_called else NoticePage(browser, gone, way_on="/play")
            else:
                opened = NoticePage(browser, problem)
        on_sent(ui.context.client, browser.who if isinstance(opened, Page) and opened.belongs else None)
        if isinstance(opened, Response):
            return opened
        present(opened)
        return None

    ui.page(path)(build)
    return next(route.endpoint for route in app.routes if isinstance(route, Route) and route.path == path)


def _own_table(site: Site, browser: Browser, request: Request) -> Page:
    look = site.looks[request.url.path.rpartition("/")[2]]
    table = site.registry.current(browser.who, look.game.id) or site.registry.open(
        browser.who, look.default_setup(), browser.address
    )
    if "again" in request.query_params:
        table = site.registry.ready_to_roll(table, browser.address)
    return TablePage(browser, site, table)


def _table(site: Site, browser: Browser, request: Request) -> Page:
    code = tidy_code(request.path_params["code"])
    at_stand = site.kiosk.table_with(code) if site.kiosk else None  # its code is no secret
    table = at_stand or site.registry.find(code, browser.address, browser.who)
    site.registry.admit(table, browser.who)
    if site.kiosk and at_stand:
        return VisitorPage(browser, site, site.kiosk, table)
    return TablePage(browser, site, table)


def _replay(site: Site, browser: Browser, request: Request) -> Page:
    code = tidy_code(request.path_params["code"])
    match, table = asked_for_match(site, request), site.registry.tables.get(code)
    way_back = f"/t/{code}" if table and table.match.actions == match.actions else "/"
    return ReplayPage(browser, site, Recording(match), way_back)


def _uploaded_replay(site: Site, browser: Browser, request: Request) -> Page:
    if recording := site.uploads.get(request.path_params["token"]):
        return ReplayPage(browser, site, recording, "/")
    raise Problem("upload_gone")


def _become_host(site: Site, browser: Browser, request: Request) -> Response:
    code = tidy_code(request.path_params["code"])
    has_key = _has_key(request, site.folder.sign("host", code))
    table = site.registry.find(code, browser.address, has_key=has_key)
    if not has_key or table.seating.is_host(KIOSK):
        raise Problem("wrong_key")
    table.seats.make_host(browser.who)
    return RedirectResponse(f"../{table.code}", 303)


def _kiosk(site: Site, browser: Browser, request: Request) -> Page:
    assert site.kiosk
    if not _has_key(request, site.folder.kiosk_key):
        raise Problem("wrong_key")
    return StandPage(browser, site, site.kiosk)


def _lobby(site: Site, _browser: Browser, _request: Request) -> Response:
    assert site.kiosk
    return RedirectResponse(f"t/{site.kiosk.table_for_visitors().code}", 303)


def _nothing(_site: Site, _browser: Browser, _request: Request) -> Page:
    raise Problem("unknown_page")


def _has_key(request: Request, key: str) -> bool:
    return hmac.compare_digest(request.query_params.get("key", "").encode(errors="replace"), key.encode())

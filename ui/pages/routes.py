"""The addresses of the pages."""

import hmac
from collections.abc import Callable
from typing import Any

from fastapi import Request, Response
from fastapi.responses import RedirectResponse
from nicegui import app, ui
from starlette.routing import Route

from engine.problem import Problem
from engine.tables import seats
from engine.tables.codes import tidy_code
from engine.tables.stand import STAND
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


def add_pages(site: Site) -> None:
    openers: dict[str, Opener] = {
        "/": lambda site, browser, _: ChooserPage(browser, site),
        **{f"/{game}": _own_table for game in site.looks},
        "/t/{code}": _table,
        "/t/{code}/replay": _replay,
        "/t/{code}/host": _become_host,
        "/replay/{token}": _uploaded_replay,
        **({"/kiosk": _stand, "/play": _lobby} if site.stand else {}),
    }
    for path, opener in openers.items():
        _add_page(site, path, opener)

    not_found = _add_page(site, "/not-found", _nothing)

    @app.exception_handler(404)
    async def show_not_found(request: Request, _: Exception) -> Response:
        if "text/html" not in request.headers.get("accept", ""):
            return Response(status_code=404)
        response: Response = await not_found(request=request)
        return response


def _add_page(site: Site, path: str, opener: Opener) -> Callable[..., Any]:
    def build(request: Request) -> Response | None:
        browser = browser_of(request)
        try:
            opened = opener(site, browser, request)
        except Problem as problem:
            if site.stand and problem.code == "unknown_table":  # usually a phone that slept through the game's end
                opened = NoticePage(browser, Problem("table_gone"), way_on="/play")
            else:
                opened = NoticePage(browser, problem)
        if isinstance(opened, Response):
            return opened
        present(opened)
        return None

    ui.page(path)(build)
    return next(route.endpoint for route in app.routes if isinstance(route, Route) and route.path == path)


def _own_table(site: Site, browser: Browser, request: Request) -> Page:
    look = site.looks[request.url.path.rpartition("/")[2]]
    table = site.hall.current(browser.who, look.game.id) or site.hall.open(
        browser.who, look.default_setup(), browser.address
    )
    site.hall.admit(table, browser.who)
    return TablePage(browser, site, table)


def _table(site: Site, browser: Browser, request: Request) -> Page:
    table = site.hall.find(request.path_params["code"], browser.address)
    site.hall.admit(table, browser.who)
    if site.stand and table is site.stand.table:
        return VisitorPage(browser, site, site.stand)
    return TablePage(browser, site, table)


def _replay(site: Site, browser: Browser, request: Request) -> Page:
    code = tidy_code(request.path_params["code"])
    match, table = asked_for_match(site, request), site.hall.tables.get(code)
    return ReplayPage(browser, site, match, f"/t/{code}" if table and table.match.actions == match.actions else "/")


def _uploaded_replay(site: Site, browser: Browser, request: Request) -> Page:
    if match := site.uploads.get(request.path_params["token"]):
        return ReplayPage(browser, site, match, "/")
    raise Problem("upload_gone")


def _become_host(site: Site, browser: Browser, request: Request) -> Response:
    table = site.hall.find(request.path_params["code"], browser.address)
    _require_key(request, site.folder.sign("host", table.code))
    if table.is_host(STAND):
        raise Problem("wrong_key")
    seats.make_host(table, browser.who)
    return RedirectResponse(f"../{table.code}", 303)


def _stand(site: Site, browser: Browser, request: Request) -> Page:
    assert site.stand
    _require_key(request, site.folder.kiosk_key)
    return StandPage(browser, site, site.stand)


def _lobby(site: Site, _browser: Browser, _request: Request) -> Response:
    assert site.stand
    return RedirectResponse(f"t/{site.stand.open_lobby().code}", 303)


def _nothing(_site: Site, _browser: Browser, _request: Request) -> Page:
    raise Problem("unknown_page")


def _require_key(request: Request, key: str) -> None:
    if not hmac.compare_digest(request.query_params.get("key", "").encode(errors="replace"), key.encode()):
        raise Problem("wrong_key")

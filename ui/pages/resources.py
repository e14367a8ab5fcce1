"""The addresses that are not pages."""

import re
from datetime import date
from urllib.parse import quote

from fastapi import Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse
from nicegui import app

import seeds
from engine.core.match import Match
from engine.core.problem import Problem
from engine.core.record import to_record
from engine.tables.codes import tidy_code
from ui.i18n import translator
from ui.pages.notice import status_of
from ui.pages.shell import browser_of
from ui.site import Site

_FRESH = {"Cache-Control": "no-store"}
# A logo in SVG could hold a script. Opened by itself, it runs none and loads nothing.
_IMAGE_ONLY = {
    "Content-Security-Policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:",
    "X-Content-Type-Options": "nosniff",
}
_MANIFEST = {
    "name": "Dicehall",
    "short_name": "Dicehall",
    "start_url": ".",
    "display": "standalone",
    "background_color": "#14122b",
    "theme_color": "#14122b",
    "icons": [
        {"src": f"static/icons/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"} for size in (192, 512)
    ],
}


def add_resources(site: Site) -> None:
    """All are `async`, because the database belongs to the event loop's thread."""

    @app.get("/healthz")
    async def health() -> Response:
        is_well = site.registry.store.database.can_save()
        return PlainTextResponse("ok" if is_well else "cannot save", 200 if is_well else 503, _FRESH)

    @app.get("/t/{code}/record.json")
    async def record(request: Request) -> Response:
        try:
            match = asked_for_match(site, request)
        except Problem as problem:
            return PlainTextResponse(translator(browser_of(request).language).problem(problem), status_of(problem))
        name = _file_name(site, request, match)
        names = f"filename=\"{re.sub(r'[^ -~]', '_', name)}\"; filename*=UTF-8''{quote(name)}"
        return JSONResponse(to_record(match), headers={**_FRESH, "Content-Disposition": f"inline; {names}"})

    @app.get("/board.toml")
    async def starter_board() -> Response:
        return Response(seeds.BOARD.read_bytes(), media_type="application/toml")

    @app.get("/manifest.webmanifest")
    async def manifest() -> Response:
        return JSONResponse(_MANIFEST, media_type="application/manifest+json")

    if logo := site.branding.logo:

        @app.get("/logo")
        async def show_logo() -> Response:
            return Response(logo.content, media_type=logo.media_type, headers=_IMAGE_ONLY)


def asked_for_match(site: Site, request: Request) -> Match:
    """A table's current game, or with `?game=N` its Nth."""
    code, browser, round = tidy_code(request.path_params["code"]), browser_of(request), _asked_for_round(request)
    if round is not None:
        return site.registry.find_match(code, round, browser.address, browser.who)
    if site.kiosk and site.kiosk.table.code == code:  # a demo is in no list of tables
        return site.kiosk.table.match
    return site.registry.find(code, browser.address, browser.who).match


def _asked_for_round(request: Request) -> int | None:
    round = request.query_params.get("game", "")[:9]
    return int(round) if round.isdecimal() else None


def _file_name(site: Site, request: Request, match: Match) -> str:
    """Such as ular-tangga-2026-12-25-ACDEF3-2-Budi.json: the day, table, round and winner."""
    code = tidy_code(request.path_params["code"])
    game = site.registry.store.summary(code, _asked_for_round(request))
    parts = (date.fromtimestamp(game.updated), code, game.round, game.winner_name or "") if game else (code,)
    return re.sub(r"\W+", "-", " ".join(map(str, (match.game.id, *parts)))).strip("-") + ".json"

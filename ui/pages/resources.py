"""The addresses that are not pages."""

from fastapi import Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse
from nicegui import app

import seeds
from engine.match import Match
from engine.problem import Problem
from engine.record import to_record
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
        is_well = site.hall.store.can_save()
        return PlainTextResponse("ok" if is_well else "cannot save", 200 if is_well else 503, _FRESH)

    @app.get("/t/{code}/record.json")
    async def record(request: Request) -> Response:
        try:
            match = asked_for_match(site, request)
        except Problem as problem:
            return PlainTextResponse(translator(browser_of(request).language).problem(problem), status_of(problem))
        name = f"{match.setup.game}-{tidy_code(request.path_params['code'])}.json"
        return JSONResponse(to_record(match), headers={**_FRESH, "Content-Disposition": f'inline; filename="{name}"'})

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
    code, address = request.path_params["code"], browser_of(request).address
    round = request.query_params.get("game", "")[:9]
    if round.isdecimal():
        return site.hall.find_match(code, int(round), address)
    if site.stand and site.stand.table.code == tidy_code(code):  # a demo is in no list of tables
        return site.stand.table.match
    return site.hall.find(code, address).match

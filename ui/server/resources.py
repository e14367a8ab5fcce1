"""The server's own addresses that are not pages."""

from fastapi import Response
from fastapi.responses import JSONResponse, PlainTextResponse
from nicegui import app

from engine.storage.database import Database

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


def add_resources(database: Database) -> None:
    @app.get("/healthz")
    async def health() -> Response:  # `async`, because the database belongs to the event loop's thread
        is_well = database.can_save()
        text, status = ("ok", 200) if is_well else ("cannot save", 503)
        return PlainTextResponse(text, status, {"Cache-Control": "no-store"})

    @app.get("/manifest.webmanifest")
    async def manifest() -> Response:
        return JSONResponse(_MANIFEST, media_type="application/manifest+json")

"""The floor: an empty page with NiceGUI's defaults."""

import sys

from fastapi.responses import PlainTextResponse
from nicegui import app, ui

ui.page("/")(lambda: None)
app.get("/healthz")(lambda: PlainTextResponse("ok"))
ui.run(host="127.0.0.1", port=int(sys.argv[sys.argv.index("--port") + 1]), show=False, reload=False)

"""Answers that are files and not pages."""

import re
from urllib.parse import quote

from fastapi import Response
from fastapi.responses import PlainTextResponse

from engine.core.problem import Problem
from ui.i18n import translator
from ui.page.browser import Browser
from ui.page.notice import status_of

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def file_headers(title: str, suffix: str, disposition: str = "inline") -> dict[str, str]:
    name = (re.sub(r"\W+", "-", title).strip("-") or "dicehall") + f".{suffix}"
    saved_as = f"{disposition}; filename=\"{re.sub(r'[^ -~]', '_', name)}\"; filename*=UTF-8''{quote(name)}"
    return {"Cache-Control": "no-store", "Content-Disposition": saved_as}


def refusal(browser: Browser, problem: Problem) -> Response:
    return PlainTextResponse(translator(browser.language).problem(problem), status_of(problem))

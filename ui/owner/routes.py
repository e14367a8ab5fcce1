"""/owner, and the key that leads there."""

from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from engine.core.problem import Problem, require
from ui.owner.page import OwnerPage
from ui.page.browser import Browser, has_key
from ui.page.page import Page
from ui.site import Site


class OwnerRoutes:
    def __init__(self, site: Site) -> None:
        self._site = site
        self.pages = {"/owner": self.owner, "/owner/{rest:path}": self.unknown}

    def owner(self, browser: Browser, request: Request) -> Page | Response:
        if "key" in request.query_params:
            require(has_key(request, self._site.folder.owner_key), "wrong_key")
            request.state.new_owner_pass = self._site.owner_pass(browser.who)
            return RedirectResponse("./" if "home" in request.query_params else "owner", 303)
        self._site.require_owner(browser)
        return OwnerPage(browser, self._site)

    def unknown(self, browser: Browser, request: Request) -> Page:
        self._site.require_owner(browser)
        raise Problem("unknown_page")

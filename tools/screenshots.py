"""Make the README's pictures: python -m tools.screenshots"""

from io import BytesIO
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support.browser import PHONE, Player, launch
from tests.support.games import CHALLENGE, ULAR, busy_choice, cut, whole_game
from tests.support.server import ROOT, Server

DESKTOP = (1366, PHONE[1])
GAP = 24


def main() -> None:
    with TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        for game, match in ((ULAR, cut(whole_game(ULAR), 15)), (CHALLENGE, busy_choice())):
            sheet = Image.new("RGBA", (DESKTOP[0] + GAP + PHONE[0], PHONE[1]))
            for size, left in ((DESKTOP, 0), (PHONE, DESKTOP[0] + GAP)):
                player = Player(browser, size, touch=size == PHONE).open(server.stage(match))
                sheet.paste(Image.open(BytesIO(player.page.screenshot())), (left, 0))
            sheet.save(ROOT / "docs" / "images" / f"{game}.webp", quality=88)


if __name__ == "__main__":
    main()

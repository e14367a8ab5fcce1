"""Play in slow motion: the server's clock and the page's animations advance together, step by step."""

from tests.support.server import fetch, script

STEPPED = script("browser/stepped_server.py")

_ADVANCE = """(milliseconds) => {
    for (const animation of document.getAnimations()) {
        const end = animation.effect.getComputedTiming().endTime;
        if (animation.currentTime + milliseconds >= end) animation.finish();
        else animation.currentTime += milliseconds;
    }
}"""


class Film:
    """For a server that runs `STEPPED` with a seed, and a player with motion."""

    def __init__(self, server, player):
        self._server, self._player = server, player
        devtools = player.context.new_cdp_session(player.page)
        devtools.send("Animation.enable")
        devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})

    def roll(self, value):
        fetch(f"{self._server.url}/dice?values={value}")
        self.press("roll")

    def press(self, testid):
        actions = self._player.board()["actions"]
        self._player.find(testid).evaluate("(control) => control.click()")
        self._player.page.wait_for_selector(f'.board[data-actions="{actions + 1}"]', state="attached")

    def advance(self, milliseconds):
        self._player.page.evaluate(_ADVANCE, milliseconds)
        mark = fetch(f"{self._server.url}/advance?seconds={milliseconds / 1000}").decode()
        self._player.page.wait_for_function("(mark) => window.advancedTo === mark", arg=float(mark), polling=5)

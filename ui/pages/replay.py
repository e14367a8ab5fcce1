"""A game, watched again on the real board."""

from engine.core.match import Match
from engine.core.statistics import SeatFigures
from engine.tables.frames import Frame
from engine.tables.replay import Recording, Replay
from ui.pages.game import GamePage
from ui.site import Site
from ui.table.scene import Scene
from ui.view.controls import icon_button, link
from ui.view.page import Browser
from ui.view.tags import Do, Tag, tag


class ReplayPage(GamePage):
    def __init__(self, browser: Browser, site: Site, recording: Recording, way_back: str) -> None:
        super().__init__(browser, site)
        self._replay = Replay(recording, site.registry.context, self.show_frame)
        self._way_back = way_back
        self.client.on_delete(self._replay.stop)

    @property
    def match(self) -> Match:
        return self._replay.shown

    @property
    def usual_language(self) -> str:
        return self.browser.language

    @property
    def title(self) -> str:
        return f"{self.t('table.replay')} – {super().title}"

    def seat_figures(self) -> list[SeatFigures]:
        return self._replay.recording.seat_figures

    @property
    def frame(self) -> Frame:
        return self._replay.animator.frame

    def scene(self) -> Scene:
        return self.plain_scene("replay")._replace(controls=self._controls())

    def on_toggle(self) -> None:
        self._replay.toggle()

    def on_step(self) -> None:
        self._replay.step()

    def on_step_back(self) -> None:
        self._replay.seek(self._replay.index - 1)

    def on_seek(self) -> None:
        value = str(self.sent.get("value"))[:9]
        if value.isdecimal():
            self._replay.seek(int(value))

    def on_pick(self, seat: int, pawn: int) -> None:
        """Nothing is played here."""

    def _controls(self) -> Tag:
        t, replay = self.t, self._replay
        total, toggle = len(replay.whole.actions), "pause" if replay.is_running else "play"
        slider = tag(
            "input",
            type="range",
            min=0,
            max=total,
            value=replay.index,
            on={"input": Do("seek")},
            aria_label=t("replay.slider"),
            data_testid="replay-slider",
        )
        return tag(
            "div",
            "controls replay-controls",
            icon_button("back", t("replay.back"), Do("step_back"), "replay-back"),
            icon_button(toggle, t(f"replay.{toggle}"), Do("toggle"), "replay-toggle"),
            icon_button("forward", t("replay.step"), Do("step"), "replay-step"),
            link(t("replay.leave"), self.browser.prefix + self._way_back, "leave-replay"),
            slider,
            tag("span", "replay-count", f"{replay.index} / {total}"),
        )

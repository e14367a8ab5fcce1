"""Board Challenge on a screen."""

from collections.abc import Mapping

from engine.core.events import Event
from engine.core.setup import Setup
from engine.core.state import Positions
from engine.games.board_challenge.branding import Branding, default_branding
from engine.games.board_challenge.game import BOARD_CHALLENGE
from engine.tables.frames import Frame
from ui.board_challenge.figures import badge, figure
from ui.board_challenge.geometry import spot, xy
from ui.board_challenge.panel import GLASS, panel
from ui.board_challenge.pawns import live_layer
from ui.board_challenge.scenery import rotor, scenery
from ui.board_challenge.winner import winner_dialog
from ui.board_challenge.words import Words, words_for
from ui.i18n import Translator
from ui.table import parts
from ui.table.look import Look
from ui.table.scene import Scene
from ui.view.shapes import picture
from ui.view.tags import Tag, cached, flat, tag

_BACKDROP = flat("div", "backdrop", tag("div"), aria_hidden="true")
_PICTURED = ((3, 41, -1, -1), (6, 17, -1, -1), (2, 40, 43, -1), (4, -1, -1, -1))


class BoardChallengeLook(Look):
    game = BOARD_CHALLENGE
    language = "de"
    counted = ("captures", "captured")
    opens_with_setup = has_choices = has_own_buttons = True
    plain_rules = ("three_rolls",)
    # Mean rolls from `dicehall simulate`, at four seconds a roll.
    preset_minutes: Mapping[str, tuple[int, ...]] = {
        "standard": (10, 16, 25),
        "classic": (10, 19, 32),
        "quick": (5, 8, 11),
        "sprint": (3, 4, 5),
    }

    def __init__(self, branding: Branding) -> None:
        self.branding = branding
        self.default_names = tuple(team.name for team in branding.teams)
        self.colours = tuple(team.colour for team in branding.teams)

    def title(self, t: Translator) -> str:
        return super().title(t) if self.branding.title == default_branding().title else self.branding.title

    def page_title(self, t: Translator) -> str:
        return " – ".join(filter(None, (self.branding.brand, self.branding.title)))

    def draw(self, scene: Scene) -> Tag:
        words = self._words(scene.t, scene.setup)
        return parts.screen(
            scene,
            _BACKDROP,
            tag("header", "masthead", _heading(scene.t, self.branding, scene.role == "replay"), scene.tools),
            parts.board(scene, GLASS, rotor(), self._scenery(words), self.pawns(scene)),
            panel(words, scene),
            _logo(words, scene.prefix),
        )

    def pawns(self, scene: Scene) -> Tag:
        words, frame = self._words(scene.t, scene.setup), scene.frame
        options = words.options(frame)
        return live_layer(
            words, frame.positions, frame.current, options, frame.moving, frame.target, bool(scene.movable)
        )

    def winner(self, scene: Scene) -> Tag:
        return winner_dialog(self._words(scene.t, scene.setup), scene)

    def refusal(self, t: Translator, setup: Setup, frame: Frame, seat: int, pawn: int) -> str:
        return self._words(t, setup).refusal(frame, pawn) if seat == frame.current else t("table.cannot_move")

    def picture(self, t: Translator) -> Tag:
        pawns = [
            tag(
                "g",
                "",
                figure(seat, self.colours[seat], role.symbol),
                transform=f"translate({xy(spot(seat, pawn, at))})",
            )
            for seat, positions in enumerate(_PICTURED)
            for pawn, (at, role) in enumerate(zip(positions, self.branding.roles, strict=True))
        ]
        still = self._scenery(self._words(t, self.default_setup()))
        return tag("div", "board", rotor(), still, picture("layer", parts.VIEW_BOX, pawns))

    def rules(self, t: Translator, setup: Setup) -> Tag:
        words = self._words(t, setup)
        roles = (
            tag("li", "", badge(role.symbol), tag("span", "", tag("b", "", name), t.seeded(role.description)))
            for name, role in zip(words.roles, self.branding.roles, strict=True)
        )
        return flat(
            "div",
            "stack",
            tag("ul", "rule-list", [tag("li", "", text) for text in words.rule_texts()]),
            tag("h3", "caption", words.say("roles")),
            tag("ul", "roles", roles),
        )

    def tell(self, t: Translator, setup: Setup, event: Event) -> str | None:
        return self._words(t, setup).tell(event)

    def whereabouts(self, t: Translator, setup: Setup, positions: Positions, seat: int) -> str:
        words = self._words(t, setup)
        pawns = zip(words.roles, positions[seat], strict=True)
        return ", ".join(f"{role}: {words.full_place(seat, position)}" for role, position in pawns)

    def _words(self, t: Translator, setup: Setup) -> Words:
        return words_for(t, self.branding, setup)

    def _scenery(self, words: Words) -> Tag:
        return scenery(self.branding, words.names, words.rules.sides)


@cached
def _heading(t: Translator, branding: Branding, is_replay: bool) -> Tag:
    texts = {"brand": branding.brand, "title": branding.title, "subtitle": t.seeded(branding.subtitle)}
    return flat(
        "div",
        "heading",
        tag("p", "brand", branding.brand, translate="no"),
        tag("h1", "", branding.title) if branding.title else None,
        tag("h2", "subtitle replay-title", t("table.replay")) if is_replay else tag("p", "subtitle", texts["subtitle"]),
        style=";".join(f"--{name}-length:{max(15, len(text))}" for name, text in texts.items()),  # long ones shrink
    )


@cached
def _logo(words: Words, prefix: str) -> Tag:
    if words.branding.logo:
        return flat("div", "logo", tag("img", src=f"{prefix}/logo", alt=words.branding.brand), data_testid="logo")
    note = tag("b", "", words.say("logo")), tag("small", "", words.say("logo_note"))
    return flat("div", "logo placeholder", note, data_testid="logo")

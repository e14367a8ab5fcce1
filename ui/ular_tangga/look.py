"""Ular Tangga Ceria on a screen."""

from collections.abc import Mapping

from engine.core.events import Event
from engine.core.setup import Setup
from engine.core.state import Positions
from engine.games.ular_tangga.board import Board, board_of
from engine.games.ular_tangga.game import ULAR_TANGGA
from ui.i18n import Translator
from ui.table import parts
from ui.table.look import Look
from ui.table.scene import Scene
from ui.ular_tangga.geometry import centre, xy
from ui.ular_tangga.panel import GLASS, panel, tell
from ui.ular_tangga.scenery import scenery
from ui.ular_tangga.tokens import COLOURS, figure, tokens
from ui.view.shapes import picture
from ui.view.tags import Tag, flat, tag


class UlarTanggaLook(Look):
    game = ULAR_TANGGA
    language = "id"
    default_names = ("Pemain Biru", "Pemain Merah", "Pemain Kuning", "Pemain Ungu")
    colours = COLOURS
    counted = ("ladders", "snakes")

    def __init__(self, board: Board) -> None:
        self._board = board

    def default_setup(self, seats: int | None = None, rules: Mapping[str, object] | None = None) -> Setup:
        return self.game.setup(self.default_names[: seats or self.game.default_seats], rules, board=self._board)

    def draw(self, scene: Scene) -> Tag:
        board = parts.board(scene, "", scenery(scene.t, board_of(scene.setup)), self.pawns(scene))
        return parts.screen(scene, tag("div", f"board-frame {GLASS}", board), panel(scene))

    def pawns(self, scene: Scene) -> Tag:
        frame = scene.frame
        return tokens(scene.t, scene.names, frame.positions, frame.current, frame.moving is not None)

    def picture(self, t: Translator) -> Tag:
        spots = ((0, 54), (1, 33))
        figures = [
            tag("g", "", figure(seat), transform=f"translate({xy(centre(cell))})scale(1.4)") for seat, cell in spots
        ]
        return tag("div", "board", scenery(t, self._board), picture("layer", parts.VIEW_BOX, figures))

    def rules(self, t: Translator, setup: Setup) -> Tag:
        chosen = dict(setup.rules)
        keys = ["rule_walk", "rule_jumps", f"finish_{chosen['finish']}", *["rule_six"] * bool(chosen["six_again"])]
        return flat("ul", "rule-list", [tag("li", "", t(f"ular-tangga.{key}")) for key in keys])

    def tell(self, t: Translator, setup: Setup, event: Event) -> str | None:
        return tell(t, setup, event)

    def whereabouts(self, t: Translator, setup: Setup, positions: Positions, seat: int) -> str:
        (cell,) = positions[seat]
        ahead = [
            t("ular-tangga.ladder_ahead" if end > start else "ular-tangga.snake_ahead", start=start, end=end)
            for start, end in sorted(board_of(setup).jumps.items())
            if cell < start <= cell + 6
        ]
        return " ".join([t("ular-tangga.stands_on", cell=cell), *ahead])

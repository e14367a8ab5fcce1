"""What a game's view folder provides."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from engine.core.events import Event
from engine.core.game import Game
from engine.core.setup import Setup
from engine.core.state import Positions
from engine.tables.frames import Frame
from ui.i18n import Translator
from ui.table.scene import Scene
from ui.view.tags import Tag


class Look(ABC):
    game: Game  # its id also names its section in the catalogs, and its theme in the CSS
    language: str  # that the game opens in
    default_names: tuple[str, ...]
    colours: tuple[str, ...]
    counted: tuple[str, ...]  # the entries of `SeatFigures.counts` that the statistics show
    opens_with_setup = False
    has_choices = False  # so bots have levels, and there are moves to hint at
    has_own_buttons = False  # for sound and setup, in its panel
    plain_rules: tuple[str, ...] = ()  # house rules that the setup does not fold away
    preset_minutes: Mapping[str, tuple[int, ...]] = {}  # for two, three and four seats

    def default_setup(self, seats: int | None = None, rules: Mapping[str, object] | None = None) -> Setup:
        return self.game.setup(self.default_names[: seats or self.game.default_seats], rules)

    def title(self, t: Translator) -> str:
        return t(f"{self.game.id}.title")

    def page_title(self, t: Translator) -> str:
        return self.title(t)

    @abstractmethod
    def draw(self, scene: Scene) -> Tag:
        """The whole screen."""

    @abstractmethod
    def pawns(self, scene: Scene) -> Tag:
        """The screen's `pawn_layer`. Between the cells of a walk, nothing else is redrawn."""

    def winner(self, scene: Scene) -> Tag | None:
        """A dialog that covers a won game, if the game has one."""
        return None

    def refusal(self, t: Translator, setup: Setup, frame: Frame, seat: int, pawn: int) -> str:
        """Why a pawn that was tapped cannot move."""
        return t("table.cannot_move")

    @abstractmethod
    def picture(self, t: Translator) -> Tag:
        """The board, for the chooser."""

    @abstractmethod
    def rules(self, t: Translator, setup: Setup) -> Tag:
        """The rules in force."""

    @abstractmethod
    def tell(self, t: Translator, setup: Setup, event: Event) -> str | None:
        """A sentence about an event, if it deserves one."""

    @abstractmethod
    def whereabouts(self, t: Translator, setup: Setup, positions: Positions, seat: int) -> str:
        """Where a seat's pawns stand, in words."""

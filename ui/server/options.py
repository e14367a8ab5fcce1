"""How a server is asked to run."""

from dataclasses import dataclass
from pathlib import Path

from engine.tables.stand import StandOptions
from ui.site import Wifi


@dataclass(frozen=True)
class KioskOptions:
    games: tuple[str, ...]
    preset: str
    stand: StandOptions
    wifi: Wifi | None


@dataclass(frozen=True)
class Options:
    host: str
    port: int
    data_dir: Path
    open_browser: bool
    lan: bool
    public_url: str | None
    seed: int | None
    pace: float
    max_screens: int
    board: Path | None
    branding: Path | None
    kiosk: KioskOptions | None

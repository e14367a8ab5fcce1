"""How a server is asked to run."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from engine.kiosk.kiosk import KioskOptions
from ui.site import Wifi


@dataclass(frozen=True)
class KioskSetup:
    games: tuple[str, ...]
    preset: str
    options: KioskOptions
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
    files: Mapping[str, Path | None]  # the games' own, by the option that names each
    questions: Path | None
    kiosk: KioskSetup | None

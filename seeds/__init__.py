"""What each game starts from, in the format in which an organiser supplies their own."""

from pathlib import Path

BOARD = Path(__file__).with_name("board.toml")
BRANDING = Path(__file__).with_name("branding.toml")

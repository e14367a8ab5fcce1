"""The games, by id."""

from engine.games.board_challenge.game import BOARD_CHALLENGE
from engine.games.ular_tangga.game import ULAR_TANGGA

GAMES = {game.id: game for game in (ULAR_TANGGA, BOARD_CHALLENGE)}

"""Dicehall, whose next rolls /dice can set. It needs a seed."""

from random import Random

from nicegui import app

from engine.core.actions import ROLLS
from main import main
from ui.server import assembly

upcoming = []


class LoadedDice(Random):
    def choice(self, rolls):
        return rolls[upcoming.pop(0) - 1] if upcoming and rolls is ROLLS else super().choice(rolls)


@app.get("/dice")
async def dice(values: str):
    upcoming[:] = map(int, values)


assembly.Random = LoadedDice
if __name__ == "__main__":
    main()

"""Dicehall with a clock that stands still until a test asks for /advance."""

from nicegui import app

from engine.tables.clock import Clock
from main import main
from tests.support.clock import ManualClock

clock = ManualClock()
Clock.now, Clock.call_later = clock.now, clock.call_later


@app.get("/advance")
async def advance(seconds: float):
    clock.advance(seconds)


main()

"""Reading off the event loop, so that no upload holds up a table."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Result = TypeVar("Result")

_READER = ThreadPoolExecutor(1, "reader")  # one, since every further thread would take a share of the loop's time


async def in_background(work: Callable[[], Result]) -> Result:
    return await asyncio.get_running_loop().run_in_executor(_READER, work)

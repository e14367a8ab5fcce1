"""Reading off the event loop, so that no upload holds up a table."""

import asyncio
import gc
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from engine.core.problem import Problem

Result = TypeVar("Result")

_READER = ThreadPoolExecutor(1, "reader")  # one, since every further thread would take a share of the loop's time


async def in_background(work: Callable[[], Result]) -> Result:
    outcome = await asyncio.get_running_loop().run_in_executor(_READER, _uncollected, work)
    if isinstance(outcome, Problem):
        raise outcome
    return outcome


def _uncollected(work: Callable[[], Result]) -> Result | Problem:
    """A parsed file is many short-lived objects. They would set off a garbage collection, which stops every thread."""
    gc.disable()
    try:
        return work()
    except Problem as problem:
        problem.__context__ = None
        return problem.with_traceback(None)  # its frames hold the parsed file
    finally:
        gc.enable()

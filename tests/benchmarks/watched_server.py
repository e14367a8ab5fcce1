"""Dicehall, logging how long each full garbage collection stops it. SIGUSR1 asks for one."""

import gc
import signal
import time

from main import main

began = {}


def note(phase, collection):
    began.setdefault("at", time.perf_counter())
    if phase == "stop":
        took = time.perf_counter() - began.pop("at")
        if collection["generation"] == 2:
            print(f"full collection {1000 * took:.0f}", flush=True)


gc.callbacks.append(note)
signal.signal(signal.SIGUSR1, lambda *_: gc.collect())
main()

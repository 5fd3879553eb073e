"""Keeping a child on the core of the thread that talks to it."""

import os
import threading
import time
from contextlib import suppress
from math import inf

STAY_SECONDS = 0.05


class SharedCore:
    """Holds the calling thread, a zygote and its child on one core, for a short stay at a time.

    They take turns, so they need only one. Left alone, the kernel wakes each on an idle core, which costs
    more than a step's work. Between stays it is free to move them away from a core that others use.

    Make it before the fork.
    """

    def __init__(self, zygote: int) -> None:
        self._tasks = [threading.get_native_id(), zygote]
        self._allowed = os.sched_getaffinity(0)
        self._is_staying = False
        # With one core allowed, the thread may be staying with another child.
        self._ends = 0.0 if len(self._allowed) > 1 else inf
        self.keep()

    def add(self, child: int) -> None:
        """It has inherited its zygote's cores, which another thread may have set."""
        self._tasks.append(child)
        _move([child], os.sched_getaffinity(0))

    def keep(self) -> None:
        """Call it after each quick reply. After a stay, one request goes wherever the kernel likes."""
        if (now := time.monotonic()) < self._ends:
            return
        if self._is_staying:
            self.leave()
            return
        from grading.sandbox.kernel import current_core  # loads only on Linux

        self._ends, self._is_staying = now + STAY_SECONDS, True
        _move(self._tasks, {current_core()})

    def leave(self) -> None:
        if self._is_staying:
            self._is_staying = False
            _move(self._tasks, self._allowed)

    def forget_child(self) -> None:
        """Call it before the child is ended, when its id becomes free for another process."""
        del self._tasks[2:]


def _move(tasks: list[int], cores: set[int]) -> None:
    for task in tasks:
        with suppress(OSError):  # it has ended, or the host forbids this. It then only runs slower
            os.sched_setaffinity(task, cores)

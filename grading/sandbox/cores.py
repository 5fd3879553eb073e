"""Keeping a child on the core of the thread that talks to it."""

import os
import threading
import time
from contextlib import suppress

STAY_SECONDS = 0.1
_OWN_SHARE = 0.7  # of a core's time, above which nothing else can have wanted much of it


class _Stay(threading.local):
    """It spans children, since most episodes are shorter."""

    ends = 0.0


_stay = _Stay()


class SharedCore:
    """Holds the calling thread, a zygote and its child on one core, for a short stay at a time.

    They take turns, so they need only one. Left alone, the kernel wakes each on an idle core, which costs
    more than a step's work. Between stays it is free to move them away from a core that others use.

    Make it before the fork.
    """

    def __init__(self, zygote: int) -> None:
        self._tasks = [threading.get_native_id(), zygote]
        self._allowed = os.sched_getaffinity(0)
        self._is_held = False
        self._began, self._cpu_before = time.monotonic(), time.thread_time()
        self._hold()

    def add(self, child: int) -> None:
        """It has inherited its zygote's cores, which another thread may have set."""
        self._tasks.append(child)
        _move([child], os.sched_getaffinity(0))

    def keep(self) -> None:
        """Call it after each quick reply. After a stay, one request goes wherever the kernel likes."""
        if (now := time.monotonic()) < _stay.ends:
            return
        if self._is_held:
            self.leave()
        elif self._hold():
            _stay.ends = now + STAY_SECONDS

    def review(self, child_cpu_seconds: float) -> None:
        """Once the child has ended: stay on if the core was ours. A move empties the caches."""
        now, used = time.monotonic(), child_cpu_seconds + time.thread_time() - self._cpu_before
        _stay.ends = now + STAY_SECONDS if used > _OWN_SHARE * (now - self._began) else 0

    def end_stay(self) -> None:
        """Leave until the next quick reply."""
        _stay.ends = 0
        self.leave()

    def leave(self) -> None:
        if self._is_held:
            self._is_held = False
            _move(self._tasks, self._allowed)

    def forget_child(self) -> None:
        """Call it before the child is ended, when its id becomes free for another process."""
        del self._tasks[2:]

    def _hold(self) -> bool:
        if len(self._allowed) > 1:  # or else the thread may be staying with another child
            from grading.sandbox.kernel import current_core  # loads only on Linux

            self._is_held = True
            _move(self._tasks, {current_core()})
        return self._is_held


def _move(tasks: list[int], cores: set[int]) -> None:
    for task in tasks:
        with suppress(OSError):  # it has ended, or the host forbids this. It then only runs slower
            os.sched_setaffinity(task, cores)

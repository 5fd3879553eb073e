"""The template's loop. It is sent descriptors and process ids, and never a submission or an observation."""

import contextlib
import gc
import os
import select
import shutil
import signal
import socket
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from dwmb import scratch
from grading.sandbox import kernel
from grading.sandbox.inside import heap, libraries, orders
from grading.sandbox.inside.guests import GUESTS
from grading.sandbox.inside.zygote import Zygote
from grading.sandbox.wire import TOOLKIT

_FOLDER_PREFIX = "trapwise-sandbox-"


def main() -> None:
    _, temporary, wanted, niceness, *roots = sys.argv
    control = socket.socket(fileno=os.dup(0))
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    signal.pthread_sigmask(signal.SIG_SETMASK, ())
    with contextlib.suppress(OSError):  # when memory is short, agents go before the site
        Path("/proc/self/oom_score_adj").write_text("500", encoding="ascii")

    gc.disable()
    libraries.preload([name for name in wanted.split() if name != TOOLKIT])
    readable, listable = _open_toolkit() if TOOLKIT in wanted.split() else ([], [])
    zygote = Zygote()
    may_read, may_list = libraries.close_imports(roots)
    paths = may_read + readable, may_list + listable
    if int(niceness):
        _lower_priority(int(niceness))
    kernel.drop_privileges()
    scratch.sweep(Path(temporary), _FOLDER_PREFIX)
    folder = Path(tempfile.mkdtemp(prefix=_FOLDER_PREFIX, dir=temporary)).resolve()
    claim = scratch.claim(folder)
    os.dup2(nowhere, 2)
    heap.freeze()
    gc.enable()
    try:
        with claim:
            _Forker(zygote, folder, paths).serve(control)
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        os._exit(0)


def _open_toolkit() -> tuple[list[str], list[str]]:
    """Make this a template for snippets. Returns the further paths that its children may read, and list."""
    from grading.sandbox.inside.toolkit_imports import ToolkitFinder

    (finder := ToolkitFinder()).install()
    from grading.sandbox.inside.author_guest import AuthorGuest
    from grading.sandbox.inside.snippet_guest import SnippetGuest

    GUESTS.update(author=AuthorGuest, snippet=SnippetGuest)
    return finder.readable, finder.listable


def _lower_priority(niceness: int) -> None:
    os.nice(niceness)
    # Where the kernel shares the CPU out by session, this process's session needs the niceness too.
    with contextlib.suppress(OSError):
        Path("/proc/self/autogroup").write_text(str(niceness), encoding="ascii")


class _Forker:
    def __init__(self, zygote: Zygote, folder: Path, paths: tuple[list[str], list[str]]) -> None:
        self._zygote = zygote
        self._folder = folder
        self._paths = paths
        self._linger_seconds: float | None = None
        self._pid = os.getpid()

    def serve(self, control: socket.socket) -> None:
        """Answer until the worker hangs up, or until no submission has needed this template for a while."""
        while True:
            if not select.select([control], [], [], self._linger_seconds)[0]:
                if any(path.is_dir() for path in self._folder.iterdir()):
                    continue
                return
            if not orders.obey(control, self):
                return

    def describe(self, linger_seconds: float | None) -> tuple[Any, ...]:
        self._linger_seconds = linger_seconds
        return str(self._folder), *self._paths

    def fork(self, control: int, setup: int, ruleset: int) -> int:
        if zygote := kernel.fork():
            return zygote
        try:
            kernel.die_with_parent(self._pid)
            self._zygote.run(control, setup, ruleset)
        finally:
            os._exit(1)

    def end(self, zygote: int) -> None:
        os.kill(zygote, signal.SIGKILL)
        os.waitpid(zygote, 0)

    def time_bare_fork(self) -> float:
        start = time.perf_counter()
        os.waitpid(kernel.fork() or os._exit(0), 0)
        return time.perf_counter() - start

"""A zygote's life: confine itself, unpack one submission's code, and fork a child for each episode.

What it does once, no child has to. It runs none of the learner's code, and is sent no observation.
"""

import gc
import marshal
import os
import resource
import signal
import socket
from contextlib import suppress
from pathlib import Path

from dwmb.hosting.module import AgentModule
from grading.sandbox import kernel
from grading.sandbox.inside import orders
from grading.sandbox.inside.serving import REPLIES, REQUESTS, Server, lower_limit
from grading.sandbox.inside.syscalls import compile_allowlist, compile_denylist
from grading.sandbox.wire import TIME_IS_UP

_CONTROL = REPLIES + 1
_OPEN_FILES = 64


class Zygote:
    """It is made in the template, which thereby compiles the filters once for all."""

    def __init__(self) -> None:
        self._filter = kernel.SyscallFilter(compile_allowlist())
        self._server = Server(kernel.SyscallFilter(compile_denylist()))
        self._problem = ""

    def run(self, control: int, setup: int, ruleset: int) -> None:
        """Call it in a new fork of the template."""
        self._pid = os.getpid()
        connection = socket.socket(fileno=control)
        try:
            with open(setup, "rb") as file:
                folder, paths, entry, in_lab, compiled, cpu_seconds, memory = marshal.loads(file.read())
            address_space, self._resident = _bytes_held()
            kernel.enforce_ruleset(ruleset)
            connection = _close_all_but(connection)
            os.chdir(folder)
            lower_limit(resource.RLIMIT_AS, address_space + memory)
            lower_limit(resource.RLIMIT_NOFILE, _OPEN_FILES)
            self._filter.enforce()

            module = AgentModule(Path(folder), paths, entry)
            module.in_lab = in_lab
            for path, code in compiled.items():
                with suppress(Exception):  # then a child that imports the file compiles it, or says why not
                    module.compiled[path] = marshal.loads(code)
            self._server.host(module, cpu_seconds)
        except Exception as error:
            self._problem = repr(error)
        gc.freeze()
        while orders.obey(connection, self) and not self._problem:
            pass

    def problem(self) -> str:
        """The first order. If there is one, it is also the last."""
        return self._problem

    def fork(self, requests: int, replies: int) -> int:
        if child := kernel.fork():
            return child
        try:
            kernel.die_with_parent(self._pid)
            self._server.run(requests, replies)
        finally:
            os._exit(1)

    def interrupt(self, child: int) -> None:
        os.kill(child, TIME_IS_UP)

    def end(self, child: int) -> tuple[int, float, int]:
        os.kill(child, signal.SIGKILL)
        _, status, usage = os.wait4(child, 0)
        memory = usage.ru_maxrss * 1024 - self._resident
        return os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, memory


def _bytes_held() -> tuple[int, int]:
    """Of address space, and of memory."""
    size, resident = Path("/proc/self/statm").read_bytes().split()[:2]
    return int(size) * resource.getpagesize(), int(resident) * resource.getpagesize()


def _close_all_but(connection: socket.socket) -> socket.socket:
    """It also fills the places of a child's pipes, so that no descriptor that arrives takes one."""
    os.dup2(connection.detach(), _CONTROL)
    os.dup2(0, REQUESTS)
    os.dup2(0, REPLIES)
    os.closerange(_CONTROL + 1, 1024)  # the template has only a handful
    return socket.socket(fileno=_CONTROL)

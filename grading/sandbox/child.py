"""The worker's end of one confined process: its pipes, its clocks and its death."""

import os
import select
import signal
import time
from pathlib import Path
from typing import NamedTuple

from grading.sandbox.allowance import AllowanceUsed
from grading.sandbox.availability import SandboxError
from grading.sandbox.cores import SharedCore
from grading.sandbox.wire import FIRST_READ_BYTES, LENGTH
from grading.sandbox.zygote import Zygote

_TICK_MILLISECONDS = 10
_STARVED_SECONDS = 600
_READ_BYTES = 65_536
_MAX_PIECES = 4_096
_PF_EXITING = 0x4


class Ending(NamedTuple):
    exit_code: int  # negative for a signal
    cpu_seconds: float
    peak_memory_bytes: int  # beyond what its zygote had
    killed_from_outside: bool


class Silent(Exception):
    """The child has closed its pipe, or has sent something that is no reply."""


class Asleep(Exception):
    """The child has slept through all the idle time that it is allowed."""


class Child:
    def __init__(self, zygote: Zygote, idle_seconds: float, allowance: float | None) -> None:
        self._allowance = allowance
        self._check_at = time.monotonic() + (allowance or 0)
        self.idle_seconds = 0.0
        self._idle_limit = idle_seconds
        self._zygote = zygote
        self._was_dying = False
        self._ending: Ending | None = None
        their_requests, self._requests = os.pipe()
        self._replies, their_replies = os.pipe()
        self._core = SharedCore(zygote.pid)
        try:
            self.pid = zygote.fork(their_requests, their_replies)
        except BaseException:
            self._let_go()
            raise
        finally:
            os.close(their_requests)
            os.close(their_replies)
        self._core.add(self.pid)
        os.set_blocking(self._requests, False)
        self._readable = select.poll()
        self._readable.register(self._replies, select.POLLIN)

    def exchange(self, request: bytes, limit: int) -> bytes:
        """Send a request, and return the reply of at most `limit` bytes."""
        if self._allowance:
            self._check_allowance(self._allowance)
        frame = LENGTH.pack(len(request)) + request
        try:
            sent = os.write(self._requests, frame)
        except (BlockingIOError, BrokenPipeError):
            sent = 0
        if sent < len(frame):
            self._send_rest(memoryview(frame)[sent:])
        if self._readable.poll(_TICK_MILLISECONDS):
            self._core.keep()
        else:
            self._core.end_stay()  # the step is long, or the core is busy
            self._wait(self._readable)
        data = os.read(self._replies, FIRST_READ_BYTES)
        if len(data) > 4 and LENGTH.unpack_from(data)[0] == len(data) - 4:
            return data[4:]
        return self._receive_rest(data, limit)

    def last_words(self, limit: int) -> bytes:
        """Interrupt a sleeper, which then says where it was."""
        self._zygote.interrupt(self.pid)
        self._idle_limit = self.idle_seconds + 0.2
        return self._receive_rest(b"", limit)

    def end(self) -> Ending:
        if self._ending is None:
            self._ending = Ending(0, 0.0, 0, False)
            self._core.forget_child()
            try:
                exit_code, cpu_seconds, memory = self._zygote.end(self.pid)
                self._core.review(cpu_seconds)
                was_killed = self._was_dying and exit_code == -signal.SIGKILL
                self._ending = Ending(exit_code, cpu_seconds, memory, was_killed)
            finally:
                self._let_go()
        return self._ending

    def _send_rest(self, rest: memoryview) -> None:
        writable = select.poll()
        writable.register(self._requests, select.POLLOUT)
        while rest:
            self._wait(writable)
            try:
                rest = rest[os.write(self._requests, rest) :]
            except BrokenPipeError:
                return  # its last reply may be waiting, and may say why

    def _receive_rest(self, start: bytes, limit: int) -> bytes:
        data = bytearray(start)
        for _ in range(_MAX_PIECES):
            if len(data) >= LENGTH.size:
                (length,) = LENGTH.unpack_from(data)
                if length > limit or len(data) > LENGTH.size + length:
                    break
                if len(data) == LENGTH.size + length:
                    return bytes(data[LENGTH.size :])
            self._wait(self._readable)
            if not (piece := os.read(self._replies, _READ_BYTES)):
                break
            data += piece
        self._was_dying = any(int(flags) & _PF_EXITING for flags in self._status()[6:7])
        raise Silent

    def _wait(self, pipe: "select.poll") -> None:
        """Wait for the child's reply.

        Only ticks at which the child is found asleep count against it, so a busy server costs it nothing.

        A child that keeps running is ended by its CPU limit.
        """
        deadline = time.monotonic() + _STARVED_SECONDS
        while not pipe.poll(_TICK_MILLISECONDS):
            if self._is_asleep() and not pipe.poll(0):
                self.idle_seconds += _TICK_MILLISECONDS / 1000
                if self.idle_seconds > self._idle_limit:
                    raise Asleep
            if self._allowance:
                self._check_allowance(self._allowance)
            if time.monotonic() > deadline:
                raise SandboxError("The server is too busy to give the agent its CPU time.")

    def _check_allowance(self, allowance: float) -> None:
        """It asks the kernel only when the wall clock says that the allowance may be used up."""
        if (now := time.monotonic()) >= self._check_at:
            status = self._status()
            ticks = sum(map(int, status[11:13]))  # in user and in system mode
            cpu_seconds = ticks / os.sysconf("SC_CLK_TCK") if status else allowance
            if (left := allowance - cpu_seconds - self.idle_seconds) <= 0:
                raise AllowanceUsed
            self._check_at = now + left

    def _is_asleep(self) -> bool:
        return self._status()[:1] in ([b"S"], [])

    def _status(self) -> list[bytes]:
        """The fields of the child's `stat`, from its state on. Where /proc hides them, wall clocks decide."""
        try:
            return Path(f"/proc/{self.pid}/stat").read_bytes().rpartition(b") ")[2].split()
        except OSError:
            return []

    def _let_go(self) -> None:
        self._core.leave()
        os.close(self._requests)
        os.close(self._replies)

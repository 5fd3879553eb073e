"""A child's life: confine itself, and only then load the learner's code and answer requests."""

import marshal
import math
import mmap
import os
import resource
import signal
import sys
from types import FrameType
from typing import Any, NoReturn

from msgspec.msgpack import Encoder

from dwmb.hosting.confinement import GIVEN_WITH_NUMPY
from dwmb.hosting.diagnosis import Diagnosis
from dwmb.hosting.faults import AgentFault, Verdict
from dwmb.hosting.module import LIBRARIES, AgentModule
from dwmb.hosting.streams import NoInput, Output
from grading.sandbox import kernel
from grading.sandbox.inside.guests import GUESTS
from grading.sandbox.wire import FIRST_READ_BYTES, LENGTH, NEEDS_LIBRARIES, TIME_IS_UP, out_of_cpu

REQUESTS, REPLIES = 3, 4
_STACK_BYTES = 8 * 1024 * 1024
_RESERVE_BYTES = 32 * 1024 * 1024
_OUTPUT = Output()


class _MissingLibraries:
    """An import hook that ends the child and asks for one with every library, if one is wanted after all."""

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if name in LIBRARIES or name in GIVEN_WITH_NUMPY:
            _send(NEEDS_LIBRARIES)
            os._exit(0)


class Server:
    """Answers the grader's calls inside a child.

    It is made in the template and given its module in the zygote, so that a child has little left to do.
    """

    def __init__(self, syscall_filter: kernel.SyscallFilter) -> None:
        self._filter = syscall_filter
        self._encode = Encoder().encode
        self._output = _OUTPUT
        self._no_input = NoInput()
        # Given back after a fault, so that there is memory to explain a lack of memory.
        self._reserve = mmap.mmap(-1, _RESERVE_BYTES, mmap.MAP_PRIVATE)
        signal.signal(TIME_IS_UP, self._time_is_up)
        sys.breakpointhook = lambda *_, **__: print("[breakpoint() is skipped when an agent is graded.]")
        sys.dont_write_bytecode = True
        sys.meta_path.insert(0, _MissingLibraries())
        for limit, value in (
            (resource.RLIMIT_CORE, 0),
            (resource.RLIMIT_FSIZE, 0),
            (resource.RLIMIT_MEMLOCK, 0),
            (resource.RLIMIT_STACK, _STACK_BYTES),
        ):
            lower_limit(limit, value)

    def host(self, module: AgentModule, cpu_seconds: float) -> None:
        module.install()
        self._module, self._diagnosis = module, Diagnosis(module)
        self._cpu_seconds = cpu_seconds
        # The timer lets us say which line was running. The limit kills an agent that ignores it.
        self._cpu_limit = _within_ceiling(resource.RLIMIT_CPU, math.ceil(cpu_seconds) + 1)
        sys.stdin, sys.stdout, sys.stderr = self._no_input, self._output, self._output

    def run(self, requests: int, replies: int) -> None:
        os.dup2(requests, REQUESTS)
        os.dup2(replies, REPLIES)
        try:
            self._confine()
            guest = GUESTS[str(_receive(), "ascii")](self._module)
        except Exception as error:
            return _send(repr(error).encode(errors="replace"))
        _send(b"ready")
        try:
            self._serve(guest)
        except BaseException as error:
            self._reserve.close()
            self._fail(self._diagnosis.fault(error))

    def _confine(self) -> None:
        """Give up what only a zygote needs."""
        os.closerange(REPLIES + 1, 1024)
        resource.setrlimit(resource.RLIMIT_NPROC, (0, 0))
        resource.setrlimit(resource.RLIMIT_CPU, self._cpu_limit)
        signal.setitimer(signal.ITIMER_PROF, self._cpu_seconds)
        self._filter.enforce()

    def _serve(self, guest: object) -> NoReturn:
        encode, output, loads = self._encode, self._output, marshal.loads
        while True:
            method, arguments = loads(_receive())
            value = getattr(guest, method)(*arguments)
            _send(encode((value, output.take() if output.pending else "", None)))

    def _time_is_up(self, number: int, frame: FrameType | None) -> None:
        self._reserve.close()
        self._fail(self._diagnosis.fault_at(frame, Verdict.TIME, out_of_cpu(self._cpu_seconds)))

    def _fail(self, fault: AgentFault) -> NoReturn:
        signal.signal(TIME_IS_UP, signal.SIG_IGN)
        _send(self._encode((None, self._output.take(), fault.to_json())))
        os._exit(0)


def ask_worker(name: str, *arguments: object) -> Any:
    """In the middle of a request, reply with a `snippet.Question`, and return the worker's answer to it."""
    question = {"type": "Question", "name": name, "arguments": arguments}
    _send(Encoder().encode((question, _OUTPUT.take(), None)))
    return marshal.loads(_receive())[1]


def _receive(read: Any = os.read) -> bytes | memoryview:
    data = read(REQUESTS, FIRST_READ_BYTES)
    if len(data) < LENGTH.size:
        os._exit(0)
    (length,) = LENGTH.unpack_from(data)
    if len(data) - LENGTH.size == length:
        return data[LENGTH.size :]
    # Straight into one buffer, since each page that a child touches costs it a fault.
    whole, filled = memoryview(bytearray(length)), len(data) - LENGTH.size
    whole[:filled] = data[LENGTH.size :]
    while filled < length:
        filled += os.readv(REQUESTS, [whole[filled:]]) or os._exit(0)
    return whole


def _send(reply: bytes, write: Any = os.write) -> None:
    frame = LENGTH.pack(len(reply)) + reply
    while frame:
        frame = frame[write(REPLIES, frame) :]


def lower_limit(limit: int, value: int) -> None:
    resource.setrlimit(limit, _within_ceiling(limit, value))


def _within_ceiling(limit: int, value: int) -> tuple[int, int]:
    ceiling = resource.getrlimit(limit)[1]
    value = value if ceiling == resource.RLIM_INFINITY else min(value, ceiling)
    return value, value

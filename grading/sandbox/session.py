"""One episode's calls into a child. Whatever comes back is checked, and whatever goes wrong is explained."""

import marshal
import signal
from contextlib import suppress
from typing import Annotated, Any, Protocol, TextIO

import msgspec
from msgspec.msgpack import Decoder

from dwmb.hosting import cells
from dwmb.hosting.archive import megabytes
from dwmb.hosting.diagnosis import MAX_MESSAGE_CHARACTERS, MAX_TRACEBACK_CHARACTERS
from dwmb.hosting.faults import AgentFault, Verdict
from dwmb.hosting.source import AgentSource
from dwmb.hosting.streams import Output
from dwmb.hosting.text import printable, shortened
from grading.sandbox.availability import SandboxError
from grading.sandbox.child import Asleep, Child, Ending, Silent
from grading.sandbox.limits import Limits
from grading.sandbox.wire import MARSHAL_VERSION, MAX_REPLY_BYTES, NEEDS_LIBRARIES, out_of_cpu

_MALFORMED = (msgspec.DecodeError, ValueError, RecursionError)


class ReportedFault(msgspec.Struct, forbid_unknown_fields=True):
    verdict: Verdict
    message: str
    file: str | None
    line: Annotated[int, msgspec.Meta(ge=0, lt=2**31)] | None
    traceback: str


def reply_decoder(value_type: Any) -> Decoder[Any]:
    """A decoder for a child's replies.

    A reply is a value, what was printed, and a fault. The value is None if there is a fault.
    """
    shape: Any = tuple
    return Decoder(shape[value_type | None, str, ReportedFault | None])


NOTHING = reply_decoder(bool)  # for a method that returns just True


class Owner(Protocol):
    """What a session needs of the `Cell` that it runs in."""

    source: AgentSource
    limits: Limits
    echo: TextIO | None

    def start_child(self, guest: str, every_library: bool = False) -> tuple[Child, bytes]: ...

    def charge(self, cpu_seconds: float, idle_seconds: float) -> None: ...


class Session:
    def __init__(self, cell: Owner, guest: str) -> None:
        self.output = Output(cell.echo)
        self._cell = cell
        self._guest = guest
        self._requests: list[bytes] = []
        self._retried = False
        self._has_every_library = False
        self._running = False
        self._start()

    def call(
        self, decoder: Decoder[Any], method: str, arguments: tuple[Any, ...], limit: int = MAX_REPLY_BYTES
    ) -> Any:
        """The guest's answer, which is never None. After an `AgentFault` the child is gone."""
        if not self._running:
            raise SandboxError("This episode's process has already ended.")
        request = marshal.dumps((method, arguments), MARSHAL_VERSION)
        self._requests.append(request)
        try:
            value, printed, fault = decoder.decode(self._reply_to([request], limit))
        except Asleep:
            raise self._overslept() from None
        except (Silent, *_MALFORMED):
            raise self.broken() from None
        if printed:
            self.output.write(printed)
        if fault:
            self.close()
            raise self.believed(fault)
        if value is None:
            raise self.broken()
        return value

    def finish(self) -> None:
        """End the child, and hold it to the CPU limit even if it has silenced its own timer."""
        if self.close().cpu_seconds > self._cell.limits.cpu_seconds:
            raise AgentFault(Verdict.TIME, out_of_cpu(self._cell.limits.cpu_seconds), self._cell.source.entry)

    def close(self) -> Ending:
        running, self._running = self._running, False
        ending = self._child.end()
        if running:
            self._cell.charge(ending.cpu_seconds, self._child.idle_seconds)
        return ending

    def broken(self) -> Exception:
        """End a child that gave no proper reply, and say why it didn't."""
        ending, limits, entry = self.close(), self._cell.limits, self._cell.source.entry
        if ending.cpu_seconds >= limits.cpu_seconds:
            return AgentFault(Verdict.TIME, out_of_cpu(limits.cpu_seconds), entry)
        if ending.peak_memory_bytes > 0.9 * limits.memory_bytes:
            return AgentFault(Verdict.MEMORY, f"Your agent ran out of memory. {self._memory_limit}", entry)
        if ending.killed_from_outside:
            # A child can send no signal, so this was an operator, or the kernel when short of memory.
            return SandboxError("The agent's process was killed from outside.")
        if ending.exit_code >= 0:
            said = "Your agent ended its own process, as os._exit() does. Return an action instead."
        elif ending.exit_code == -signal.SIGKILL:
            said = "Your agent closed or wrote to a file descriptor that the grader uses to talk to it."
        else:
            said = (
                f"Python itself crashed ({signal.strsignal(-ending.exit_code)}). "
                "Look for very deep recursion, ctypes, or a damaged model file."
            )
        return AgentFault(Verdict.CRASH, said, entry)

    def _start(self) -> None:
        self._child, setup = self._cell.start_child(self._guest, self._has_every_library)
        self._running = True
        try:
            # No learner's code has run yet, so this one reply can be trusted.
            problem = self._child.exchange(setup, MAX_REPLY_BYTES).decode(errors="replace")
        except (Silent, Asleep):
            problem = "it did not answer"
        except BaseException:
            self.close()
            raise
        if problem != "ready":
            self.close()
            raise SandboxError(f"The sandbox could not confine a process: {problem}")

    def _reply_to(self, requests: list[bytes], limit: int) -> bytes:
        """The reply to the last of the requests. The episode's loop never notices a change of child.

        A new child is taken through all of the episode's requests once if this one oversleeps, and once if
        it lacks a library. Neither is remembered for the next episode, or it could carry a message there.
        """
        try:
            for request in requests:
                reply = self._child.exchange(request, limit)
                if reply == NEEDS_LIBRARIES and not self._has_every_library:
                    self._has_every_library = True
                    break
            else:
                return reply
        except Asleep:
            if self._retried:
                raise
            self._retried = True
        self.close()
        self._start()
        return self._reply_to(self._requests, limit)

    def _overslept(self) -> AgentFault:
        where = AgentFault(Verdict.TIME, "", self._cell.source.entry)
        with suppress(Asleep, Silent, *_MALFORMED):
            _, printed, fault = NOTHING.decode(self._child.last_words(MAX_REPLY_BYTES))
            self.output.write(printed)
            where = self.believed(fault) if fault else where
        self.close()
        message = (
            f"Your agent slept or waited for more than {self._cell.limits.idle_seconds:g} seconds "
            "in one episode. Remove time.sleep() and anything else that waits."
        )
        return AgentFault(Verdict.TIME, message, where.file, where.line, where.traceback)

    def believed(self, fault: ReportedFault) -> AgentFault:
        """Make a child's report of a fault safe to store and show.

        The learner's code could have written any of it.
        """
        verdict = Verdict.CRASH if fault.verdict is Verdict.OK else fault.verdict
        message = shortened(printable(fault.message), MAX_MESSAGE_CHARACTERS)
        if verdict is Verdict.MEMORY:
            message = f"{message} {self._memory_limit}"
        files = self._cell.source.files
        modules = (data for path, data in files.items() if path.endswith(".py"))
        is_known = fault.file and (fault.file in files or cells.is_place(fault.file, modules))
        file, line = (fault.file, fault.line) if is_known else (None, None)
        trace = shortened(printable(fault.traceback), MAX_TRACEBACK_CHARACTERS)
        return AgentFault(verdict, message, file, line, trace)

    @property
    def _memory_limit(self) -> str:
        return f"The limit is {megabytes(self._cell.limits.memory_bytes)}."

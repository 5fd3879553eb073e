"""One submission, made ready to run in any number of fresh children. It knows nothing of any world."""

import hashlib
import marshal
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import inf
from typing import Self, TextIO

from dwmb.hosting.faults import AgentFault
from dwmb.hosting.module import LIBRARIES
from dwmb.hosting.source import AgentSource
from grading.sandbox import allowance
from grading.sandbox.availability import SandboxError
from grading.sandbox.child import Child
from grading.sandbox.limits import Limits
from grading.sandbox.session import Session, reply_decoder
from grading.sandbox.template import shared_template
from grading.sandbox.wire import MARSHAL_VERSION, MAX_COMPILED_BYTES
from grading.sandbox.zygote import Zygote

_COMPILED = reply_decoder(tuple[dict[str, bytes], frozenset[str]])
_DEFAULT_LIMITS = Limits()
# A grade opens a sandbox for each of its dozens of shards.
_recently_compiled: deque[tuple[bytes, tuple[dict[str, bytes], frozenset[str]]]] = deque(maxlen=8)


class Cell:
    """`cpu_seconds` and `idle_seconds` are totals over the children that have ended. Threads may share it."""

    with_toolkit = False  # whether its children may import `grading.sandbox.toolkit`, as no agent may

    def __init__(
        self, source: AgentSource, limits: Limits = _DEFAULT_LIMITS, echo: TextIO | None = None
    ) -> None:
        self.source = source
        self.limits = limits
        self.echo = echo
        self.cpu_seconds = 0.0
        self.idle_seconds = 0.0
        self._allowance = allowance.current()
        self._lock = threading.Lock()
        self._zygotes: dict[frozenset[str], Zygote] = {}
        self._compiled: dict[str, bytes] = {}
        self._libraries = frozenset[str]()

    def __enter__(self) -> Self:
        try:
            self._compile()
        except BaseException:
            self.close()
            raise
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @contextmanager
    def session(self, guest: str) -> Iterator[Session]:
        """A fresh child, which answers with the methods of a class in `inside.guests`."""
        session = Session(self, guest)
        try:
            yield session
        finally:
            session.close()

    def start_child(self, guest: str, every_library: bool = False) -> tuple[Child, bytes]:
        """A child with the libraries that the code names, or with all, and its first request."""
        each, total = self._allowance or (None, inf)
        if self.cpu_seconds + self.idle_seconds > total:
            raise allowance.AllowanceUsed
        try:
            zygote = self._zygote_with(frozenset(LIBRARIES) if every_library else self._libraries)
            return Child(zygote, self.limits.idle_seconds, each), guest.encode()
        except OSError as error:
            raise SandboxError(f"The sandbox could not start an agent: {error}") from error

    def charge(self, cpu_seconds: float, idle_seconds: float) -> None:
        """Add what a child used to the totals."""
        with self._lock:
            self.cpu_seconds += cpu_seconds
            self.idle_seconds += idle_seconds

    def close(self) -> None:
        while self._zygotes:
            self._zygotes.popitem()[1].close()

    def _compile(self) -> None:
        """Have a child compile the code, unless this process has lately had the very same files compiled."""
        code = sorted((path, data) for path, data in self.source.files.items() if path.endswith(".py"))
        digest = hashlib.sha256(marshal.dumps(code, MARSHAL_VERSION)).digest()
        if known := next((answer for key, answer in [*_recently_compiled] if key == digest), None):
            self._compiled, self._libraries = known
            return
        # A guess, which spares most agents the start of a second template.
        self._libraries = frozenset(
            name for name in LIBRARIES if any(f"\nimport {name}".encode() in data for _, data in code)
        )
        with self.session("compiler") as session, suppress(AgentFault):
            # Only a confined process ever unmarshals this. What fails here is explained in an episode.
            answer = session.call(_COMPILED, "compile_all", (), MAX_COMPILED_BYTES)
            self._compiled, self._libraries = answer
            _recently_compiled.append((digest, answer))
        self.close()  # the compiler's zygote has none of that code

    def _zygote_with(self, libraries: frozenset[str]) -> Zygote:
        with self._lock:
            if libraries in self._zygotes and not self._zygotes[libraries].alive:
                self._zygotes.pop(libraries).close()
            if libraries not in self._zygotes:
                template = shared_template(libraries, self.with_toolkit)
                self._zygotes[libraries] = Zygote(template, self.source, self._compiled, self.limits)
            return self._zygotes[libraries]

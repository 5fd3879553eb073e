"""The socket on which the worker gives orders to a template or a zygote, and gets one answer to each."""

import marshal
import select
import socket
import threading
from collections.abc import Sequence
from typing import Any

import msgspec

from grading.sandbox.availability import SandboxError

_PATIENCE_SECONDS = 300
_MAX_ANSWER_BYTES = 100_000


class Control:
    """Threads may share it. Close `theirs` once the other process has it."""

    def __init__(self, whose: str) -> None:
        self._whose = whose
        self._lock = threading.Lock()
        self._socket, self.theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        self._socket.settimeout(_PATIENCE_SECONDS)
        self._hang_up = select.poll()
        self._hang_up.register(self._socket, select.POLLHUP)

    @property
    def is_open(self) -> bool:
        """At both ends."""
        with self._lock:
            return self._socket.fileno() >= 0 and not self._hang_up.poll(0)

    def ask(self, order: tuple[Any, ...], descriptors: Sequence[int] = ()) -> Any:
        with self._lock:
            try:
                socket.send_fds(self._socket, [marshal.dumps(order)], descriptors)
                return msgspec.msgpack.decode(self._socket.recv(_MAX_ANSWER_BYTES))
            except BaseException as error:
                self.close()  # a late answer would be taken for the next order's
                if isinstance(error, (OSError, msgspec.DecodeError)):
                    raise SandboxError(f"The sandbox's {self._whose} ended or stopped answering.") from error
                raise

    def close(self) -> None:
        self._socket.close()

"""The worker's handle on a zygote: a fork of a template that has made one submission ready to run."""

import marshal
import os
import shutil
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from dwmb.hosting.source import AgentSource
from grading.sandbox.availability import SandboxError
from grading.sandbox.control import Control
from grading.sandbox.limits import Limits
from grading.sandbox.template import Template


class Zygote:
    """Forks a submission's children. It holds the code but never runs it, and is sent no observation."""

    def __init__(
        self, template: Template, source: AgentSource, compiled: dict[str, bytes], limits: Limits
    ) -> None:
        from grading.sandbox.kernel import read_only_ruleset  # loads only on Linux

        with ExitStack() as undo, ExitStack() as handed_over:
            folder = tempfile.mkdtemp(dir=template.folder)
            undo.callback(shutil.rmtree, folder, ignore_errors=True)
            _write_files(source, Path(folder))
            ruleset = read_only_ruleset([*template.readable, folder], template.listable)
            handed_over.callback(os.close, ruleset)

            # In a file, since compiled code can be far larger than one message on a socket.
            setup = handed_over.enter_context(os.fdopen(os.memfd_create("setup"), "w+b"))
            files = folder, [*source.files], source.entry, source.in_lab, compiled
            marshal.dump((*files, limits.cpu_seconds, limits.memory_bytes), setup)
            setup.seek(0)

            self._control = Control("zygote process")
            undo.callback(self._control.close)
            with self._control.theirs as theirs:
                self.pid = template.fork(theirs.fileno(), setup.fileno(), ruleset)
            undo.callback(_end, template, self.pid)
            if problem := self._control.ask(("problem",)):
                raise SandboxError(f"The sandbox could not confine a process: {problem}")
            self.close = undo.pop_all().close

    @property
    def alive(self) -> bool:
        return self._control.is_open

    def fork(self, requests: int, replies: int) -> int:
        """The id of a new child. It stays that child's until `end`, even if the child dies."""
        return self._control.ask(("fork",), [requests, replies])

    def interrupt(self, child: int) -> None:
        self._control.ask(("interrupt", child))

    def end(self, child: int) -> tuple[int, float, int]:
        """Its exit code, its CPU seconds, and the most bytes that it held beyond the zygote's."""
        exit_code, cpu_seconds, memory = self._control.ask(("end", child))
        return exit_code, cpu_seconds, memory


def _write_files(source: AgentSource, folder: Path) -> None:
    source.write_to(folder)
    # Reading leaves a future access time alone, so an episode can't mark a file for the next one.
    for path in [*folder.rglob("*"), folder]:
        os.utime(path, (time.time() + 365 * 86_400, time.time()))


def _end(template: Template, zygote: int) -> None:
    with suppress(SandboxError):  # a template that has died took its zygotes with it
        template.end(zygote)

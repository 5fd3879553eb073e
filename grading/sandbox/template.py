"""The worker's handles on its templates: the processes that preload libraries and fork the zygotes.

A fork costs more the more its parent has loaded, so each set of libraries has a template of its own.
"""

import atexit
import os
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Collection, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from dwmb.hosting.module import LIBRARIES
from grading.sandbox.availability import SandboxError, unavailable_reason
from grading.sandbox.control import Control
from grading.sandbox.wire import TOOLKIT

# A template with libraries holds 20 to 100 MB more, so it ends once it has been unused for this long.
LINGER_SECONDS = 60.0
TOOLKIT_LINGER_SECONDS = 600.0  # a reader takes minutes to get from one sample to the next
# Pages go first, then code that somebody waits for, then full grades. Five steps are a third of the share.
_AWAITED, _BACKGROUND = 5, 15
# A child's arrays come from huge pages, which are kept once freed, since each new page costs it a fault.
_MALLOC = {"hugetlb": 1, "mmap_threshold": 32 * 2**20, "trim_threshold": 64 * 2**20}
_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "LC_ALL": "C.UTF-8",
    "TZ": "UTC",
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "ORT_DISABLE_TELEMETRY": "1",
    "LD_BIND_NOW": "1",  # or each child would look up the libraries' functions again as it first calls them
    "GLIBC_TUNABLES": ":".join(f"glibc.malloc.{name}={value}" for name, value in _MALLOC.items()),
}
_BOOT = """import sys; sys.path += sys.argv[4:]
from grading.sandbox.inside.heap import keep_in_one_piece; keep_in_one_piece()
from grading.sandbox.inside.forker import main; main()"""


class Template:
    """The process that zygotes are forked from.

    It ends when our end of its socket closes, and so with this process, however that ends.

    PR_SET_PDEATHSIG wouldn't do here: it fires when the thread that started the process ends.
    """

    def __init__(self, libraries: Sequence[str], niceness: int) -> None:
        self._linger_seconds = LINGER_SECONDS if libraries else None
        if [*libraries] == ["numpy", TOOLKIT]:
            self._linger_seconds = TOOLKIT_LINGER_SECONDS
        self._control = Control("template process")
        self.folder: Path | None = None
        loader_path = {name: value for name, value in os.environ.items() if name == "LD_LIBRARY_PATH"}
        arguments = tempfile.gettempdir(), " ".join(libraries), str(niceness), *_import_roots()
        with self._control.theirs as theirs, tempfile.TemporaryFile() as errors:
            self.process = subprocess.Popen(
                [sys.executable, "-S", "-P", "-c", _BOOT, *arguments],
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=errors,
                env=_ENVIRONMENT | loader_path,
                cwd="/",
                start_new_session=True,  # out of Ctrl-C's reach, so that it can clear up after us
            )
            theirs.close()
            try:
                folder, self.readable, self.listable = self._ask(("describe", self._linger_seconds))
            except SandboxError as error:
                errors.seek(0)
                said = errors.read().decode(errors="replace").strip().rpartition("\n")[2]
                raise SandboxError(f"The sandbox could not start: {said or error}") from None
        self.folder = Path(folder)

    @property
    def alive(self) -> bool:
        return self._control.is_open and self.process.poll() is None

    def answers(self) -> bool:
        """Whether it still runs. Asking also keeps it from ending as unused, for another while."""
        try:
            return self.alive and bool(self._ask(("describe", self._linger_seconds)))
        except SandboxError:
            return False

    def fork(self, control: int, setup: int, ruleset: int) -> int:
        """The id of a new zygote. It stays that zygote's until `end`, even if the zygote dies."""
        return self._ask(("fork",), [control, setup, ruleset])

    def end(self, zygote: int) -> None:
        self._ask(("end", zygote))

    def time_bare_fork(self) -> float:
        """The seconds that a child which does nothing takes to come and go, for the benchmark."""
        return self._ask(("time_bare_fork",))

    def close(self) -> None:
        self.disown()
        self.process.kill()
        self.process.wait()
        if self.folder:
            shutil.rmtree(self.folder, ignore_errors=True)

    def disown(self) -> None:
        self._control.close()

    def _ask(self, order: tuple[Any, ...], descriptors: Sequence[int] = ()) -> Any:
        try:
            return self._control.ask(order, descriptors)
        except BaseException:
            self.close()
            raise


_shared: dict[tuple[str, ...], Template] = {}
_starting = threading.Lock()
_niceness = 0


def shared_template(libraries: Collection[str] = (), with_toolkit: bool = False) -> Template:
    """This process's template with these of the `LIBRARIES`, started if there is none or it has ended."""
    needs_numpy = bool(libraries) or with_toolkit
    loaded = tuple(name for name in LIBRARIES if name in libraries or (needs_numpy and name == "numpy"))
    loaded += (TOOLKIT,) * with_toolkit
    with _starting:
        if loaded in _shared and not _shared[loaded].answers():
            _shared.pop(loaded).close()
        if loaded not in _shared:
            if reason := unavailable_reason():
                raise SandboxError(reason)
            try:
                _shared[loaded] = Template(loaded, _niceness)
            except OSError as error:
                raise SandboxError(f"The sandbox could not start: {error}") from error
        return _shared[loaded]


def warm_up() -> None:
    """Start the plain template, which compiles every submission, so that the first needn't wait for it."""
    shared_template()


def give_way(in_background: bool) -> None:
    """Make this process's agents yield the CPU to pages, or to all else. Call it before a template starts.

    The worker keeps its own priority, since it may hold a lock on the database that a page waits for.
    """
    global _niceness
    _niceness = _BACKGROUND if in_background else _AWAITED


def _import_roots() -> list[str]:
    """The folders that the template imports from.

    The template runs without `site`, so that no .pth file runs in it. These stand in for its path.
    """
    roots = []
    for name in (*LIBRARIES, "msgspec", "pyseccomp", "dwmb", "grading"):
        if not (spec := find_spec(name)) or not spec.origin:
            raise SandboxError(f"The sandbox needs the package {name}, which isn't installed.")
        roots.append(str(Path(spec.origin).absolute().parents[bool(spec.submodule_search_locations)]))
    return [*dict.fromkeys(roots)]


@atexit.register
def _close_shared() -> None:
    for template in _shared.values():
        template.close()


def _disown_after_fork() -> None:
    global _shared, _starting
    for template in _shared.values():
        template.disown()
    _shared, _starting = {}, threading.Lock()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_disown_after_fork)

"""A learner's files as modules that are compiled once and imported afresh for every episode."""

import linecache
import sys
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib import import_module
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from dwmb.hosting.faults import AgentFault, Verdict
from dwmb.hosting.text import decode_source

LIBRARIES = ("numpy", "scipy", "onnxruntime")
# These always mean the library, so that a learner's random.py or queue.py can't break NumPy or us.
RESERVED_NAMES = frozenset({*sys.stdlib_module_names, *LIBRARIES, "dwmb", "__main__"})
# Holds every file too, so that `from .helpers import x` works and any file name can be the entry.
_PACKAGE = "_submission"


class AgentModule:
    """The modules among `paths`, which lie in `folder`. In an episode, this is their finder and loader.

    Code is compiled under its path in `shown_in`, where a debugger can find it, or else its relative path.
    Python files are in UTF-8: in `folder`, or in `contents` if the folder is the learner's own.
    """

    def __init__(
        self,
        folder: Path,
        paths: Collection[str],
        entry: str,
        shown_in: Path | None = None,
        contents: Mapping[str, bytes] | None = None,
    ) -> None:
        self._contents = contents
        self.folder = str(folder)
        self.paths = paths
        self.entry = entry
        self.in_lab = False  # as in its `AgentSource`
        self.compiled: dict[str, CodeType] = {}
        self._filenames = {
            path: str(shown_in / path) if shown_in else path for path in paths if path.endswith(".py")
        }
        self._origins = {path: str(folder / path) for path in self._filenames}
        self.own_files = {filename: path for path, filename in self._filenames.items()}
        self._modules, self._entry_name = _name_modules(self._filenames, entry)
        self._top_names = {name.partition(".")[0] for name in self._modules}

    def text(self, path: str) -> str:
        data = self._contents[path] if self._contents else Path(self.folder, path).read_bytes()
        return decode_source(data, "utf-8")

    def code(self, path: str) -> CodeType:
        if path not in self.compiled:
            text, filename = self.text(path), self._filenames[path]
            if "\0" in text:
                line = text.count("\n", 0, text.index("\0")) + 1
                problem = "the file holds a NUL byte. Save it again as plain UTF-8 text"
                raise SyntaxError(problem, (filename, line, None, None))
            linecache.cache[filename] = len(text), None, text.splitlines(keepends=True), filename
            self.compiled[path] = compile(text, filename, "exec", dont_inherit=True)
        return self.compiled[path]

    def install(self) -> None:
        """Make the files importable for the rest of this process."""
        for name in self._top_names & sys.modules.keys():
            self._forget(name)
        sys.meta_path.insert(0, self)
        sys.argv = [self.entry]
        sys.modules["__main__"] = main = ModuleType("__main__")
        vars(main)["__getattr__"] = self._find_global

    @contextmanager
    def installed(self) -> Iterator[None]:
        """Make the files importable for a while, and then forget whatever was imported from them."""
        search_path, arguments = [*sys.path], sys.argv
        displaced = {name: module for top in self._top_names & sys.modules.keys()
                     for name, module in self._forget(top).items()}  # fmt: skip
        displaced["__main__"] = sys.modules["__main__"]
        self.install()
        try:
            yield
        finally:
            sys.meta_path.remove(self)
            for name in self._modules:
                sys.modules.pop(name, None)
            if sys.path != search_path:
                self._forget_those_found_by_path()
                for added in {*sys.path} - {*search_path}:
                    sys.path_importer_cache.pop(added, None)
            sys.modules.update(displaced)
            sys.path[:], sys.argv = search_path, arguments

    def load(self) -> ModuleType:
        return import_module(self._entry_name)

    def load_agent_class(self) -> Any:
        """The agent's class: `Agent`, or else the only class with an `act` method."""
        module = self.load()
        if callable(getattr(module, "Agent", None)):
            return module.Agent
        acting = {item for item in vars(module).values() if isinstance(item, type) and hasattr(item, "act")}
        defined = {item for item in acting if item.__module__ == module.__name__} or acting
        leaves = [item for item in defined if not any(item in other.__mro__[1:] for other in defined)]
        if len(leaves) == 1:
            return leaves[0]
        message = "No agent is defined here. Write a class named Agent with an act method."
        if leaves:
            names = sorted(item.__name__ for item in leaves)
            message = (
                f"More than one class has an act method: {', '.join(names)}. "
                f"Say which to run, with a last line such as Agent = {names[0]}."
            )
        raise AgentFault(Verdict.IMPORT, message, self.entry)

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        file = self._modules[name]
        is_package = file is None or (file.endswith("__init__.py") and name != self._entry_name)
        loader: Any = self
        spec = ModuleSpec(name, loader, origin=file and self._origins[file], is_package=is_package)
        spec.has_location = file is not None
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if file := self._modules[module.__name__]:
            if not module.__package__:
                module.__package__, module.__spec__ = _PACKAGE, None
            exec(self.code(file), vars(module))

    def _find_global(self, name: str) -> Any:
        """What `name` means in the entry, or else in another of the files that has been imported.

        This stands behind `__main__`, where a pickle that was saved by `python agent.py` looks for classes.
        """
        if not name.startswith("__"):
            for module in map(sys.modules.get, (self._entry_name, *self._modules)):
                if name in getattr(module, "__dict__", ()):
                    return vars(module)[name]
        raise AttributeError(f"module '__main__' has no attribute {name!r}")

    def _forget(self, top: str) -> dict[str, ModuleType]:
        return {name: sys.modules.pop(name) for name in [*sys.modules] if name.partition(".")[0] == top}

    def _forget_those_found_by_path(self) -> None:
        """An agent that adds its own subfolder to `sys.path` imports from it without us."""
        own = {Path(self.folder, path) for path in self._filenames}
        for name, module in [*sys.modules.items()]:
            file = getattr(module, "__dict__", {}).get("__file__")
            if isinstance(file, str) and Path(self.folder, file) in own:
                del sys.modules[name]


def _name_modules(paths: Collection[str], entry: str) -> tuple[dict[str, str | None], str]:
    """The file behind each importable name (None for a folder without __init__.py), and the entry's name."""
    modules: dict[str, str | None] = {_PACKAGE: None}
    beside_entry = entry[: entry.rfind("/") + 1]
    for root, prefix in (("", [_PACKAGE]), ("", []), (beside_entry, [])):
        for path in paths:
            parts = [*prefix, *path.removeprefix(root).removesuffix(".py").split("/")]
            if parts[-1] == "__init__" and len(parts) > len(prefix) + 1:
                parts.pop()
            if path.startswith(root) and parts[0] not in RESERVED_NAMES and "." not in "".join(parts):
                for depth in range(1, len(parts)):
                    modules.setdefault(".".join(parts[:depth]), None)
                modules[".".join(parts)] = path
    name = entry.removesuffix(".py").replace("/", ".")
    if modules.get(name) != entry:
        name = "_agent"
        modules[name] = entry
    return modules, name

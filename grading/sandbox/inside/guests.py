"""What a child can be asked. Each public method is a request, and returns plain data other than None."""

import contextlib
import json
import marshal
from collections.abc import Callable, Iterator
from types import CodeType
from typing import Any

from dwmb.env import Briefing, Observation, Tile
from dwmb.hosting.confinement import GIVEN_WITH_NUMPY
from dwmb.hosting.driver import Driver, call_method, new_agent
from dwmb.hosting.faults import AgentFault, Verdict
from dwmb.hosting.module import LIBRARIES, AgentModule
from dwmb.hosting.player import Plan
from dwmb.hosting.seeding import seed_libraries
from dwmb.hosting.text import printable
from dwmb.hosting.writing import shown
from grading.sandbox.wire import MAX_REPLY_BYTES

_MAX_ANSWER_BYTES = MAX_REPLY_BYTES // 2  # the rest is room for what was printed
_MAX_TEXT_CHARACTERS = 10_000


class _Guest:
    def __init__(self, module: AgentModule) -> None:
        self._module = module


class Compiler(_Guest):
    """Compiles a submission's files, and runs none of them.

    Even compiling can take any amount of time and memory, so it is confined too.
    """

    def compile_all(self) -> tuple[dict[str, bytes], list[str]]:
        """The code of each file that compiles, and those of the `LIBRARIES` that any of it names."""
        compiled, names = {}, set[str]()
        for path in self._module.own_files.values():
            with contextlib.suppress(Exception):
                compiled[path] = marshal.dumps(code := self._module.code(path))
                names.update(_names_in(code))
        libraries = {name.partition(".")[0] for name in names}.intersection(LIBRARIES)
        parts = {part for name in names for part in name.split(".")}
        if any(parts.issuperset(module.split(".")) for module in GIVEN_WITH_NUMPY):
            libraries.add("numpy")
        return compiled, sorted(libraries)


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)


class DwmbGuest(_Guest):
    _driver: Driver

    def reset(self, briefing: Briefing) -> list[str]:
        """Start an episode, or a campaign's next one. Returns the optional methods that the agent has."""
        seed_libraries(briefing["seed"])
        if hasattr(self, "_driver"):
            self._driver.next_episode(briefing)
        else:
            self._driver = Driver(self._module.load_agent_class(), briefing)
        return sorted(self._driver.offers)

    def act(self, obs: Observation, hazards: list[Tile] | None = None) -> tuple[str, list[float]]:
        if hazards is not None:
            self._hazards = hazards
        return self._driver.act(obs, self._hazards)

    def guesses(self) -> tuple[object, object, object]:
        guesses = self._driver.guesses()
        return guesses.wiring, guesses.doors, guesses.secret_edges

    def forecast(self, actions: list[str]) -> list[tuple[float, float]]:
        return self._driver.forecast(actions)

    def plans(self) -> list[Plan]:
        return self._driver.plans()

    def debrief(self, truth: dict[str, Any]) -> bool:
        self._driver.debrief(truth)
        return True

    def rules_changed(self) -> float:
        return self._driver.rules_changed()


class PlainGuest(_Guest):
    _agent: Any = None
    _answer: Any = None

    def seed(self, seed: int) -> bool:
        seed_libraries(seed)
        return True

    def start_agent(self, briefing: Briefing) -> bool:
        self._agent = new_agent(self._module.load_agent_class(), briefing)
        return True

    def call(self, name: str, arguments: tuple[Any, ...]) -> str:
        if not callable(function := self._find(name)):
            raise AgentFault(Verdict.IMPORT, f"No function named {name} is defined.", self._module.entry)
        self._answer = call_method(function, arguments)
        return self._as_json(name, self._answer)

    def written(self, path: tuple[int, ...]) -> str:
        return shown(self._answer, path)

    def get(self, name: str) -> str:
        return self._as_json(name, self._find(name))

    def text(self, name: str) -> str:
        value = self._find(name)
        return printable(value[:_MAX_TEXT_CHARACTERS]) if isinstance(value, str) else ""

    def _find(self, name: str) -> Any:
        return getattr(self._module.load() if self._agent is None else self._agent, name, None)

    def _as_json(self, name: str, value: Any) -> str:
        try:
            text = json.dumps(value, default=_plain)
        except (TypeError, ValueError) as error:
            message = f"{name} must give plain data, such as numbers, text, lists and dicts: {error}."
            raise AgentFault(Verdict.BAD_ACTION, message, self._module.entry) from None
        if len(text) > _MAX_ANSWER_BYTES:
            message = f"{name} gave {len(text):,} bytes of data, and the limit is {_MAX_ANSWER_BYTES:,}."
            raise AgentFault(Verdict.BAD_ACTION, message, self._module.entry)
        return text


def _plain(value: Any) -> Any:
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, (set, frozenset, range)):
        return [*value]
    raise TypeError(f"a {type(value).__name__} is none of these")


GUESTS: dict[str, Callable[[AgentModule], object]] = {
    "compiler": Compiler,
    "dwmb": DwmbGuest,
    "plain": PlainGuest,
}

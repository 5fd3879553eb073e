"""What the sandbox adds to a real agent: the CPU time of `trapwise grade` against `dwmb evaluate`."""

import json
import resource
import subprocess
import sys
from pathlib import Path
from typing import Any

from bench.figure import Figure

EPISODES_A_TIER = 100
ROUNDS = 4


def measure(episodes: int = EPISODES_A_TIER, rounds: int = ROUNDS) -> list[Figure]:
    """The two take turns, since a machine's speed can change by a third from one to the next."""
    _run("trapwise", "grade", "bayes", "--episodes", "1", "--json")  # so that neither pays to write bytecode
    sandboxed = bare = 0.0
    for _ in range(rounds):
        (graded, ours), (evaluated, theirs) = (
            _run(*command, "bayes", "--episodes", str(episodes), "--json")
            for command in (("trapwise", "grade"), ("dwmb", "evaluate"))
        )
        if graded != evaluated:
            raise RuntimeError("The two commands gave different results.")
        sandboxed, bare = sandboxed + ours / rounds, bare + theirs / rounds
    detail = (
        f"{sandboxed:.1f} against {bare:.1f} CPU-seconds for {episodes} episodes a tier, means of {rounds}"
    )
    return [Figure("trapwise grade / dwmb evaluate", sandboxed / bare, "times", at_most=1.6, detail=detail)]


def _run(program: str, *arguments: str) -> tuple[Any, float]:
    """What it printed, and the CPU time of all its processes."""
    before = _cpu_of_children()
    ran = subprocess.run(
        [Path(sys.executable).with_name(program), *arguments], capture_output=True, check=True
    )
    return json.loads(ran.stdout), _cpu_of_children() - before


def _cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime

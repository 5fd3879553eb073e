"""How many worker processes each pool has on this host."""

import os

import click

# The queues that an operator names, and the pools that each name stands for
NAMED_QUEUES = {"grading": ("grading", "practice"), "interactive": ("interactive",), "llm": ("llm",)}


def concurrency(pool: str) -> int:
    queue = next(name for name, pools in NAMED_QUEUES.items() if pool in pools)
    variable = f"TRAPWISE_{queue.upper()}_WORKERS"
    # LLM runs mostly wait on the network, so their number doesn't depend on the cores.
    default = {"grading": _cores(), "interactive": max(2, _cores() // 2), "llm": 4}[queue]
    value = os.environ.get(variable, "").strip() or str(default)
    if not value.isdecimal() or int(value) < 1:
        raise click.ClickException(f"{variable} must be a whole number from 1 up, not {value!r}.")
    return int(value)


def standing(pool: str, most: int) -> int:
    """How many of a pool's processes stay while it has no work: those that somebody would wait for."""
    return {"practice": most, "interactive": 1}.get(pool, 0)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1

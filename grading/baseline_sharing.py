"""Boards whose suites differ only in their secret share their baselines' results.

A baseline is a yardstick. It takes no rank and no grade rests on it, so one draw of dungeons serves them all.
A private challenge has rungs and marks of its own, so it shares the episodes instead, and scores them anew.
"""

from collections.abc import Iterable

from django.db.models import F, QuerySet

from dungeons.jobs.models import UNFINISHED, JobState
from grading.models import Board, Grading, Shard, Standing, Suite

_RULES = ("rules_version", "regime", "twins")


def baseline_gradings(board: Board) -> list[Grading]:
    """Those, finished or under way, whose results this board can show. Its own come last."""
    gradings = Grading.objects.filter(
        pk__in=_of_baselines(), board__challenge=board.challenge_id, state__in=[*UNFINISHED, JobState.DONE]
    ).select_related("suite", "submission", "board")
    alike = [
        each for each in gradings if each.suite_id == each.board.suite_id and _alike(each.suite, board.suite)
    ]
    return sorted(alike, key=lambda each: (each.board_id == board.pk, each.state == JobState.DONE))


def share(grading: Grading, boards: Iterable[Board] | None = None) -> None:
    """Put a graded baseline on these boards, or on every board like its own, where it isn't already."""
    name = grading.submission.baseline
    if boards is None:
        boards = grading.board.challenge.boards.exclude(slug=Board.UNSHOWN).select_related("suite")
    rows = Standing.objects.filter(user=None, baseline=name)
    alike = {board.pk for board in boards if _alike(board.suite, grading.suite)}
    lacking = alike - {*rows.filter(board__in=alike).values_list("board", flat=True)}
    standings = [
        *rows.filter(board=grading.board_id).values("table", "baseline", "result_id", "merit", "figures")
    ]
    copies = (Standing(board_id=board, **standing) for board in lacking for standing in standings)
    Standing.objects.bulk_create(copies, ignore_conflicts=True)
    Board.objects.filter(pk__in=lacking).update(revision=F("revision") + 1)


def played_elsewhere(shard: Shard) -> QuerySet[Shard]:
    """The shards in which this one's baseline has played as many such episodes, in any suite."""
    suite, part = shard.grading.suite, shard.part
    gradings = _of_baselines().filter(
        submission__baseline=shard.grading.submission.baseline,
        **{f"suite__{name}": getattr(suite, name) for name in ("kind", *_RULES)},
    )
    alike = Shard.objects.filter(grading__in=gradings, part__selection=part.selection, played=part.episodes)
    return Shard.objects.filter(pk__in=alike, state=JobState.DONE)


def _of_baselines() -> QuerySet[Grading]:
    """As a subquery, it has the database start from these few, and not from all of a suite's or a state's."""
    return Grading.objects.filter(submission__owner=None)


def _alike(one: Suite, other: Suite) -> bool:
    return all(getattr(one, name) == getattr(other, name) for name in (*_RULES, "sizes", "designs"))

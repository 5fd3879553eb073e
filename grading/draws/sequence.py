"""An agent's own suite on a board, which grows by one draw at a time.

Its secret follows from the board's secret and the agent's files, so nobody can know its dungeons before the
upload, and the same files always get the same ones. What has been played of it is never played again.
"""

from copy import copy
from uuid import UUID

from django.db import transaction
from django.db.models import Max, Q
from django.utils import timezone

from dwmb.randomness import derive
from grading import options
from grading.draws import rule
from grading.kinds import KINDS, estimate_of
from grading.kinds.base import Data
from grading.models import Board, Grading, Result, Shard, Submission, Suite, SuitePart
from grading.pipeline.dispatch import release_draws, start_grading


def grade(submission: Submission) -> None:
    """Queue what a submission still needs for its grade: its first report, or else its next draw."""
    if (
        submission.board.draws
        and Result.objects.present_on(submission.board).filter(submission=submission).exists()
    ):
        start_draw(submission)
    else:
        start_grading(submission)


@transaction.atomic
def start_draw(submission: Submission, *, extra: bool = False) -> Grading:
    """Queue a submission's next draw. An agent that was here before starts with all the draws that it had."""
    board = Board.objects.select_for_update(no_key=True).get(pk=submission.board_id)
    suite = _suite_so_far(submission, board) or _new_suite(submission, board)
    drawn = Result.objects.present_on(board).filter(grading__suite=suite)  # which has the index
    done = drawn.filter(submission=submission).order_by("pk").values_list("draws", flat=True).last() or 0
    draws = max(done + 1, drawn.aggregate(most=Max("draws", default=0))["most"])
    _extend(suite, draws)
    grading = Grading.objects.create(
        submission=submission,
        board=board,
        suite=suite,
        draws=draws,
        background=True,
        extra=extra,
        practice_cpu_seconds=submission.practice.cpu_seconds,
    )
    parts = suite.parts.filter(draw__gt=done, draw__lte=draws).values_list("pk", "position")
    Shard.objects.bulk_create(Shard(grading=grading, part_id=pk, position=at) for pk, at in parts)
    release_draws()
    return grading


def is_complete(grading: Grading, exact: Data) -> bool:
    most = options.whole_number("TRAPWISE_MOST_DRAWS") or rule.MOST_DRAWS
    return rule.is_complete(estimate_of(grading.suite.kind, exact), grading.draws, most)


def needs_another_draw(result: Result) -> bool:
    """Whether a submission that has no grade yet must draw before it gets one. Lock the board first."""
    submission, board = result.submission, result.board
    if not (board.draws and submission.owner_id):
        return False
    if not result.draws:
        return True
    graded = Submission.objects.graded().filter(owner=submission.owner_id, board=board)
    earlier = Result.objects.present_on(board).filter(pk__in=graded.values("result"), draws__gt=0)
    estimates = [estimate_of(result.suite.kind, exact) for exact in earlier.values_list("exact", flat=True)]
    return not result.complete and rule.is_in_doubt(estimate_of(result.suite.kind, result.exact), estimates)


def _suite_so_far(submission: Submission, board: Board) -> Suite | None:
    """The suite that this submission has, or else the same files, or else an agent that plays alike."""
    alike = {"suite__rules_version": board.suite.rules_version, "suite__sizes": board.suite.sizes}
    draws = Grading.objects.filter(board=board, draws__gt=0, **alike)
    for whose in (
        Q(submission=submission),
        Q(submission__source__digest=submission.source.digest),
        Q(submission__in=_played_alike(submission, board)),
    ):
        if grading := draws.filter(whose).select_related("suite").order_by("pk").first():
            return grading.suite
    return None


def _played_alike(submission: Submission, board: Board) -> list[UUID]:
    """The owner's submissions whose first report equals this one's to the last digit.

    They differ only in comments, names or unused code, or in speed. So one that ran out of time is left out.
    """
    own = Result.objects.present_on(board).filter(submission__owner=submission.owner_id)
    too_slow = own.exclude(stopped="").values("submission")
    reports = dict(own.filter(draws=0).order_by("pk").values_list("submission", "exact"))
    alike = {key for key, exact in reports.items() if exact == reports.get(submission.pk)}
    return list(alike - set(too_slow.values_list("submission", flat=True)))


def _new_suite(submission: Submission, board: Board) -> Suite:
    suite = copy(board.suite)
    suite.pk, suite.created_at = None, timezone.now()
    suite.secret = derive(bytes(board.suite.secret), "draws", submission.source.digest)
    suite.save(force_insert=True)
    return suite


def _extend(suite: Suite, draws: int) -> None:
    """Give the suite the parts of this many draws. Each takes later episodes of the same endless series."""
    split = list(KINDS[suite.kind].split(suite))
    SuitePart.objects.bulk_create(
        SuitePart(
            suite=suite,
            draw=before + 1,
            position=before * len(split) + index,
            episodes=episodes,
            selection=selection | {"start": selection["start"] + before * max(suite.sizes.values())},
        )
        for before in range(suite.parts.aggregate(last=Max("draw", default=0))["last"], draws)
        for index, (selection, episodes) in enumerate(split)
    )

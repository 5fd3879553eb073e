"""The errors that a class's own checks have raised on learners' code. They may quote an answer."""

from collections import Counter

from course.lessons.own import ids
from grading.models import Board, Grading, PracticeRun, Shard, Stage, Submission
from grading.sandbox.authors import AuthorFault

_MARK = f"{AuthorFault.__name__}: "
_JOBS = ((PracticeRun, "submission"), (Shard, "grading__submission"), (Grading, "submission"))
MOST_READ = 200  # of each kind of job


def broken_checks(cohort_id: int) -> list[tuple[str, str, int]]:
    """For the runs that are stalled now: a lab's title, the error, and how many runs met it."""
    found: set[tuple[str, str, object]] = set()
    boards = Board.objects.filter(challenge__slug__startswith=ids.class_prefix(cohort_id))
    stalled = Submission.objects.filter(board__in=boards, stage=Stage.STALLED)
    for model, run in _JOBS:
        jobs = model._base_manager.filter(**{f"{run}__in": stalled}, last_fault__contains=_MARK)
        jobs = jobs.order_by("-created_at")
        rows = jobs.values_list(f"{run}__board__challenge__title", "last_fault", run)[:MOST_READ]
        found |= {(title, fault.rpartition(_MARK)[2].strip(), key) for title, fault, key in rows}
    return sorted((*error, runs) for error, runs in Counter(each[:2] for each in found).items())

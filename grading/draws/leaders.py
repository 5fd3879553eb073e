"""More draws for the top of a leaderboard, where the luckiest entries gather. They change no grade."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from dungeons.jobs.models import UNFINISHED, JobState
from grading import sandbox
from grading.draws.sequence import start_draw
from grading.kinds import KINDS
from grading.kinds.base import OVERALL
from grading.models import Board, Grading, Standing

LEADERS = 10
RETRY_AFTER = timedelta(hours=1)


@transaction.atomic
def draw_for_a_leader(board: Board) -> None:
    """Queue a draw for the leading entry with the fewest, unless the board has one under way.

    An entry from before the board began to draw has none, and gets its first wherever it stands.
    """
    if not board.draws or board.suite.rules_version != KINDS[board.suite.kind].rules_version:
        return
    Board.objects.select_for_update(no_key=True).get(pk=board.pk)
    extras = Grading.objects.filter(board=board, extra=True)
    if extras.filter(state__in=UNFINISHED).exists():
        return
    gave_up = extras.filter(
        state__in=[JobState.FAILED, JobState.CANCELLED], finished_at__gt=timezone.now() - RETRY_AFTER
    )
    rows = Standing.objects.filter(board=board, table=OVERALL, user__isnull=False)
    top = list(rows.order_by("-merit", "result").values_list("pk", flat=True)[:LEADERS])
    due = (
        rows.filter(Q(pk__in=top) | Q(result__draws=0), result__complete=False)
        .filter(result__submission__board=board, result__submission__source__isnull=False)
        .exclude(result__submission__in=gave_up.values("submission"))
    )
    if (row := due.order_by("result__draws", "-merit").first()) and not sandbox.unavailable_reason():
        start_draw(row.result.submission, extra=True)

"""Grades made straight in the database, without any playing."""

import uuid
from copy import deepcopy
from functools import cache, partial

from django.db import transaction
from django.utils import timezone

from dungeons.jobs.models import JobState
from dwmb.campaigns.record import Record
from dwmb.campaigns.scoring import score_campaigns
from dwmb.outcome import Forecast, Outcome
from dwmb.scoring import score
from grading.kinds.houses import HouseRules
from grading.kinds.traps import Traps
from grading.kinds.traps import scores as trap_scores
from grading.models import Grading, PracticeRun, Result, Stage, Submission
from grading.standings import refresh_standings


def exact_scores(caught=8, episodes=10, tiers=(1, 2)):
    """The real scores of an imagined agent that calls the one trap in `caught` of each tier's episodes."""
    return score(
        Outcome(
            f"T{tier}-{n}", tier, (0.987654 if n < caught else 0.4, 0.0), (True, False), True, True, 0, 37, 1
        )
        for tier in tiers
        for n in range(episodes)
    )


def exact_house_scores(passed=(1,), levels=(1, 2), houses=10, kinds=("ice", "currents")):
    """The real scores of an imagined agent. It is blind under the first kind, but on the levels `passed`."""
    chances = ((1.0, 0.0), (0.0, 1.0))

    def record(level, index):
        kind = kinds[index % len(kinds)]
        calls = (0.987654 if level in passed or kind != kinds[0] else 0.1, 0.0)
        forecasts = (Forecast(0, ("Inspect", "Move_N"), chances, chances),)
        safe = calls[0] > 0.5
        outcome = Outcome("", 1, calls, (True, False), safe, True, 0, 37, 1, forecasts=forecasts)
        return Record(f"H{level}-{index}", level, 1, (outcome, outcome), ((kind,), (kind,)))

    return score_campaigns(record(level, index) for level in levels for index in range(houses))


def exact_trap_scores(passed=(1,), levels=(1, 2, 3), games=10):
    """The real scores of an imagined agent, which misses the one pit but on the levels `passed`."""
    outcomes = (
        Outcome(
            f"{level}-{n}", level, (0.987654 * (level in passed), 0.0), (True, False), True, True, 0, 37, 1
        )
        for level in levels
        for n in range(games)
    )
    return trap_scores.score(outcomes, {}, practice=True)


@cache
def _practice_report(kind):
    by_kind = {HouseRules.name: partial(exact_house_scores, houses=2), Traps.name: exact_trap_scores}
    return by_kind.get(kind, exact_scores)()


@transaction.atomic
def add_result(board, owner, exact, *, baseline="", ranks=True, submission=None):
    """A grade without the playing."""
    if submission is None:
        submission = Submission.objects.create(
            board=board,
            owner=owner,
            baseline=baseline,
            number=Submission.objects.filter(owner=owner).count() + 1,
            filename="agent.py",
            idempotency_key=uuid.uuid4().hex,
            stage=Stage.GRADED,
            entered_at=timezone.now(),
        )
        suite = board.challenge.practice_suite
        report = deepcopy(_practice_report(suite.kind))
        PracticeRun.objects.create(submission=submission, suite=suite, state=JobState.DONE, report=report)
    links = {"submission": submission, "board": board, "suite": board.suite}
    drawn = {"draws": 1, "complete": True} if board.draws and owner else {}
    grading = Grading.objects.create(**links, state=JobState.DONE)
    submission.result = Result.objects.create(**links, grading=grading, exact=exact, ranks=ranks, **drawn)
    submission.save()
    refresh_standings(board, submission)
    return submission

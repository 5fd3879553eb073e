"""One learner's work reads no more of the database when others have done more.

It counts the instructions of SQLite's virtual machine, which don't depend on the computer.
"""

from collections import Counter
from contextlib import contextmanager
from datetime import timedelta

import pytest
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from course.material.broken_checks import broken_checks
from course.operations import load
from course.operations.sqlite_statistics import write_statistics
from dungeons.jobs import queues, sweeper
from dungeons.jobs.models import JobState
from grading.models import Grading, PracticeRun, Shard, Standing
from harness.cohorts import enrol, make_cohort
from harness.coursework import board_of, fill
from tests.grading.support import IDLE, drawing, finished, make_board, submit

pytestmark = pytest.mark.any_database

ADDED = 1000  # submissions on each board
EVERY = 50  # instructions between counts


@contextmanager
def instructions():
    """The most that any one run of a statement took, by its SQL."""
    most, running = Counter(), ["", 0]

    def start(execute, sql, *rest):
        running[:] = sql, 0
        return execute(sql, *rest)

    def count():
        running[1] += EVERY
        most[running[0]] = max(most[running[0]], running[1])

    connection.connection.set_progress_handler(count, EVERY)
    try:
        with connection.execute_wrapper(start):
            yield most
    finally:
        connection.connection.set_progress_handler(None, 0)


def add_history(cohort, learners):
    """Others' finished work of last month. They have no standings, since a rank does count those above."""
    fill(cohort, learners, ADDED // learners)
    Standing.objects.all().delete()
    gradings = Grading.objects.select_related("suite")
    parts = {suite: suite.parts.first() for suite in {grading.suite for grading in gradings}}
    Shard.objects.bulk_create(
        Shard(grading=each, part=parts[each.suite], position=0, state=JobState.DONE) for each in gradings
    )
    for model in (PracticeRun, Grading, Shard):
        model.objects.update(sent_at=timezone.now() - timedelta(days=30))


@pytest.mark.parametrize("draws", [False, True])
def test_no_query_reads_the_work_of_the_others(client, make_user, settings, monkeypatch, draws):
    settings.TRAPWISE_MOST_DRAWS, settings.STAFF_NEED_SECOND_FACTOR = 2, True
    monkeypatch.setattr(queues, "depth", lambda queue: 1)
    make_board({1: 1}, {1: 2})
    cohort = make_cohort()
    board, lab = (
        board_of(cohort.assignments.create(item=item, title=item)) for item in ("challenge:dwmb", "lab:lab-2")
    )
    if draws:
        drawing(board)
    add_history(cohort, 500)
    client.force_login(ada := enrol(cohort, make_user("ada")).user)
    pages = [reverse(name) for name in ("grading:leaderboard", "grading:submissions", "lessons:progress")]

    with instructions() as most:
        submit(ada, lab, "pass")
        for code in (IDLE, IDLE.replace("0.5", "0.4")):
            submission = submit(ada, board, code)
            sweeper.sweep()
            assert finished(submission).result
        for page in [*pages, submission.get_absolute_url(), reverse("labs:lab", args=["lab-2"])]:
            assert client.get(page).status_code == 200
        assert broken_checks(cohort.pk) == []
        assert len(load.time_to_grade().seconds) == 3

    # Reading a row takes at least two instructions.
    slow = [f"{count}: {sql.partition(' FROM ')[2]}" for sql, count in most.items() if count >= 2 * ADDED]
    assert len(most) > 20 and not slow, "\n".join(slow)


def test_a_start_replaces_other_statistics_and_otherwise_writes_nothing(db):
    def stored():
        return sorted(connection.connection.execute("SELECT * FROM sqlite_stat1"))

    ours, changes = stored(), connection.connection.total_changes
    assert ("grading_shard", "1000000 100") in {(table, figures) for table, _, figures in ours}
    write_statistics()
    assert connection.connection.total_changes == changes
    connection.connection.execute("ANALYZE")
    assert stored() != ours
    write_statistics()
    assert stored() == ours

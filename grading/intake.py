"""Accepting an agent. Every way of submitting goes through here, so all obey the same limits."""

import hashlib
from typing import Any

from django.contrib.auth import get_user_model
from django.db import transaction
from django.db.models import Q, QuerySet

from dungeons.arrival import request_time
from dungeons.policy import Admission
from dungeons.prepared import Key, Slot, first, prepared
from dungeons.recording import storable_label
from dungeons.refusals import Refused
from dwmb.hosting.source import AgentSource
from grading.allowance import admission_of, allowance_of
from grading.draws import sequence
from grading.models import Board, PracticeRun, Stage, Submission, Suite
from grading.pipeline.dispatch import start_practice
from grading.pipeline.stalls import sandbox_problem
from grading.signals import submitted
from grading.storage import Upload


def closed_reason(admission: Admission) -> str | None:
    """Why nothing can be submitted now: the policy's reason, or this server's."""
    return admission.refusal or sandbox_problem()


def submit(
    user: Any,
    board: Board,
    source: AgentSource,
    *,
    filename: str,
    key: str,
    graded: bool = True,
    practice: Suite | None = None,
) -> Submission:
    """Queue an agent, or raise `Refused`. A repeat of the key with the same files gives the same submission.

    A graded upload takes its attempt now, and gets it back if it can't get through practice. `practice`
    is a public suite to play in place of the board's.
    """
    now, challenge, upload = request_time(), board.challenge, Upload(source)
    admission = admission_of(user, challenge)
    board = admission.board if board.slug == Board.MAIN else board
    # After the Back button a form has its old key, and other files must then make another submission.
    key += f"/{practice.pk}" if practice else ""
    key = hashlib.sha256(f"{board.pk}/{upload.digest}/{graded}/{key}".encode(errors="replace")).hexdigest()
    closed = closed_reason(admission)
    with transaction.atomic():
        _lock(user)
        if repeated := first(_with_key(user, Key(key))):
            return repeated
        if refusal := closed or allowance_of(user, challenge, admission).refusal(graded=graded):
            raise Refused(refusal)
        if refusal := upload.refusal(user.pk):
            raise Refused(refusal)
        last = first(_last_number(user, challenge)) or 0
        submission = Submission.objects.create(
            board=board,
            owner=user,
            number=last + 1,
            filename=storable_label(filename),
            idempotency_key=key,
            uploaded_at=now,
            entered_at=now if graded else None,
            charged_at=now if graded else None,
        )
        upload.store(submission)
        submitted.send(sender=None, submission=submission)
        start_practice(submission, practice or board.practice_suite)
    return submission


@prepared
def _with_key(user: Slot, key: Slot) -> QuerySet[Submission]:
    return Submission.objects.filter(owner=user, idempotency_key=key)


@prepared
def _last_number(user: Slot, challenge: Slot) -> QuerySet[Submission, int]:
    own = Submission.objects.filter(owner=user, board__challenge=challenge)
    return own.order_by("-number").values_list("number", flat=True)[:1]


def request_grade(submission: Submission) -> None:
    """Grade a practice-only run, for an attempt, or raise `Refused`. Asking twice is the same as once."""
    user, challenge = submission.learner, submission.board.challenge
    admission = admission_of(user, challenge)
    closed = closed_reason(admission)
    with transaction.atomic():
        _lock(user)
        submission.refresh_from_db()
        submission.require_files()
        if submission.stage == Stage.PRACTISED:
            if closed:
                raise Refused(closed)
            submission.entered_at = request_time()
            submission.board = admission.board  # its owner may have joined or left a class since it practised
            submitted.send(sender=None, submission=submission)
            _charge(submission, admission)
            _resume(submission)


def retry(submission: Submission, *, free: bool = False) -> None:
    """Take up a submission that our own fault stalled. It keeps its time, so a deadline is no obstacle.

    It takes again the attempt that the stall gave back, unless staff make it `free`.
    """
    problem = sandbox_problem()
    with transaction.atomic():
        _lock(submission.owner)
        submission.refresh_from_db()
        submission.require_files()
        if submission.stage == Stage.STALLED:
            if problem:
                raise Refused(problem)
            if submission.entered_at and not free:
                _charge(submission, admission_of(submission.learner, submission.board.challenge))
            _resume(submission)


def _charge(submission: Submission, admission: Admission) -> None:
    allowance = allowance_of(submission.learner, submission.board.challenge, admission)
    if not allowance.attempts_left:
        raise Refused(allowance.refusal(graded=True))
    submission.charged_at = request_time()


def _resume(submission: Submission) -> None:
    practised = submission.practice.report is not None
    submission.stage, submission.stall_reason = Stage.GRADING if practised else Stage.PRACTISING, ""
    submission.save(update_fields=["board", "stage", "stall_reason", "entered_at", "charged_at"])
    if practised:
        sequence.grade(submission)
    else:
        _follow_its_lab(submission.practice, submission.board)
        submission.practice.enqueue()


def _follow_its_lab(run: PracticeRun, board: Board) -> None:
    """Start afresh if a class's own lab has a new version, since the old checks may have stalled it."""
    if run.suite.kind != board.practice_suite.kind:
        run.episodes.all().delete()
        run.update_if(Q(), suite=board.practice_suite, played=0, cpu_seconds=0)


def _lock(user: Any) -> None:
    """One learner's uploads take turns, which keeps the limits exact. On SQLite all transactions do."""
    get_user_model().objects.select_for_update(no_key=True).get(pk=user.pk)

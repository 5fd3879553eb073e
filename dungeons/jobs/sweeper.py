"""Finds jobs whose worker or message was lost, and queues them again. Safe to run on many hosts."""

import logging
from datetime import datetime, timedelta

from django.apps import apps
from django.db.models import Max, Min, Q, QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone

from dungeons.jobs import queues
from dungeons.jobs.leases import Lease, bounded_transaction
from dungeons.jobs.models import Job, JobState, sent_since
from dungeons.jobs.outages import outage_behind
from dungeons.prepared import Slot, prepared

logger = logging.getLogger(__name__)

GRACE = timedelta(seconds=5)
"""How long a message may take from a job's commit to the broker, or from the broker to a claim."""

_outage_seen_at: datetime | None = None


def job_models() -> list[type[Job]]:
    return [model for model in apps.get_models() if issubclass(model, Job) and not model._meta.proxy]


def sweep() -> None:
    global _outage_seen_at
    try:
        for model in job_models():
            # No worker can renew a lease during an outage, so each gets the time to do it afterwards.
            if _outage_seen_at is None or timezone.now() - _outage_seen_at > model.lease_time:
                _release_expired_leases(model)
        for queue in queues.QUEUES:
            _send_missing_messages(queue)
    except Exception as error:
        if outage_behind(error):
            _outage_seen_at = timezone.now()
        raise


@prepared
def _one_overdue(model: type[Job], state: str, deadline: str, now: Slot) -> QuerySet[Job, int]:
    """Most sweeps find nothing to do, and this tells them so cheaply."""
    jobs = model._base_manager.filter(state=state, **{f"{deadline}__lte": now})
    return jobs.order_by().values_list("pk", flat=True)[:1]


def _release_expired_leases(model: type[Job]) -> None:
    if not _one_overdue(model, JobState.RUNNING, "lease_expires_at", timezone.now()):
        return
    expired = Q(state=JobState.RUNNING, lease_expires_at__lt=timezone.now())
    jobs = model._base_manager.filter(expired)
    for pk in jobs.values_list("pk", flat=True):
        try:
            with bounded_transaction():
                # A worker that froze in mid-write still locks its row, and the sweeper mustn't wait for it.
                if job := jobs.select_for_update(skip_locked=True, no_key=True).filter(pk=pk).first():
                    logger.warning("The worker of %s %s stopped answering", model._meta.label, pk)
                    Lease(job).fail("The worker stopped answering.", only_if=expired, pause=False)
        except Exception as error:
            if outage_behind(error):
                raise
            logger.exception("Could not release a job")  # a broken handler must not stop other rescues


def jobs_of(queue: str) -> list[QuerySet[Job]]:
    """The rows that belong to a queue, for each kind of job that uses it."""
    return [
        model._base_manager.filter(model.by_queue()[queue])
        for model in job_models()
        if queue in model.by_queue()
    ]


def _send_missing_messages(queue: str) -> None:
    now, kinds = timezone.now(), jobs_of(queue)
    waiting = Q(state=JobState.QUEUED, due_at__lte=now)
    due = [jobs for jobs in kinds if _one_overdue(jobs.model, JobState.QUEUED, "due_at", now)]
    oldest = [jobs.filter(waiting).aggregate(at=Min(Coalesce("sent_at", "due_at")))["at"] for jobs in due]
    if not any(oldest):
        return
    missing = Q(sent_at=None)
    if delivered := _delivered_up_to(kinds, queue, now, since=min(filter(None, oldest))):
        missing |= Q(sent_at__lt=delivered - GRACE)
    for jobs in due:
        for job in jobs.filter(waiting & missing).order_by("due_at"):
            if job.update_if(waiting & missing, sent_at=timezone.now()):
                job.send()


def _delivered_up_to(
    kinds: list[QuerySet[Job]], queue: str, now: datetime, since: datetime
) -> datetime | None:
    """The time before which every message has left the queue, so a job still waiting has lost its own.

    A queue is first in, first out. So a long wait alone proves nothing, and a backlog is never resent.
    """
    if queues.depth(queue) == 0:
        return now
    taken = sent_since(since, JobState.RUNNING, JobState.DONE)
    times = [jobs.filter(taken).aggregate(last=Max("sent_at"))["last"] for jobs in kinds]
    return max(filter(None, times), default=None)

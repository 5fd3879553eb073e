"""The abstract row behind every kind of background work."""

import logging
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any, ClassVar, Self

from celery import current_app
from django.db import Error as DatabaseError
from django.db import models, transaction
from django.utils import timezone

logger = logging.getLogger(__name__)

NO_LEASE: dict[str, Any] = {"lease_token": None, "lease_expires_at": None}


class JobState(models.TextChoices):
    NEW = "new"  # saved, and not yet enqueued
    QUEUED = "queued"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"
    CANCELLED = "cancelled"


UNFINISHED = (JobState.NEW, JobState.QUEUED, JobState.RUNNING)


def sent_since(time: datetime, *states: JobState) -> models.Q:
    """Jobs in these states. It names the others, or SQLite would read every job that was ever done."""
    return models.Q(sent_at__gte=time) & ~models.Q(
        state__in=[each for each in JobState if each not in states]
    )


class Job(models.Model):
    """The base of every job.

    These fields change by conditional update only. Save a subclass's own fields with `update_fields`.
    """

    State = JobState
    task_name: ClassVar[str]
    queue_name: ClassVar[str]
    max_tries: ClassVar[int] = 5
    lease_time: ClassVar[timedelta] = timedelta(seconds=12)

    state = models.CharField(max_length=10, choices=JobState, default=JobState.NEW, db_index=True)
    tries = models.PositiveSmallIntegerField(default=0)
    last_fault = models.TextField(blank=True, help_text="For staff only: it may quote hidden state.")
    lease_token = models.UUIDField(null=True, editable=False)
    lease_expires_at = models.DateTimeField(null=True, editable=False)
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    due_at = models.DateTimeField(null=True, editable=False)
    sent_at = models.DateTimeField(null=True, editable=False, db_index=True)
    started_at = models.DateTimeField(null=True, editable=False)
    finished_at = models.DateTimeField(null=True, editable=False)

    class Meta:
        abstract = True

    @property
    def is_finished(self) -> bool:
        return self.state not in UNFINISHED

    @property
    def queue(self) -> str:
        """Where its next message goes. A kind of job that moves between queues overrides `by_queue` too."""
        return self.queue_name

    @classmethod
    def by_queue(cls) -> dict[str, models.Q]:
        """Each queue that this kind of job uses, and the condition that picks its rows."""
        return {cls.queue_name: models.Q()}

    def enqueue(self) -> Self:
        """Queue a new job, or a finished one afresh. A job that is queued or running is left alone."""
        now = timezone.now()
        idle = ~models.Q(state__in=[JobState.QUEUED, JobState.RUNNING])
        if self.update_if(
            idle, state=JobState.QUEUED, tries=0, due_at=now, sent_at=now, started_at=None, finished_at=None
        ):
            transaction.on_commit(self.send)
        return self

    def cancel(self) -> bool:
        """End an unfinished job. A worker that is running it can write nothing more."""
        return self.update_if(
            models.Q(state__in=UNFINISHED), state=JobState.CANCELLED, finished_at=timezone.now(), **NO_LEASE
        )

    def send(self) -> None:
        """Wake a worker. It never raises, since the job is saved by now, and the sweeper tries again."""
        key = self.pk if isinstance(self.pk, int) else str(self.pk)
        try:
            current_app.send_task(self.task_name, [key], queue=self.queue, retry=False)
        except Exception as error:
            logger.error("Could not send %s %s to the broker: %r", self._meta.label, self.pk, error)
            with suppress(DatabaseError):  # one full disk stops both
                self.update_if(models.Q(state=JobState.QUEUED), sent_at=None)

    def update_if(self, condition: models.Q, **changes: Any) -> bool:
        """Change the row, and this instance with it, only if the row meets the condition."""
        if not type(self)._base_manager.filter(condition, pk=self.pk).update(**changes):
            return False
        for name, value in changes.items():
            setattr(self, name, value)
        return True

"""How deep each queue is, how long it makes jobs wait, and who works on it. All from the jobs' own rows."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from math import ceil

from django.db.models import Count, F, Min, Q, QuerySet
from django.utils import timezone

from course.operations.models import Heartbeat
from dungeons.jobs.models import Job, JobState, sent_since
from dungeons.jobs.queues import POOLS
from dungeons.jobs.sweeper import jobs_of
from grading.models import Grading, Stage, Submission
from grading.models.submissions import SUSPENDED

RECENT = timedelta(hours=1)
SAMPLE = 1000  # the newest jobs of each kind
TITLES = {
    "grading": "Grading",
    "practice": "Practice and short grades",
    "interactive": "Play and live runs",
    "llm": "Language model",
}


@dataclass
class Spread:
    """Some lengths of time, and how they are spread."""

    seconds: list[float] = field(default_factory=list)

    def add(self, periods: Iterable[tuple[datetime | None, datetime | None]]) -> None:
        self.seconds += [max(0, (end - start).total_seconds()) for start, end in periods if start and end]
        self.seconds.sort()

    @property
    def median(self) -> float | None:
        return self._quantile(0.5)

    @property
    def slow(self) -> float | None:
        return self._quantile(0.95)

    def _quantile(self, share: float) -> float | None:
        return self.seconds[ceil(share * len(self.seconds)) - 1] if self.seconds else None


@dataclass
class Queue:
    title: str
    slots: int
    waiting: int = 0
    running: int = 0
    longest_wait: float | None = None  # seconds, among the jobs that are waiting now
    waits: Spread = field(default_factory=Spread)

    def add(self, jobs: QuerySet[Job], now: datetime) -> None:
        queued = Q(state=JobState.QUEUED)
        scheduled = queued & Q(tries=0, due_at__gt=now)  # as for a deadline, so it isn't waiting yet
        active = (
            jobs.filter(state__in=[JobState.QUEUED, JobState.RUNNING])
            .exclude(scheduled)
            .aggregate(
                waiting=Count("pk", filter=queued),
                running=Count("pk", filter=~queued),
                since=Min("due_at", filter=queued),
            )
        )
        self.waiting += active["waiting"]
        self.running += active["running"]
        if active["since"]:
            self.longest_wait = max(self.longest_wait or 0, (now - active["since"]).total_seconds())
        started = jobs.filter(sent_at__gte=now - RECENT, started_at__gte=F("due_at"))
        self.waits.add(started.order_by("-sent_at").values_list("due_at", "started_at")[:SAMPLE])


def queues(workers: Iterable[Heartbeat]) -> dict[str, Queue]:
    """One for each pool of workers, which has the name of its main queue."""
    alive, now = [worker for worker in workers if worker.is_alive], timezone.now()
    found = {
        name: Queue(TITLES.get(name, name), sum(worker.slots for worker in alive if name in worker.queues))
        for name in POOLS
    }
    for pool, names in POOLS.items():
        for name in names:
            for jobs in jobs_of(name):
                found[pool].add(jobs, now)
    return found


def unattended_queues() -> list[str]:
    """Those that no live worker takes from."""
    attended = {queue for worker in Heartbeat.objects.all() if worker.is_alive for queue in worker.queues}
    return [name for name in POOLS if name not in attended]


def stalled() -> QuerySet[Submission]:
    ours = Submission.objects.counted().exclude(stall_reason=SUSPENDED)
    return ours.filter(stage=Stage.STALLED, owner__isnull=False)


def submissions_in_progress() -> int:
    return Submission.objects.filter(owner__isnull=False, stage__in=[Stage.PRACTISING, Stage.GRADING]).count()


def time_to_grade() -> Spread:
    """The times from taking an attempt to its first result, over the last day. Regrades are not counted."""
    since = timezone.now() - timedelta(days=1)
    recent = Grading.objects.filter(sent_since(since, JobState.DONE))
    done = Grading.objects.filter(pk__in=recent, submission__charged_at__gte=since)
    firsts = done.values("submission", "submission__charged_at").annotate(at=Min("finished_at"))
    spread = Spread()
    spread.add((row["submission__charged_at"], row["at"]) for row in firsts.order_by("-at")[:SAMPLE])
    return spread

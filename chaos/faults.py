"""The faults. Each is a method that strikes, yields what it did while it lasts, and sees that it ends."""

import os
import random
import signal
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.db.models import Q
from django.utils import timezone

from chaos import checks, filling, readiness
from chaos.cluster import Cluster
from chaos.learners import Learner, is_reassuring
from chaos.waiting import wait_for
from course.operations.models import SILENCE
from course.operations.workers import NAMED_QUEUES
from dungeons.jobs import queues
from dungeons.jobs.models import Job, JobState
from dungeons.jobs.sweeper import job_models
from dungeons.models import LiveRun
from grading.models import GradingJob, Lane, PracticeRun, Shard
from harness.errors import HarnessError
from harness.processes import descendants
from harness.site import Site

LEASE_SECONDS = Job.lease_time.total_seconds()
# Longer than the pauses between all of a job's tries together.
FULL_DISK_SECONDS = 2**GradingJob.max_tries + 10
QUICK = 0.02


class Faults:
    def __init__(
        self, cluster: Cluster, dice: random.Random, learner: Learner, submit_another: Callable[[], None]
    ) -> None:
        self._submit_another = submit_another
        self._cluster, self._dice, self._learner = cluster, dice, learner
        self._host = dice.choice(cluster.workers)

    def during(self, name: str) -> AbstractContextManager[str]:
        wait_for(lambda: _is_running(PracticeRun, Shard), "grading to start", every=QUICK)
        wait_for(lambda: _is_running(LiveRun), "a live episode", every=QUICK)
        return contextmanager(getattr(self, name))()

    def child(self) -> Iterator[str]:
        os.kill(self._busy_child("grading"), signal.SIGKILL)
        os.kill(self._busy_child("interactive"), signal.SIGKILL)
        # An idle child waits for work, and may hold a lock that its pool shares.
        _signal(_pool(self._host, "interactive") + _pool(self._host, "llm"), signal.SIGKILL)
        yield "killed pool children, busy and idle"

    def worker(self) -> Iterator[str]:
        for queue in ("grading", "interactive"):
            os.kill(os.getpgid(self._busy_child(queue)), signal.SIGKILL)  # a worker leads its group
        yield "killed a grading worker and the worker of a live episode"

    def web(self) -> Iterator[str]:
        yield "killed the web server three times"
        for _ in range(3):
            servers = wait_for(lambda: self._cluster.web.pids("web"), "the web server")
            wait_for(lambda: self._cluster.web.get("/healthz"), "it to answer")
            wait_for(lambda: _is_running(LiveRun), "a live episode", every=QUICK)
            time.sleep(self._dice.uniform(0.2, 0.8))
            _signal(servers, signal.SIGKILL)

    def host(self) -> Iterator[str]:
        child = self._busy_child("grading")
        host = next(each for each in self._cluster.workers if child in each.pids())
        host.kill()
        yield "killed a supervisor with all its processes, and started it again"
        self._cluster.start(host)

    def redis(self) -> Iterator[str]:
        seconds = self._past_a_lease()
        self._cluster.redis.stop()
        yield f"stopped Redis for {seconds} s"
        readiness.expect(self._cluster.web.url, {"status": "broker unavailable"})
        time.sleep(seconds)
        self._cluster.redis.start()

    def flush(self) -> Iterator[str]:
        wait_for(lambda: any(map(queues.depth, Lane.values)), "a message to wait", every=QUICK)
        if self._cluster.redis:
            self._cluster.redis.client.flushall()
        else:
            for message in (settings.DATA_DIR / "queue").glob("*/*.msg"):
                message.unlink(missing_ok=True)
        yield "threw away every waiting message"

    def postgres(self) -> Iterator[str]:
        seconds = self._past_a_lease()
        self._busy_child("grading")
        self._cluster.postgres.stop()
        yield f"stopped PostgreSQL for {seconds} s"
        readiness.expect(self._cluster.web.url, {"status": "database unavailable"})
        time.sleep(seconds)
        self._cluster.postgres.start()
        connection.close()

    def twice(self) -> Iterator[str]:
        yield "sent every message again, whether its job was waiting, running or done"
        started = timezone.now()
        recent = Q(state__in=[JobState.QUEUED, JobState.RUNNING]) | Q(finished_at__gte=started)
        for _ in range(6):
            for model in job_models():
                for job in model._base_manager.filter(recent):
                    job.send()
            time.sleep(self._dice.uniform(0.3, 1))

    def freeze(self) -> Iterator[str]:
        """A whole worker where there is another to take over, and otherwise one of the two children."""
        yield "froze a worker until its job was taken from it, and woke it"
        wait_for(self._freeze_past_a_lease, "a frozen worker to lose its job")

    def silence(self) -> Iterator[str]:
        frozen = [pid for host in self._cluster.workers for pid in host.pids("llm")]
        _signal(frozen, signal.SIGSTOP)
        try:
            yield "froze every worker of one queue until /readyz named it"
            missing = {"status": "no worker", "queues": ["llm"]}
            readiness.expect(self._cluster.web.url, missing, within=SILENCE.total_seconds())
        finally:
            _signal(frozen, signal.SIGCONT)

    def disk(self) -> Iterator[str]:
        too_big_for_memory = "#" * (2 * settings.FILE_UPLOAD_MAX_MEMORY_SIZE)
        # Python picks its temporary folder on first use, and would pass over a full one.
        self._learner.upload_once(too_big_for_memory)
        with filling.kept_full(self._cluster.disk):
            yield f"kept the disk full for {FULL_DISK_SECONDS} s"
            answer = self._learner.upload_once(too_big_for_memory)
            if not (answer.ok or is_reassuring(answer)):
                raise HarnessError(
                    f"With the disk full, a large upload got {answer.status_code}: {answer.text}"
                )
            time.sleep(FULL_DISK_SECONDS)
        if (postgres := self._cluster.postgres) and postgres.process.poll() is not None:
            postgres.start()  # it stops by design if it can't write its log, and then needs an operator
        connection.close()

    def _freeze_past_a_lease(self) -> bool:
        child = self._busy_child("grading")
        root = os.getpgid(child) if len(self._cluster.workers) > 1 else child
        frozen = [root, *descendants(root)]
        _signal(frozen, signal.SIGSTOP)
        try:
            before = _lost_leases()
            time.sleep(LEASE_SECONDS + self._dice.uniform(6, 10))
            # Not if it was between jobs, or held a lock that the takeover needs. It is then frozen again.
            return _lost_leases() > before
        finally:
            _signal(frozen, signal.SIGCONT)

    def _busy_child(self, queue: str) -> int:
        """A pool child has a second thread only while it holds a lease."""
        hosts = sorted(self._cluster.workers, key=lambda host: host is not self._host)

        def busy() -> int | None:
            # A freeze that missed has let the other worker finish everything.
            if queue == "grading" and not checks.is_grading():
                self._submit_another()
            children = (pid for host in hosts for pid in _pool(host, queue))  # they come and go with the work
            return next((pid for pid in children if _threads(pid) > 1), None)

        return wait_for(busy, f"a busy child on the queue {queue}", checks.unfinished, QUICK)

    def _past_a_lease(self) -> int:
        return round(LEASE_SECONDS + self._dice.uniform(2, 8))


def _is_running(*models: type[Job]) -> bool:
    return any(model._base_manager.filter(state=JobState.RUNNING).exists() for model in models)


def _lost_leases() -> int:
    lost = Q(last_fault__contains="stopped answering")
    return sum(model._base_manager.filter(lost).count() for model in job_models())


def _pool(host: Site, queue: str) -> list[int]:
    """The children of every pool that the queue's name stands for."""
    return [pid for pool in NAMED_QUEUES[queue] for pid in host.pids(pool)[1:]]  # the worker comes first


def _threads(pid: int) -> int:
    try:
        return len(list(Path(f"/proc/{pid}/task").iterdir()))
    except OSError:
        return 0


def _signal(pids: Iterable[int], number: int) -> None:
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, number)

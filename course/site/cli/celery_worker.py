"""Runs the Celery worker of one pool."""

import os
import zlib
from importlib import import_module
from typing import Any

from celery.signals import worker_ready
from celery.worker.autoscale import Autoscaler
from celery.worker.consumer import Consumer
from django.conf import settings

from course.operations.workers import standing
from course.site.celery import app
from dungeons.jobs.queues import POOLS

IDLE_SECONDS = 25


class IdleProcessesEnd(Autoscaler):
    """Forks a process when a job finds none free, and ends the idle ones once no job has come for a while.

    A process that has worked holds some 60 MB of its own with its sandbox, and only ending gives that back.
    Celery looks every `IDLE_SECONDS`, so one lasts for up to twice as long.
    """

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, keepalive=IDLE_SECONDS, **options)


class TakesForAFullPool(Consumer):
    """Takes as many messages at once as the pool may have processes, also after it has lost Redis.

    Celery's would then count those that are running, and take none for no limit.
    """

    @property
    def max_prefetch_count(self) -> int:
        return self.controller.max_concurrency * self.prefetch_multiplier


def preload() -> None:
    """Import what every worker needs, so that those that are forked later share one copy of it."""
    os.environ["CELERY_SKIP_CHECKS"] = "1"  # or Celery would run Django's checks, and so import every view
    for name in ("apps.worker", "bin.celery", "concurrency.prefork", "worker.consumer"):
        import_module(f"celery.{name}")
    app.loader.import_default_modules()


def work(pool: str, processes: int, ready_pipe: int) -> None:
    """Until it is told to stop. It writes to the pipe once it is ready."""

    @worker_ready.connect(weak=False)
    def report(**details: Any) -> None:
        os.write(ready_pipe, b".")

    # The data folder tells apart two workers on one host, and stays the same across a restart.
    name = f"{pool}-{zlib.crc32(bytes(settings.DATA_DIR)):08x}@%h"
    app.conf.update(worker_autoscaler=IdleProcessesEnd, worker_consumer=TakesForAFullPool)
    app.start(
        [
            *("--quiet", "worker", f"--queues={','.join(POOLS[pool])}"),
            *(f"--hostname={name}", f"--concurrency={processes}"),
            f"--autoscale={processes},{standing(pool, processes)}",
            *("--without-gossip", "--without-mingle", "--without-heartbeat"),
        ]
    )

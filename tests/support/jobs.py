"""Run queued jobs in the test's own process."""

from itertools import compress

from celery import current_app
from django.db import connection
from django.utils import timezone

from dungeons.jobs.models import JobState
from dungeons.jobs.sweeper import job_models


def run_queued_jobs():
    """Run the task of every job that is due, and of those that they queue. Returns how many ran."""
    current_app.loader.import_default_modules()
    count = 0
    while due := [
        job
        for model in _models_with_queued_jobs()
        for job in model._base_manager.filter(state=JobState.QUEUED, due_at__lte=timezone.now())
    ]:
        for job in sorted(due, key=lambda job: job.due_at):
            current_app.tasks[job.task_name](job.pk)
        count += len(due)
    return count


def _models_with_queued_jobs():
    """In one plain query, since the ORM takes far longer to ask each of them."""
    models = job_models()
    asked = (f"EXISTS (SELECT 1 FROM {model._meta.db_table} WHERE state = %s)" for model in models)
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {', '.join(asked)}", [JobState.QUEUED.value] * len(models))
        return list(compress(models, cursor.fetchone()))

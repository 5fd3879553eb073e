from typing import Any

from django.core.management.commands import migrate

from course.operations import schema
from course.operations.sqlite_statistics import write_statistics

_NOT_A_WHOLE_RUN = ("app_label", "fake", "fake_initial", "plan", "prune", "check_unapplied")


class Command(migrate.Command):
    """Django's own, but an empty database gets its tables in one step, and SQLite gets its statistics."""

    def handle(self, *arguments: Any, **options: Any) -> None:
        is_whole = not any(options[name] for name in _NOT_A_WHOLE_RUN)
        if is_whole and schema.is_empty():
            schema.create()
        super().handle(*arguments, **options)
        if is_whole:
            write_statistics()

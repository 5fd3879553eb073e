from typing import Any

from django.core.management.commands import migrate

from course.operations import schema

_NOT_A_WHOLE_RUN = ("app_label", "fake", "fake_initial", "plan", "prune", "check_unapplied")


class Command(migrate.Command):
    """Django's own, except that an empty database gets its tables in one step."""

    def handle(self, *arguments: Any, **options: Any) -> None:
        if not any(options[name] for name in _NOT_A_WHOLE_RUN) and schema.is_empty():
            schema.create()
        super().handle(*arguments, **options)

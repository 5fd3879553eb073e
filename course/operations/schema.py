"""Makes the tables of an empty database in one step.

Django would replay every migration, and build all related models again for each operation in it.
"""

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder


def every_migration() -> set[tuple[str, str]]:
    return set(MigrationLoader(None).graph.nodes)


def is_empty() -> bool:
    """Of our tables. A hosted database may hold others."""
    return not MigrationRecorder(connection).applied_migrations()


def create() -> None:
    """Make what all the migrations would have left, and record them as applied: all of it, or nothing."""
    loader, recorder = MigrationLoader(None), MigrationRecorder(connection)
    recorder.ensure_schema()
    with connection.schema_editor() as editor:
        for model in loader.project_state().apps.get_models():
            if model._meta.can_migrate(connection):
                editor.create_model(model)
        for app, name in loader.graph.nodes:
            recorder.record_applied(app, name)

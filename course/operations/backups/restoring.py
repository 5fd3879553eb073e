"""Loads a backup in place of whatever the database holds: all of it, or nothing."""

import json
import sqlite3
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import msgspec
from django.core.exceptions import ValidationError
from django.core.management.color import no_style
from django.db import Error as DatabaseError
from django.db import connection, models, transaction
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from course.operations import schema
from course.operations.backups import layout
from course.operations.backups.layout import BackupError, Manifest, Table
from course.operations.models import SILENCE

BYTES_AT_ONCE = 4_000_000
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, ValidationError)


@contextmanager
def opened(path: Path) -> Iterator[tuple[zipfile.ZipFile, Manifest]]:
    try:
        archive = zipfile.ZipFile(path)
        manifest = msgspec.json.decode(archive.read(layout.MANIFEST), type=Manifest)
    except OSError as error:
        raise BackupError(f"Can't read {path}: {error.strerror}.") from error
    except msgspec.ValidationError as error:
        raise BackupError(f"{path} is not a backup that this release can read: {error}") from error
    except (*_DAMAGE, msgspec.DecodeError) as error:
        raise BackupError(f"{path} is not a Trapwise backup, or it was cut short.") from error
    with archive:
        layout.models_after(manifest.migrations)
        yield archive, manifest


def holds_accounts() -> bool:
    users = layout.models_after(layout.applied_migrations()).get("accounts_user")
    return bool(users and users._base_manager.exists())


def live_workers() -> list[str]:
    """The names of workers that are running on other hosts, which no lock on a data folder can show."""
    beats = layout.models_after(layout.applied_migrations()).get("operations_heartbeat")
    if connection.vendor != "postgresql" or not beats:
        return []
    return list(
        beats._base_manager.filter(seen_at__gt=timezone.now() - SILENCE).values_list("name", flat=True)
    )


def load(archive: zipfile.ZipFile, manifest: Manifest, on_table: Callable[[str], object] = str) -> None:
    """Replace the database with the backup's contents. It is left at the backup's migrations."""
    tables, doing = layout.models_after(manifest.migrations), "the schema"
    try:
        with _emptied():
            _make_tables(manifest)
            with transaction.atomic(), connection.cursor() as cursor:
                if connection.vendor == "postgresql":  # adding a foreign key made it immediate
                    cursor.execute("SET CONSTRAINTS ALL DEFERRED")
                for name, model in tables.items():
                    if name in layout.LEFT_OUT:
                        continue
                    on_table(doing := name)
                    cursor.execute(
                        f"DELETE FROM {connection.ops.quote_name(name)}"
                    )  # what migrations put there
                    _load_table(archive, name, manifest.tables[name], model)
                doing = "the links between tables"
                connection.check_constraints()
                for statement in connection.ops.sequence_reset_sql(no_style(), list(tables.values())):
                    cursor.execute(statement)
    except DatabaseError as error:
        raise BackupError(f"The database refused {doing}, so nothing was changed: {error}") from error
    except _DAMAGE as error:
        raise BackupError(f"The backup is damaged at {doing}, so nothing was changed: {error}") from error


def unpack_course(archive: zipfile.ZipFile, into: Path) -> Path | None:
    names = [name for name in archive.namelist() if name.startswith(layout.COURSE_FOLDER)]
    if not names:
        return None
    folder = Path(tempfile.mkdtemp(prefix="restored-", dir=into))
    archive.extractall(folder, names)
    return folder / layout.COURSE_FOLDER


def _make_tables(manifest: Manifest) -> None:
    if set(manifest.migrations) == schema.every_migration():
        schema.create()
    else:
        MigrationExecutor(connection).migrate(manifest.migrations, _plan(manifest))


def _plan(manifest: Manifest) -> list[Any]:
    """A plan that migrates forwards to the backup's schema.

    Given every migration as a target, Django would plan to go back to the earlier ones.
    """
    graph = MigrationExecutor(connection).loader.graph
    ordered = dict.fromkeys(key for target in manifest.migrations for key in graph.forwards_plan(target))
    return [(graph.nodes[key], False) for key in ordered]


def _load_table(archive: zipfile.ZipFile, name: str, table: Table, model: type[models.Model]) -> None:
    fields: list[Any] = [model._meta.get_field(column) for column in table.columns]
    for field in fields:
        field.auto_now = field.auto_now_add = False
    count = 0
    with archive.open(layout.entry_of(name)) as entry:
        while lines := entry.readlines(BYTES_AT_ONCE):
            count += len(model._base_manager.bulk_create(_instance(model, fields, line) for line in lines))
    if count != table.rows:
        raise ValueError(f"it has {count} of {table.rows} rows")


def _instance(model: type[models.Model], fields: list[Any], line: bytes) -> models.Model:
    row = json.loads(line)
    if connection.vendor == "postgresql" and (b"\\u0000" in line or b"\\ud" in line):
        row = _storable(row)
    return model(**{field.attname: _value(field, value) for field, value in zip(fields, row, strict=True)})


def _value(field: Any, value: Any) -> Any:
    if value is None and not field.null and isinstance(field, models.JSONField):
        return models.Value(None, field)
    return value if value is None else field.to_python(value)


def _storable(value: Any) -> Any:
    """Escape what PostgreSQL can't store.

    SQLite stores NUL and, in JSON, half a surrogate pair. PostgreSQL stores neither.
    """
    if isinstance(value, str):
        return value.replace("\0", "\\0").encode(errors="backslashreplace").decode()
    if isinstance(value, dict):
        return {_storable(key): _storable(each) for key, each in value.items()}
    return [_storable(each) for each in value] if isinstance(value, list) else value


@contextmanager
def _emptied() -> Iterator[None]:
    """An empty database, which becomes the real one only if the block succeeds."""
    if connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            # Only our own tables: a hosted database may hold others.
            for name in [*layout.models_after(layout.applied_migrations()), "django_migrations"]:
                cursor.execute(f"DROP TABLE IF EXISTS {connection.ops.quote_name(name)} CASCADE")
            yield
        return
    real = Path(connection.settings_dict["NAME"])
    connection.close()
    with tempfile.TemporaryDirectory(prefix=".restore-", dir=real.parent) as scratch:
        draft = connection.settings_dict["NAME"] = Path(scratch, real.name)
        try:
            yield
        finally:
            connection.close()
            connection.settings_dict["NAME"] = real
        # Through SQLite and not by renaming, which would pair the new file with the old one's log.
        with closing(sqlite3.connect(draft)) as source, closing(sqlite3.connect(real)) as target:
            source.backup(target)

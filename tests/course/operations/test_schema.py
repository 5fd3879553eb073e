"""`tests/upgrade` checks that tables made in one step are those that the migrations leave."""

import pytest
from django.core.management import call_command
from django.db import migrations
from django.db.migrations.loader import MigrationLoader

from course.operations import schema
from course.operations.backups import layout, restoring


def test_no_migration_holds_sql_which_a_new_site_would_miss():
    operations = [each for node in MigrationLoader(None).graph.nodes.values() for each in node.operations]
    inner = [step for each in operations for step in getattr(each, "database_operations", [])]
    assert [each for each in operations + inner if isinstance(each, migrations.RunSQL)] == []


@pytest.mark.django_db(transaction=True)
def test_an_empty_database_replays_no_migration_and_a_question_changes_nothing(monkeypatch):
    monkeypatch.delattr(migrations.Migration, "apply")
    with restoring._emptied():
        with pytest.raises(SystemExit):
            call_command("migrate", check_unapplied=True, verbosity=0)
        assert schema.is_empty()
        call_command("migrate", verbosity=0)
        assert set(layout.applied_migrations()) == schema.every_migration()

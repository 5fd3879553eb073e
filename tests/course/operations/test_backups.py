import pickle
import subprocess
import sys
import threading
import zipfile

import pytest
from django.apps import apps
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.models import FileField, FilePathField

from course.accounts.models import User
from course.keys import ring
from course.operations.backups import layout, restoring
from course.operations.backups.layout import BackupError
from course.operations.backups.writing import write_backup
from course.site.cli import startup
from harness.cohorts import enrol, make_cohort
from harness.results import add_result, exact_scores
from harness.schema import ROOT
from harness.site import clean_environment
from tests.course.operations.restored import contents, load
from tests.grading.support import make_board, submit
from tests.support.filling import fill_empty_tables
from tests.support.world import add_marked_work, world  # noqa: F401


@pytest.fixture
def filled(transactional_db, make_user):
    ada, board = make_user("ada", display_name="Åda 龍"), make_board()
    enrol(make_cohort(), ada, lms_columns={"canvas": [["ID", "007"]]})
    add_result(board, ada, exact_scores())
    submit(ada, board)
    ring.current_key("credential")


@pytest.mark.django_db(transaction=True)
def test_every_kind_of_row_comes_back_exactly_in_the_other_database(world, tmp_path, request):  # noqa: F811
    add_marked_work(world)
    fill_empty_tables()
    before, (path, found) = contents(), (tmp_path / "site.zip", tmp_path / "found.pickle")
    assert before.keys() == {*connection.introspection.table_names()} - {"django_migrations"}
    assert all(before.values())
    write_backup(path)

    other = request.getfixturevalue("postgres_url") if connection.vendor == "sqlite" else ""
    env = {"DATABASE_URL": other, "TRAPWISE_DATA": str(tmp_path / "data")}
    env = clean_environment() | env | {"DJANGO_SETTINGS_MODULE": "course.site.settings"}
    command = [sys.executable, "-m", "tests.course.operations.restored", path, found]
    subprocess.run(command, cwd=ROOT, env=env, check=True)

    after = pickle.loads(found.read_bytes())
    for name, rows in before.items():
        kept = [] if name in layout.LEFT_OUT else rows
        assert len(after[name]) == len(kept), name
        assert [row for row in kept if row not in after[name]] == [], name


def test_no_model_keeps_a_file_outside_the_database():
    """A backup would not hold it."""
    fields = [field for model in apps.get_models() for field in model._meta.concrete_fields]
    assert [field for field in fields if isinstance(field, FileField | FilePathField)] == []


def test_a_backup_is_one_instant_and_comes_back_exactly(filled, tmp_path, make_user):
    def sign_up():
        enrol(make_cohort(), User.objects.create_user("latecomer"))
        connection.close()

    def write_meanwhile(table):
        if table == "cohorts_cohort":
            (writer := threading.Thread(target=sign_up)).start()
            writer.join()

    before, path = contents(), tmp_path / "site.zip"
    write_backup(path, write_meanwhile)
    assert path.stat().st_mode & 0o777 == 0o600
    changed = contents()
    assert changed != before

    with zipfile.ZipFile(path) as whole, zipfile.ZipFile(tmp_path / "cut.zip", "w") as cut:
        for name in whole.namelist():
            cut.writestr(name, b"" if "grading_result" in name else whole.read(name))
    with pytest.raises(BackupError, match="damaged at grading_result, so nothing was changed"):
        load(tmp_path / "cut.zip")
    assert contents() == changed

    load(path)
    assert contents() == before
    assert make_user("next").pk > before["accounts_user"][-1]["id"]


def test_an_upgrade_is_backed_up_first_and_once(filled, tmp_path, settings, monkeypatch):
    """`tests/upgrade` loads such a backup."""
    earlier = ("operations", "0001_initial")  # as an earlier release would have left it
    MigrationExecutor(connection).migrate([earlier])
    monkeypatch.setattr(startup.seeding, "send", lambda sender: None)
    settings.DATA_DIR = tmp_path
    for _ in range(2):
        startup.migrate_and_seed()
    (automatic,) = (tmp_path / "backups").iterdir()
    with restoring.opened(automatic) as (_, manifest):
        assert [name for name in manifest.migrations if name[0] == "operations"] == [earlier]
    assert User.objects.get(username="ada").submissions.count() == 2


@pytest.mark.parametrize(
    ("manifest", "reason"),
    [
        (None, "not a Trapwise backup"),
        ('{"format": "trapwise-backup-9"}', "not a backup that this release can read"),
        (
            '{"format": "trapwise-backup-1", "made_at": "2030-01-01T00:00:00Z", "secret_key": "k", '
            '"migrations": [["grading", "9999_later"]], "tables": {}}',
            "later release",
        ),
    ],
)
def test_a_file_that_is_no_backup_of_ours_is_named(tmp_path, manifest, reason):
    with zipfile.ZipFile(tmp_path / "file.zip", "w") as archive:
        archive.writestr("manifest.json" if manifest else "agent.py", manifest or "")
    with pytest.raises(BackupError, match=reason):
        load(tmp_path / "file.zip")

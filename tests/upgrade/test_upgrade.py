"""A site that an earlier release stored opens whole in this one.

Each folder here is named for the release that wrote it, and is never written again. It holds one small site
twice, as a data folder and as a backup: a locked class and a running one, with synthetic learners' quiz
attempts, drafts, graded work, replays, a journal and a credential. `expected.json` is what that release
showed of it. The site's keys and password were made for this test, and guard nothing.
"""

import base64
import hashlib
import json
import subprocess
import sys
import tarfile
import zipfile
from importlib import import_module
from pathlib import Path
from uuid import UUID

import pytest

from course.credentials.checking.verdicts import claims_of
from course.operations.backups.layout import entry_of
from dwmb.hosting.source import read_upload
from grading.storage import Upload
from harness.site import clean_environment
from tests.support import wallet

ROOT = Path(__file__).resolve().parents[2]
RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/expected.json"))
FIRST = import_module("course.assignments.migrations.0004_running_classes_keep_their_requirements")
SAME = ("gradebooks", "requirements_met", "drafts", "replays", "code")
MOVED = {"dashboards_feedback": "questions_post"}


def run(env, *arguments):
    command = [sys.executable, "-m", *map(str, arguments)]
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def stored_rows(release):
    with zipfile.ZipFile(release / "backup.zip") as backup:
        tables = json.loads(backup.read("manifest.json"))["tables"]
    return {MOVED.get(name, name): table["rows"] for name, table in tables.items() if table["rows"]}


def stored_feedback(release):
    """Each note, as `visit.feedback` gives it."""
    with zipfile.ZipFile(release / "backup.zip") as backup:
        columns = json.loads(backup.read("manifest.json"))["tables"]["dashboards_feedback"]["columns"]
        lines = backup.read(entry_of("dashboards_feedback")).splitlines()
    notes = [dict(zip(columns, json.loads(line), strict=True)) for line in lines]
    return [note | {"id": None, "is_counted": note["read_at"] is None, "is_shown": True} for note in notes]


def stored_files(release):
    """By submission, a hash of its zip, and the digest that the same files would get if uploaded today."""
    with zipfile.ZipFile(release / "backup.zip") as backup:
        columns = json.loads(backup.read("manifest.json"))["tables"]["grading_source"]["columns"]
        lines = backup.read(entry_of("grading_source")).splitlines()
    rows = [dict(zip(columns, json.loads(line), strict=True)) for line in lines]
    archives = {str(UUID(row[columns[0]])): base64.b64decode(row["archive"]) for row in rows}
    return {
        key: [hashlib.sha256(archive).hexdigest(), Upload(read_upload("agent.zip", archive)).digest]
        for key, archive in archives.items()
    }


def assert_the_running_class_keeps_its_requirements(found):
    """As 2a0af43 had them. If a lab here differs, one of its steps was deleted instead of retired."""
    assert {*found["required"]} == {item for item, need in FIRST.NEEDS.items() if need == "credential"}
    assert len(found["required"]) == 17 and found["distinction"] == ["T5", "lab:lab-8"]
    assert found["boards"]["dwmb"]["1"] == {"pir_0.9": 0.8, "alarm_precision": 0.9, "safe_success": 0.7}
    for slug, marks in FIRST.MARKS.items():
        assert found["labs"].get(slug, marks) == found["boards"].get(slug, marks) == marks
    assert found["holder_is_done"] and found["suites_fit"] and not found["refusals"]


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
@pytest.mark.parametrize("way", ["data folder", "backup on SQLite", "backup on PostgreSQL"])
@pytest.mark.slow
def test_a_stored_site_opens_with_the_same_grades_and_its_credential_verifies(
    release, way, tmp_path, request
):
    expected = json.loads((release / "expected.json").read_text(encoding="utf-8"))
    data = tmp_path / "data"
    env = clean_environment() | {"TRAPWISE_DATA": str(data), "TRAPWISE_URL": expected["url"]}
    if way == "data folder":
        with tarfile.open(release / "data-folder.tar.xz") as archive:
            for member in filter(tarfile.TarInfo.isfile, archive):
                (data / member.name).parent.mkdir(parents=True, exist_ok=True)
                (data / member.name).write_bytes(archive.extractfile(member).read())
    else:
        if way.endswith("PostgreSQL"):
            env["DATABASE_URL"] = request.getfixturevalue("postgres_url")
        run(env, "course.site.cli", "restore", release / "backup.zip", "--data", data)

    found = json.loads(run(env, "tests.upgrade.visit", release / "expected.json").splitlines()[-1])

    assert {name: found[name] for name in SAME} == {name: expected[name] for name in SAME}
    assert_the_running_class_keeps_its_requirements(found["requirements"])
    short = {name for name, count in stored_rows(release).items() if found["rows"].get(name, 0) < count}
    assert not short
    assert found["schemas"]["migrated"] == found["schemas"]["new"]
    assert found["feedback"] == stored_feedback(release)
    assert found["drawing"] == ["dwmb/main", "minihack/main"]
    assert stored_files(release).items() <= found["files"].items()
    assert (found["old_files"], found["validator"]) == (["Valid"], "valid")
    old, new = map(claims_of, ((release / "credential.jwt").read_text("utf-8"), found["renewed_token"]))
    assert all(
        old[key] == new[key] for key in ("name", "validFrom", "issuer", "credentialSubject", "evidence")
    )
    for name in ("certificate.pdf", "badge.svg", "credential.jwt")[: 3 if way == "data folder" else 1]:
        verdict = json.loads(run(env, "course.site.cli", "verify", release / name, "--data", data, "--json"))
        assert verdict["verdict"] == "valid"
    assert found["wallet"]["credential"]["credentialSubject"] == old["credentialSubject"]
    assert (found["wallet_verdict"], wallet.verdicts(found["wallet"])) == ("Valid", ["valid"])

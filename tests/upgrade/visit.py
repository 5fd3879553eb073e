"""`python -m tests.upgrade.visit EXPECTED.json` starts a stored site, and prints what its people find there.

It runs in a process of its own, since the site has its own database, keys and address. It goes by the
site's pages wherever it can, since those stay while the code behind them changes.
"""

import hashlib
import html
import json
import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import django

from tests.support.badge_validator import validate


def digest(data):
    return hashlib.sha256(data).hexdigest()


class Person:
    def __init__(self, stored, username):
        from django.test import Client

        self.client = Client(headers={"host": urlsplit(stored["url"]).netloc})
        self.post("/accounts/login/", {"login": username, "password": stored["password"]})

    def get(self, path):
        response = self.client.get(path, secure=True)
        assert response.status_code == 200, (path, response.status_code)
        return response.getvalue()

    def text(self, path):
        return self.get(path).decode("utf-8-sig")

    def post(self, path, fields):
        response = self.client.post(path, fields, secure=True)
        assert response.status_code == 302, (path, response.status_code)


def as_instructor(stored):
    instructor, gradebooks = Person(stored, stored["instructor"]), {}
    for cohort in stored["gradebooks"]:
        gradebooks[cohort] = instructor.text(f"/classes/{cohort}/gradebook/export/plain.csv").splitlines()
        for page in ("overview", "gradebook", "assignments", "credentials", "leaderboard", "requirements"):
            instructor.get(f"/classes/{cohort}/{page}/")
    return {"gradebooks": gradebooks}


def as_learner(stored):
    learner = Person(stored, stored["learner"])

    def draft(lab):
        page = learner.text(f"/labs/{lab}/")
        text = re.search(r'<textarea[^>]* name="text"[^>]*>(.*?)</textarea>', page, re.DOTALL)[1]
        return digest(html.unescape(text).strip().encode())

    def replay(episode):
        learner.get(f"/episodes/{episode}/")
        log = json.loads(learner.get(f"/episodes/{episode}/log.json"))
        return digest(json.dumps(log, sort_keys=True).encode())

    design = f"/editor/designs/{stored['design']}/?owner={learner.client.session['_auth_user_id']}"
    for path in ("/progress/", "/grades/", "/submissions/", design):
        learner.get(path)
    for attempt in stored["finished_attempts"]:
        learner.get(f"/course/attempts/{attempt}/")
    for submission in stored["code"]:
        assert learner.client.get(f"/submissions/{submission}/", secure=True, follow=True).status_code == 200
    assert stored["journal"] in learner.text("/minihack/journals/mine/small-room/curated/")
    _finish_quiz(learner, stored["open_attempt"])
    return {
        "drafts": {lab: draft(lab) for lab in stored["drafts"]},
        "replays": {episode: replay(episode) for episode in stored["replays"]},
        "code": {key: digest(learner.get(f"/submissions/{key}/code/")) for key in stored["code"]},
    }


def _finish_quiz(learner, key):
    """The attempt that was open during the upgrade still has its answers, and can be handed in."""
    from course.lessons.models import QuizAttempt

    path = f"/course/attempts/{key}/"
    page = learner.text(path)
    inputs = [tag for tag in re.findall(r"<input[^>]*>", page) if " checked" in tag or 'type="text"' in tag]
    inputs += re.findall(r'<input[^>]*type="hidden"[^>]*>', page)
    pairs = (re.search(r'name="([^"]*)"[^>]*? value="([^"]*)"', tag) for tag in inputs)
    fields = {pair[1]: html.unescape(pair[2]) for pair in pairs if pair}
    assert "0.125" in fields.values()
    learner.post(path, fields)
    assert QuizAttempt.objects.get(pk=key).submitted_at


def as_holder(stored, folder):
    """The old files are checked as if a restore had lost the record of their download."""
    from django.core.files.uploadedfile import SimpleUploadedFile

    from course.credentials.models import Picture
    from tests.support import wallet

    holder, page = Person(stored, stored["holder"]), f"/credentials/{stored['credential']}/"

    def fetch(url):
        return holder.get(urlsplit(url).path)

    def verdict(name, content=None):
        file = SimpleUploadedFile(name, content or (folder / name).read_bytes())
        answer = holder.client.post("/credentials/verify/", {"file": file}, secure=True)
        return re.search(r'credential-verdict">(\w+)', answer.text)[1]

    Picture.objects.all().delete()
    old_files = {verdict(name) for name in ("certificate.pdf", "badge.svg", "credential.jwt")}
    holder.get(page + "files/badge.svg")
    renewed = re.search(r'href="([^"]+)">a later edition', holder.text(page))[1]
    token = holder.text(renewed + "files/credential.jwt")
    for_wallet = holder.get(page + "files/credential.json")
    return {
        "old_files": sorted(old_files),
        "renewed_token": token,
        "wallet": wallet.presented(json.loads(for_wallet), fetch),
        "wallet_verdict": verdict("credential.json", for_wallet),
        "validator": validate(token, fetch),
    }


def requirements_met(stored):
    from course.accounts.models import User
    from course.lessons.catalogue import served
    from course.progress.checklist import progress_of

    learners = User.objects.filter(username__in=stored["requirements_met"])
    return {user.username: progress_of(user, served().course).requirements_met for user in learners}


def requirements(stored):
    """What is asked of a learner of the running class and of the holder, and how their new work is judged."""
    from course.accounts.models import User
    from course.assignments.requirements import lab_of
    from course.lessons.catalogue import served
    from course.lessons.labs import LABS
    from course.progress.checklist import progress_of
    from dwmb.labs.marks import marks_of
    from grading.allowance import admission_of
    from grading.kinds.labs.boards import lab_board
    from grading.seeds import default_board

    learner, holder = (User.objects.get(username=stored[who]) for who in ("learner", "holder"))
    progress, held = (progress_of(user, served().course) for user in (learner, holder))
    labs = {slug: lab_of(learner, lab) for slug, lab in LABS.items()}
    admissions = {
        slug: admission_of(learner, lab_board(lab).challenge) for slug, lab in LABS.items() if lab.checks
    }
    challenge = admission_of(learner, default_board().challenge)
    return {
        "required": [step.key for step in progress.credential.steps],
        "distinction": [progress.distinction_level, *(step.key for step in progress.distinction.steps)],
        "holder_is_done": held.credential.complete,
        "labs": {slug: marks_of(lab) for slug, lab in labs.items()},
        "boards": {slug: each.board.marks for slug, each in (admissions | {"dwmb": challenge}).items()},
        "suites_fit": all(
            each.board.suite.sizes.keys()
            == each.board.practice_suite.sizes.keys()
            == labs[slug].checks.keys()
            for slug, each in admissions.items()
        ),
        "refusals": [each.refusal for each in (challenge, *admissions.values()) if each.refusal],
    }


def feedback(stored):
    """Each post in the columns of the note that it was, and whether its learner is told and shown it."""
    from course.notices.models import Notice
    from course.questions.models import Post

    for post in Post.objects.all():
        thread, url = post.thread, post.thread.get_absolute_url()
        is_counted = Notice.objects.filter(user=thread.learner, topic=thread.topic, url=url).exists()
        yield {
            "id": None,
            "text": post.text,
            "written_at": post.written_at.isoformat(),
            "read_at": post.read_at and post.read_at.isoformat(),
            "author_id": post.author_id,
            "cohort_id": thread.cohort_id,
            "learner_id": thread.learner_id,
            "submission_id": str(thread.submission_id),
            "is_counted": is_counted,
            "is_shown": post.text in html.unescape(Person(stored, thread.learner.username).text(url)),
        }


def drawing():
    """Of the stored classes and boards, which are now graded on draws."""
    from course.cohorts.models import Cohort
    from grading.models import Board

    boards = Board.objects.filter(draws=True, challenge__slug__in=["dwmb", "minihack"]).select_related(
        "challenge"
    )
    return sorted(map(str, [*boards, *Cohort.objects.filter(draws=True)]))


def rows():
    from course.operations.backups import layout

    tables = layout.models_after(layout.applied_migrations())
    return {name: model._base_manager.count() for name, model in tables.items()}


def files():
    from grading.models import Source

    return {str(each.pk): [digest(each.unpack().to_zip()), each.digest] for each in Source.objects.all()}


def schemas():
    """The tables as the migrations left them, and as a new site's are made."""
    from django.db import connection

    from course.operations import schema
    from course.operations.backups import restoring

    def described():
        look = connection.introspection
        with connection.cursor() as cursor:
            for table in look.table_names():
                yield from (f"{table} {column}" for column in look.get_table_description(cursor, table))
                for name, constraint in look.get_constraints(cursor, table).items():
                    yield f"{table} {re.sub(r'^(__unnamed_constraint|fk)_[0-9]+_*$', '', name)} {constraint}"

    found = {"migrated": sorted(described())}
    with suppress(InterruptedError), restoring._emptied():
        schema.create()
        found["new"] = sorted(described())
        raise InterruptedError  # so that the site keeps its database
    return found


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "course.site.settings"
    django.setup()
    from course.site.cli import startup

    stored = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
    found, migrate = {}, startup.migrate

    def migrate_and_count():
        """Count before the start's chores, which may clear an index so that a worker builds it afresh."""
        migrate()
        found["rows"] = rows()

    startup.migrate = migrate_and_count
    startup.migrate_and_seed()
    found |= {"files": files(), "requirements_met": requirements_met(stored)}
    found["feedback"] = list(feedback(stored))
    found |= as_instructor(stored) | as_learner(stored)
    found["requirements"] = requirements(stored)
    found["drawing"] = drawing()
    found |= as_holder(stored, Path(sys.argv[1]).parent)
    found["schemas"] = schemas()
    print(json.dumps(found))


if __name__ == "__main__":
    main()

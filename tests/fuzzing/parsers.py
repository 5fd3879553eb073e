"""What must hold of each parser for any bytes at all, and real inputs from which to make damaged ones."""

import io
import json
import math
import os
import zipfile
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from types import SimpleNamespace

import msgspec
import openpyxl

from course.cohorts.rosters.columns import find_columns
from course.cohorts.rosters.files import read_table
from course.cohorts.rosters.people import FIELDS, MAX_CELL, read_people
from course.cohorts.rosters.table import Unreadable
from course.lessons.quizzes import numbers
from dungeons.endpoints import Refusal
from dungeons.play.editor import documents
from dwmb.env import ACTIONS
from dwmb.files import DungeonFileError, from_document, parse_dungeon, to_document
from dwmb.hosting.archive import SourceError, is_inside
from dwmb.hosting.faults import AgentFault, Verdict
from dwmb.hosting.source import AgentSource, read_upload
from grading.sandbox.child import Child
from grading.sandbox.host import _Proxy
from grading.sandbox.limits import Limits
from grading.sandbox.plain import Remote
from grading.sandbox.session import Session
from grading.sandbox.wire import LENGTH

ROSTERS = Path(__file__).parents[1] / "course/cohorts/rosters/samples"
AGENT = b"# coding: latin-1\r\nclass Agent:\r\n    def act(self, obs, hazards): '\xe9'\r\n"
SHEET = "xl/worksheets/sheet1.xml"


def assert_storable(*texts):
    """PostgreSQL takes neither a NUL nor a lone surrogate."""
    for text in texts:
        assert b"\0" not in text.encode()


def zipped(members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in members.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def dungeon_file(data):
    with suppress(Refusal):
        documents.review(documents.imported(data, "Title")["document"])
    try:
        dungeon, warnings = parse_dungeon(data)
    except DungeonFileError as error:
        assert error.problems
        return assert_storable(str(error))
    assert_storable(*map(str, warnings))
    assert from_document(json.loads(json.dumps(to_document(dungeon), allow_nan=False))).dungeon == dungeon


def upload(data):
    try:
        source = read_upload("agent.py", data)
    except SourceError as error:
        return assert_storable(str(error))
    assert_storable(*source.files)
    assert all(map(is_inside, source.files))
    assert read_upload("again.zip", source.to_zip()) == source


def zip_members(data):
    """Names and contents in turn, between bars. Damage to a finished zip seldom gets past its checksums."""
    parts = data.split(b"|")
    names = [name.decode(errors="replace") or "unnamed" for name in parts[::2]]
    upload(zipped({name.replace("\0", "0"): text for name, text in zip(names, parts[1::2], strict=False)}))


def roster(data):
    try:
        lines = read_table(data).lines
        found = read_people(lines, find_columns(lines))
    except Unreadable as error:
        return assert_storable(str(error))
    assert_storable(*(cell for line in lines for cell in line.cells))
    assert all(len(getattr(person, name)) <= MAX_CELL for person in found.people for name in FIELDS)


def _workbook_parts():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in (["Name", "Email", "Student ID"], ["Ada Lovelace", "ada@example.edu", 7]):
        book.active.append(row)
    book.active["C2"].number_format = '"S"0000'
    book.save(saved)
    with zipfile.ZipFile(saved) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


WORKBOOK = _workbook_parts()


def roster_sheet(data):
    roster(zipped(WORKBOOK | {SHEET: data}))


def quiz_answer(data):
    try:
        assert math.isfinite(numbers.read_number(data.decode(errors="replace")))
    except numbers.Unreadable as error:
        assert str(error)


class _ScriptedChild(Child):
    """The worker's real end of the pipe. The other end says that it is ready, writes `script`, and closes."""

    def __init__(self, script):
        self._script = [LENGTH.pack(5) + b"ready", script]
        zygote = SimpleNamespace(pid=os.getpid(), fork=self._fork, end=lambda pid: (0, 0.0, 0))
        super().__init__(zygote, 1, None)

    def _fork(self, requests, replies):
        self._theirs = os.fdopen(os.dup(replies), "wb", buffering=0)
        return os.getpid()

    def exchange(self, request, limit):
        self._theirs.write(self._script.pop(0))
        if not self._script:
            self._theirs.close()
        return super().exchange(request, limit)


def _step(session):
    action, beliefs = _Proxy(session).act({}, [(1, 1), (2, 2)])
    assert action in ACTIONS
    assert len(beliefs) == 2
    assert all(0 <= belief <= 1 for belief in beliefs)


def pipe_bytes(data):
    for call in (_step, lambda session: _Proxy(session).guesses(), lambda session: Remote(session).get("x")):
        cell = SimpleNamespace(
            source=AgentSource({"agent.py": b""}, "agent.py"),
            limits=Limits(),
            echo=None,
            charge=lambda *seconds: None,
            start_child=lambda *guest: (_ScriptedChild(data), b""),
        )
        session = Session(cell, "dwmb")
        try:
            call(session)
        except AgentFault as fault:
            assert fault.verdict is not Verdict.OK
            assert_storable(str(fault), fault.traceback)
        finally:
            session.close()
        assert_storable(session.output.take())


def pipe_reply(data):
    pipe_bytes(LENGTH.pack(len(data)) + data)


_FAULT = {"verdict": "crash", "message": "Oh", "file": "agent.py", "line": 3, "traceback": "Traceback"}
_REPLIES = [
    msgspec.msgpack.encode(reply)
    for reply in (
        [["Move_N", [0.5, 1.0]], "printed", None],
        [[[[[1, 1], [2, 2]]], [[3, 3]], None], "", None],
        ['{"moves": [1, 2.5, "north"]}', "", None],
        [None, "", _FAULT],
    )
]
_CANONICAL = sorted((f for f in files("dwmb.canonical").iterdir() if f.name.endswith(".json")), key=str)

SAMPLES = {
    dungeon_file: [file.read_bytes() for file in _CANONICAL],
    upload: [AGENT, AGENT.decode("latin-1").encode("utf-16"), zipped({"a/agent.py": AGENT, "a/b.py": b"b"})],
    zip_members: [b"work/agent.py|" + AGENT + "|work/données/a.txt|1|__MACOSX/._a|2".encode()],
    roster: [*(file.read_bytes() for file in sorted(ROSTERS.iterdir())), zipped(WORKBOOK)],
    roster_sheet: [WORKBOOK[SHEET]],
    quiz_answer: [text.encode() for text in ("0.25", "25 per cent", "1½", "1,234.5e-3", "−3 out of 4")],
    pipe_bytes: [LENGTH.pack(len(reply)) + reply for reply in _REPLIES],
    pipe_reply: _REPLIES,
}

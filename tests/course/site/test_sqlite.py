"""The backend's waiting for another writer, on a file of its own and a clock that only its pauses move."""

import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest
from django.db import OperationalError
from django.db.utils import ConnectionHandler

from course.site.sqlite3 import base
from dungeons.jobs.outages import Outage, outage_behind


@pytest.fixture
def holder(tmp_path):
    with closing(sqlite3.connect(tmp_path / "db", isolation_level=None)) as holder:
        holder.executescript("PRAGMA journal_mode=WAL; CREATE TABLE t (n); BEGIN IMMEDIATE")
        yield holder


@pytest.fixture
def cursor(tmp_path, holder, django_db_blocker):
    database = {"ENGINE": "course.site.sqlite3", "NAME": tmp_path / "db", "OPTIONS": {"timeout": 30}}
    with django_db_blocker.unblock(), closing(ConnectionHandler({"default": database})["default"]) as waiter:
        yield waiter.cursor()


def on_each_pause(monkeypatch, passing, then=lambda count: None):
    pauses = []

    def sleep(seconds):
        pauses.append(seconds)
        then(len(pauses))

    monkeypatch.setattr(base, "time", SimpleNamespace(sleep=sleep, monotonic=lambda: passing * len(pauses)))
    return pauses


def test_a_waiter_tries_as_often_as_at_first_and_writes_once(cursor, holder, monkeypatch):
    pauses = on_each_pause(monkeypatch, 0.1, lambda count: count == 10 and holder.commit())
    cursor.execute("INSERT INTO t VALUES (%s)", [7])
    assert pauses == [base.PAUSE_SECONDS] * 10
    assert holder.execute("SELECT n FROM t").fetchall() == [(7,)]


def test_behind_a_frozen_writer_it_slows_down_and_then_reports_an_outage(cursor, monkeypatch):
    pauses = on_each_pause(monkeypatch, 10)
    with pytest.raises(OperationalError) as raised:
        cursor.execute("BEGIN IMMEDIATE")
    assert pauses == [base.PAUSE_SECONDS, base.LONG_PAUSE_SECONDS, base.LONG_PAUSE_SECONDS]
    assert outage_behind(raised.value) == Outage.DATABASE


def test_another_error_is_not_waited_out(cursor, monkeypatch):
    pauses = on_each_pause(monkeypatch, 10)
    with pytest.raises(OperationalError, match="no such table"):
        cursor.execute("SELECT 1 FROM missing")
    assert pauses == []

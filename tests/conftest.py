"""Fixtures that every test may use. A test touches the database only if it asks for it."""

import gc
import os

import pytest
from django.conf import settings
from django.test import TransactionTestCase

from course.common.rate_limits import counts
from course.site.cli import COLLECT_EVERY_OBJECTS
from harness import schema
from tests.support.browser import HANDS_ON_BROWSER, browser, page, stop_browser  # noqa: F401
from tests.support.flushing import flush
from tests.support.servers import make_site, postgres, postgres_url, redis_server, site, stop_shared_site  # noqa: F401

SLOW_FIXTURES = {"browser", "make_site", "postgres"}
SITE_FILES = pytest.StashKey()

gc.set_threshold(COLLECT_EVERY_OBJECTS)
TransactionTestCase._fixture_teardown = lambda case: flush()


@pytest.fixture(autouse=True)
def _fresh_rate_counts():
    counts.clear()


@pytest.fixture(scope="session")
def django_db_keepdb(django_db_modify_db_settings):
    """On SQLite, start from a copy of a migrated database."""
    database = settings.DATABASES["default"]
    if is_sqlite := database["ENGINE"].endswith("sqlite3"):
        schema.copy_to(database["TEST"]["NAME"])
    return is_sqlite


@pytest.fixture
def make_user(db, django_user_model):
    def make(username="ada", **fields):
        return django_user_model.objects.create_user(username, **fields)

    return make


def pytest_addoption(parser):
    parser.addoption("--database-only", action="store_true", help="Run only what the database could change.")


def _uses(item, *fixtures):
    return not {*fixtures}.isdisjoint(item.fixturenames)


def _uses_database(item):
    return item.get_closest_marker("django_db") or _uses(item, "db", "transactional_db", "live_server")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """The shared site's files go first, and then slow ones, so that no core waits for one at the end."""

    def is_slow(item):
        return item.get_closest_marker("slow") or _uses(item, *SLOW_FIXTURES)

    if config.getoption("--database-only"):
        items[:] = [
            item for item in filter(_uses_database, items) if not item.get_closest_marker("any_database")
        ]
    on_site = config.stash[SITE_FILES] = {item.path for item in items if _uses(item, "site")}
    slow = {item.path for item in items if is_slow(item)}
    items.sort(key=lambda item: (item.path not in on_site, item.path not in slow))


def pytest_runtest_setup(item):
    """Once its files are done, the shared site would only use CPU."""
    if item.path not in item.config.stash[SITE_FILES]:
        stop_shared_site(item.config)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item, nextitem):
    hands_on = item.stash[HANDS_ON_BROWSER] = nextitem is not None and all(
        each.path == item.path and _uses(each, "browser") and not _uses_database(each)
        for each in (item, nextitem)
    )
    try:
        return (yield)
    finally:
        if not hands_on:  # even if this test failed before it took over the browser
            stop_browser(item.config)


def pytest_collection_finish():
    gc.freeze()  # or every full collection would walk all that the tests import


def _fail_if_skipped_in_ci(report):
    """CI installs everything that the tests need, so a skip there means that a check has gone missing."""
    if os.environ.get("CI") == "true" and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome, report.longrepr = "failed", f"Nothing may be skipped in CI. {report.longrepr[2]}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _fail_if_skipped_in_ci((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _fail_if_skipped_in_ci((yield))

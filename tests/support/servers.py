"""Fixtures for a real site, PostgreSQL and Redis."""

import pytest

from harness.postgres import Postgres
from harness.redis import Redis
from harness.site import Site

SHARED_SITE = pytest.StashKey()
NO_BASELINES = {"TRAPWISE_BASELINES": "none"}  # grading even one takes a new site longer than its start


@pytest.fixture
def make_site(tmp_path_factory):
    """`make_site(env={...}).start()` gives a site of this test's own, which it may kill."""
    sites = []

    def make(env=(), **options):
        sites.append(Site(tmp_path_factory.mktemp("site"), NO_BASELINES | dict(env), **options))
        return sites[-1]

    yield make
    for site in sites:
        site.kill()
        print(site.log)


@pytest.fixture(scope="module")
def site(tmp_path_factory, pytestconfig):
    """A running site that tests share. Leave it running, and sign up under names of your own."""
    if SHARED_SITE not in pytestconfig.stash:
        pytestconfig.stash[SHARED_SITE] = Site(tmp_path_factory.mktemp("site"), NO_BASELINES).start()
        pytestconfig.add_cleanup(lambda: stop_shared_site(pytestconfig))
    return pytestconfig.stash[SHARED_SITE]


def stop_shared_site(config):
    """A later file that needs it gets a new one."""
    if SHARED_SITE in config.stash:
        config.stash[SHARED_SITE].kill()
        del config.stash[SHARED_SITE]


@pytest.fixture(scope="session")
def postgres():
    """A running server that tests share. A test that stops one makes its own `Postgres()`."""
    server = Postgres()
    try:
        yield server.start()
    finally:
        server.close()


@pytest.fixture
def postgres_url(postgres):
    return postgres.new_database()


@pytest.fixture
def redis_server():
    server = Redis()
    try:
        yield server.start()
    finally:
        server.stop()

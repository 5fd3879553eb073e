"""The site's real settings, on a data folder that lasts for one test process."""

import atexit
import os
import shutil
import tempfile

_folder = os.environ["TRAPWISE_DATA"] = tempfile.mkdtemp(prefix="trapwise-test-")
_owner = os.getpid()
atexit.register(lambda: os.getpid() == _owner and shutil.rmtree(_folder, ignore_errors=True))

if os.environ.get("REDIS_URL", "").endswith(
    "/0"
):  # as `tests.scaled` sets it. Each test process has its own.
    _number = int(os.environ.get("PYTEST_XDIST_WORKER", "gw-1").removeprefix("gw")) + 1
    os.environ["REDIS_URL"] = os.environ["REDIS_URL"].removesuffix("0") + str(_number)

from course.site.settings import *  # noqa: E402, F403
from course.site.settings import DATA_DIR, DATABASES  # noqa: E402

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, because threads can't share an in-memory database as they do a real one.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
WHITENOISE_AUTOREFRESH = True  # or each test client would begin by listing every static file
COMPARE_WITH_SOLUTIONS = False  # tests hand in the model solutions as learners' own work
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

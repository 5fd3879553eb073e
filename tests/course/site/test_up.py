import json
import os
import signal
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing

import requests

from harness.learner import Learner
from harness.processes import is_alive, wait_until


def _is_ready(site):
    return requests.get(f"{site.url}/readyz", timeout=60).status_code == 200


def test_it_serves_and_runs_a_worker_for_each_queue(site):
    assert json.loads(site.get("/healthz")) == {"status": "ok"}
    wait_until(lambda: _is_ready(site), "every worker's first heartbeat")
    assert all(map(site.pids, ("grading", "practice", "interactive", "llm")))
    assert "Traceback" not in site.log


def test_processes_start_for_work_and_end_when_idle_but_those_that_people_wait_for_stay(make_site):
    site = make_site(env={"TRAPWISE_BASELINES": "none", "TRAPWISE_GRADING_WORKERS": "2"})
    quickly_idle = "from course.site.cli import celery_worker, main; celery_worker.IDLE_SECONDS = 0.2; main()"
    site.command = [sys.executable, "-c", quickly_idle]
    learner = Learner(site.start().url, "ada")

    def scanned():  # which the grading workers do
        with closing(sqlite3.connect(site.data / "trapwise.sqlite3", timeout=60)) as database:
            return len(database.execute("SELECT 1 FROM similarity_scan WHERE state = 'done'").fetchall())

    for count in (1, 2):
        learner.upload("agent.py", f"raise SystemExit({count})".encode())
        wait_until(lambda count=count: scanned() == count, "a scan")
        wait_until(lambda: len(site.pids("grading")) == 1, "only the worker itself to be left")
    assert (len(site.pids("practice")), len(site.pids("interactive")) > 1) == (3, True)
    assert '"level": "error"' not in site.log.lower()


def test_its_data_and_secret_are_closed_to_other_users(site):
    modes = [stat.S_IMODE(path.stat().st_mode) for path in (site.data, site.data / "secret_key")]
    assert modes == [0o700, 0o600]


def test_a_second_site_on_the_same_data_is_refused(site):
    second = site.run("up", "--port", 0)
    assert second.returncode == 1
    assert f"already running on the data folder {site.data} (process {site.process.pid})" in second.stderr


def test_a_busy_port_is_refused(site, tmp_path):
    second = site.run("up", "--port", site.port, "--data", tmp_path)
    assert second.returncode == 1
    assert f"Port {site.port} is in use" in second.stderr


def test_a_damaged_database_is_named_and_left_alone(make_site):
    site = make_site()
    site.data.mkdir()
    (site.data / "trapwise.sqlite3").write_bytes(b"not a database" * 100)
    result = site.run("up", "--port", 0)
    assert "Error: Can't use the database" in result.stderr
    assert (site.data / "trapwise.sqlite3").read_bytes() == b"not a database" * 100


def test_it_does_not_claim_to_be_running_when_a_worker_cannot_start(make_site, tmp_path):
    broken = """
import os, sys
def is_practice():
    return open("/proc/self/comm").read().startswith("practice")
sys.addaudithook(lambda event, details: event == "os.fork" and is_practice() and os._exit(7))
"""
    (tmp_path / "sitecustomize.py").write_text(broken, encoding="utf-8")
    result = make_site(env={"PYTHONPATH": str(tmp_path)}).run("up", "--port", 0)
    assert "The practice worker can't start" in result.stderr
    assert (result.returncode, "running at" in result.stdout) == (1, False)


def test_it_outlives_its_children_leaves_no_orphan_when_killed_and_stops_cleanly(make_site):
    site = make_site().start()
    secret = (site.data / "secret_key").read_bytes()
    (web,) = site.pids("web")
    os.kill(web, signal.SIGKILL)
    wait_until(lambda: not is_alive(web), "the web server to die")
    assert b"ok" in site.get("/healthz")

    site.kill()  # fails if a process is left
    site.start()
    assert (site.data / "secret_key").read_bytes() == secret

    assert site.stop(signal.SIGINT) == 0
    assert site.log.endswith("Trapwise has stopped.\n")
    assert "Traceback" not in site.log


def test_manage_runs_djangos_commands_on_the_sites_data(site):
    result = site.run("manage", "migrate", "--check")
    assert result.returncode == 0, result.stderr


def test_help_lists_every_command_without_loading_django_or_making_a_data_folder(tmp_path):
    code = (
        "import sys; from course.site.cli import main; main(['--help'], standalone_mode=False);"
        "assert 'django' not in sys.modules"
    )
    result = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert all(f"  {name}  " in result.stdout for name in ("up", "grade", "manage"))
    assert list(tmp_path.iterdir()) == []

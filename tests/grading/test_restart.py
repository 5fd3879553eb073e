"""Killing a real site in mid-grade."""

import os
import signal
import sqlite3
from contextlib import closing

from dwmb.starter import starter_source
from harness.learner import Learner
from harness.processes import wait_until

# A pause that costs no CPU, so that each job lasts long enough to be killed in.
DAWDLING = "import time\ntime.sleep(0.15)\n" + starter_source()


def test_a_submission_finishes_once_after_kills_with_the_grade_of_an_undisturbed_run(make_site):
    sizes = {"TRAPWISE_PRACTICE_EPISODES": "3", "TRAPWISE_HIDDEN_EPISODES": "5"}
    site = make_site(env=sizes | {"TRAPWISE_BASELINES": "random"}).start()

    def rows(query):
        with closing(sqlite3.connect(site.data / "trapwise.sqlite3", timeout=30)) as database:
            return database.execute(query).fetchall()

    shards = "select 1 from grading_shard s join grading_grading g on g.id = grading_id where not background"
    grades = (
        "select exact from grading_result join grading_submission s on s.id = submission_id where owner_id"
    )
    learner = Learner(site.url, "ada")
    path = learner.upload("agent.py", DAWDLING.encode())

    wait_until(lambda: rows("select 1 from grading_practicerun where played > 0"), "practice to begin")
    site.kill()
    assert rows("select state from grading_practicerun") == [("running",)]
    site.start()

    wait_until(lambda: rows(f"{shards} and s.state = 'running'"), "a shard to begin")
    for pid in site.pids("grading", "practice"):
        os.kill(pid, signal.SIGKILL)
    wait_until(lambda: "Graded on 25 hidden dungeons" in learner.get(path), "the report", timeout=120)
    assert rows(f"{shards} and s.tries > 1")
    assert rows("select count(*) from dungeons_episode where owner_id") == [(15,)]
    assert "9 of 10 attempts left" in learner.get("/submit/")
    [disturbed] = rows(grades)

    path = learner.upload("agent.py", starter_source().encode())
    wait_until(lambda: "Graded on" in learner.get(path), "the second report")
    assert rows(grades) == [disturbed, disturbed]

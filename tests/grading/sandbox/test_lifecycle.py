import os
import signal
import subprocess
import sys
import threading
import time
from math import inf
from pathlib import Path

import pytest

from dwmb import scratch
from dwmb.episode import Episode
from grading.sandbox import (
    Limits,
    Sandbox,
    SandboxError,
    StopRule,
    allowance,
    availability,
    cores,
    kernel,
    template,
    warm_up,
)
from grading.sandbox.allowance import Allowance
from harness.processes import descendants, is_alive, wait_until
from tests.dwmb.hosting.submissions import GOOD, TRIAL, acting, play, upload

IMPATIENT = Limits(idle_seconds=0.05)


def first_step(player):
    return player.act(Episode(TRIAL).observation, [*TRIAL.dungeon.suspects])


def only_zygote():
    return next(iter(descendants(template.shared_template().process.pid)))


def only_child():
    (child,) = descendants(only_zygote())
    return child


def test_cpu_time_is_totalled_and_nothing_is_left_open():
    warm_up()
    descriptors = len([*Path("/proc/self/fd").iterdir()])
    with Sandbox(upload("import time\nwhile time.process_time() < 0.1: pass\n" + GOOD)) as sandbox:
        play(sandbox)
        play(sandbox)
    assert sandbox.cpu_seconds >= 0.2
    assert len([*Path("/proc/self/fd").iterdir()]) <= descriptors
    assert not descendants(template.shared_template().process.pid)
    assert [path.name for path in template.shared_template().folder.iterdir()] == [scratch.MARKER]


def test_time_in_which_the_agent_is_kept_from_running_is_not_held_against_it():
    with Sandbox(upload(GOOD), IMPATIENT) as sandbox, sandbox() as player:
        player.reset(TRIAL.briefing())
        child = only_child()
        os.kill(child, signal.SIGSTOP)
        threading.Timer(0.4, os.kill, (child, signal.SIGCONT)).start()
        assert first_step(player) == ("Inspect", [0.25] * 3)
        assert only_child() == child


def test_a_wall_clock_expiry_is_retried_once_without_a_trace():
    agent = "import os, time\n" + acting(
        "self.steps = getattr(self, 'steps', 0) + 1",
        "print(self.steps)",
        "if self.steps == 3 and os.getpid() == obs['unlucky']: time.sleep(99)",
    )
    with Sandbox(upload(agent), IMPATIENT) as sandbox, sandbox() as player:
        player.reset(TRIAL.briefing())
        first = only_child()
        for _ in range(4):
            player.act({"unlucky": first}, [(0, 0)])
        assert only_child() != first
        assert player.take_output() == "1\n2\n3\n4\n"


@pytest.fixture
def long_stays(monkeypatch):
    """Every reply counts as quick, and no stay on a core runs out."""
    monkeypatch.setattr(cores, "STAY_SECONDS", inf)
    monkeypatch.setattr(cores, "_OWN_SHARE", 0)
    monkeypatch.setattr(cores._stay, "ends", inf)
    monkeypatch.setattr("grading.sandbox.child._TICK_MILLISECONDS", 60_000)


def test_a_child_and_its_zygote_share_one_core_with_their_thread_until_it_ends(long_stays):
    allowed = os.sched_getaffinity(0)
    with Sandbox(upload(GOOD)) as sandbox:
        with sandbox() as player:
            player.reset(TRIAL.briefing())
            (core,) = os.sched_getaffinity(only_child())
            assert os.sched_getaffinity(0) == os.sched_getaffinity(only_zygote()) == {core}
        assert os.sched_getaffinity(0) == os.sched_getaffinity(only_zygote()) == allowed


def test_a_thread_gets_its_cores_back_after_faults_and_children_that_end_out_of_order(long_stays):
    allowed = os.sched_getaffinity(0)
    with Sandbox(upload(acting("import os; os._exit(0)"))) as sandbox:
        assert play(sandbox)[0].fault
        with sandbox() as first, sandbox() as second:
            first.finish()
            second.reset(TRIAL.briefing())
    assert os.sched_getaffinity(0) == allowed


def test_a_child_that_takes_long_over_a_step_may_use_any_core(monkeypatch):
    monkeypatch.setattr(cores, "STAY_SECONDS", inf)
    monkeypatch.setattr(cores._stay, "ends", inf)
    allowed = os.sched_getaffinity(0)
    waits = f"while len(os.sched_getaffinity(0)) < {len(allowed)}: pass"
    with Sandbox(upload("import os\n" + acting(waits))) as sandbox:
        assert play(sandbox)[0].fault is None


@pytest.mark.parametrize(("own_share", "stays"), [(0, True), (inf, False)])
def test_a_thread_stays_for_its_next_episode_only_if_it_had_the_core_to_itself(
    long_stays, monkeypatch, own_share, stays
):
    monkeypatch.setattr(cores, "_OWN_SHARE", own_share)
    allowed = os.sched_getaffinity(0)
    with Sandbox(upload(GOOD)) as sandbox:
        play(sandbox)
        with sandbox():
            assert os.sched_getaffinity(0) == os.sched_getaffinity(only_child())
            assert len(os.sched_getaffinity(0)) == (1 if stays else len(allowed))


def test_a_child_killed_from_outside_is_our_failure():
    with Sandbox(upload(GOOD)) as sandbox, sandbox() as player:
        player.reset(TRIAL.briefing())
        os.kill(only_child(), signal.SIGKILL)
        with pytest.raises(SandboxError, match="killed from outside"):
            first_step(player)


def test_a_dead_zygote_is_our_failure_and_is_replaced():
    with Sandbox(upload(GOOD)) as sandbox:
        with sandbox() as player:
            player.reset(TRIAL.briefing())
            child = only_child()
            os.kill(only_zygote(), signal.SIGKILL)
            wait_until(lambda: not is_alive(child), "the child to die with its zygote")
            with pytest.raises(SandboxError, match="zygote"):
                first_step(player)
        assert play(sandbox)[0].fault is None
    assert [path.name for path in template.shared_template().folder.iterdir()] == [scratch.MARKER]


def test_a_zygote_is_confined_too():
    with Sandbox(upload(GOOD)) as sandbox:
        play(sandbox)
        status = Path(f"/proc/{only_zygote()}/status").read_text(encoding="ascii")
    assert "Seccomp:\t2" in status


def test_episodes_share_a_zygote_and_nothing_that_an_earlier_one_changed():
    agent = "import json, os\nprint(os.getppid(), hasattr(json, 'mark'))\njson.mark = 1\n" + GOOD
    with Sandbox(upload(agent)) as sandbox:
        assert [play(sandbox)[1] for _ in range(3)] == [f"{only_zygote()} False\n"] * 3


def test_a_dead_template_is_our_failure_and_is_replaced_from_any_thread():
    with Sandbox(upload(GOOD)) as sandbox:
        old = template.shared_template()
        with sandbox() as player:
            player.reset(TRIAL.briefing())
            child = only_child()
            old.process.kill()
            wait_until(lambda: not is_alive(child), "the child to die with its template")
            with pytest.raises(SandboxError):
                first_step(player)
        starter = threading.Thread(target=warm_up)
        starter.start()
        starter.join()
        new = template.shared_template()
        assert play(sandbox)[0].fault is None
    assert template.shared_template() is new
    assert not old.folder.exists()


def test_killing_a_daemonic_worker_leaves_no_process_or_folder(tmp_path):
    script = """
import multiprocessing, os
from dwmb.hosting.source import read_upload
from grading.sandbox import PlainSandbox
def work():
    source = read_upload("a.py", b"def spin():\\n while True: pass")
    with PlainSandbox(source) as sandbox, sandbox() as remote:
        print(os.getpid(), flush=True)
        remote.call("spin")
worker = multiprocessing.get_context("fork").Process(target=work, daemon=True)
worker.start()
worker.join()
"""
    environment = {**os.environ, "TMPDIR": str(tmp_path)}
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, env=environment) as pool:
        worker = int(pool.stdout.readline())
        left = descendants(worker)
        assert (len(left), len([*tmp_path.iterdir()])) == (3, 1)
        os.kill(worker, signal.SIGKILL)
    wait_until(lambda: not any(map(is_alive, left)), "the template, its zygote and the child to end")
    assert not [*tmp_path.iterdir()]


def test_only_abandoned_folders_are_swept(tmp_path):
    for name in ("ours-abandoned", "ours-held", "ours-unclaimed", "unrelated"):
        (tmp_path / name / "submission").mkdir(parents=True)
    scratch.claim(tmp_path / "ours-abandoned").close()
    scratch.claim(tmp_path / "unrelated").close()
    with scratch.claim(tmp_path / "ours-held"):
        scratch.sweep(tmp_path, "ours-")
    assert {path.name for path in tmp_path.iterdir()} == {"ours-held", "ours-unclaimed", "unrelated"}


LOADED = "import sys; print([name for name in ('numpy', 'scipy', 'onnxruntime') if name in sys.modules])"


@pytest.mark.parametrize(
    ("code", "loaded"),
    [
        ("# import scipy", []),
        ("import numpy.fft", ["numpy"]),
        ("from numpy import fft", ["numpy"]),
        ("from dwmb.given import explorer", ["numpy"]),
        ("from dwmb.given import atlas", []),
        ("import onnxruntime", ["numpy", "onnxruntime"]),
    ],
)
def test_an_agent_is_forked_with_only_the_libraries_that_it_names(code, loaded):
    with Sandbox(upload(f"{LOADED}\n{code}\n{GOOD}")) as sandbox:
        assert play(sandbox)[1] == f"{loaded}\n"


def test_a_library_that_is_imported_in_disguise_works_and_leaves_no_mark_on_the_next_episode():
    agent = f"import random\n{LOADED}\n" + acting(
        "if obs['wants']: print(__import__('sci' + 'py.special').special.expit(0))",
        "return 'Inspect', [random.random()]",
    )

    def episode(*wants):
        with sandbox() as player:
            player.reset(TRIAL.briefing())
            return [player.act({"wants": each}, [(0, 0)]) for each in wants], player.take_output()

    with Sandbox(upload(agent)) as sandbox:
        (with_it, printed), (without, printed_later) = episode(False, True), episode(False, False)
    assert (with_it, printed, printed_later) == (without, "[]\n0.5\n", "[]\n")


def test_a_large_template_ends_when_it_is_unused_and_not_before(monkeypatch):
    monkeypatch.setattr(template, "LINGER_SECONDS", 0.5)
    monkeypatch.setattr(template, "_shared", {})
    with Sandbox(upload("import onnxruntime\n" + GOOD)) as sandbox:
        play(sandbox)
        large = template.shared_template(["onnxruntime"])
        time.sleep(0.7)
        assert large.alive
    wait_until(lambda: not large.alive, "the template to end")
    assert template.shared_template().alive
    template._close_shared()


@pytest.mark.parametrize("slow", ["while True: pass", "import time; time.sleep(1)", "sum(range(100_000))"])
def test_an_agent_that_outlasts_an_allowance_is_cut_off_without_a_verdict(slow):
    with allowance.of(Allowance(0.05)), Sandbox(upload(acting(slow))) as sandbox, sandbox() as player:
        player.reset(TRIAL.briefing())
        with pytest.raises(allowance.AllowanceUsed):
            for _ in range(2000):
                first_step(player)
    assert sandbox.cpu_seconds < 0.5


def test_many_quick_processes_use_up_an_allowance_too():
    agent = upload("import time\nwhile time.process_time() < 0.06: pass\n" + GOOD)
    with allowance.of(Allowance(1, total=0.1)), Sandbox(agent) as sandbox:
        play(sandbox), play(sandbox)
        with pytest.raises(allowance.AllowanceUsed):
            play(sandbox)


def test_code_is_compiled_again_only_if_it_differs():
    def open_and_play(word):
        with Sandbox(upload(f"print({word!r})\n{GOOD}")) as sandbox:
            return sandbox.cpu_seconds > 0, play(sandbox)[1].strip()

    assert [*map(open_and_play, ["old", "old", "new"])] == [(True, "old"), (False, "old"), (True, "new")]


def test_without_landlock_nothing_runs_and_the_reason_is_given(monkeypatch):
    def missing():
        raise OSError(38, "Function not implemented")

    monkeypatch.setattr(kernel, "landlock_version", missing)
    monkeypatch.setattr(template, "unavailable_reason", availability.unavailable_reason.__wrapped__)
    monkeypatch.setattr(template, "_shared", {})
    with pytest.raises(SandboxError, match="needs Landlock"), Sandbox(upload(GOOD)) as sandbox:
        play(sandbox)


def test_grading_stops_after_repeated_time_outs_or_fifteen_minutes():
    assert StopRule().fault(899, 4) is None
    assert "5 time-outs" in StopRule().fault(0, 5).message
    assert "15 CPU-minutes" in StopRule().fault(900, 0).message

"""What the queue costs: two workers against one, and a full queue against `trapwise grade`."""

import time
from concurrent.futures import ThreadPoolExecutor

from bench.figure import Figure
from bench.sites import running, wait_for_grades
from dwmb import baselines
from harness.learner import Learner
from harness.site import Site

# Episodes a tier: a tenth of the real suites. A twentieth can count as short work, which other workers take.
PRACTICE, HIDDEN = 2, 26
QUEUE, SAMPLE = 100, 16


def measure() -> list[Figure]:
    suites = {"practice_episodes": PRACTICE, "hidden_episodes": HIDDEN}
    with running(grading_workers=1, **suites) as site:
        alone = _seconds_each(site, SAMPLE)
    with running(grading_workers=2, **suites) as site:
        paired, queued = _seconds_each(site, SAMPLE), _seconds_each(site, QUEUE)
        command, starting = _seconds_of_command(site, PRACTICE + HIDDEN), _seconds_of_command(site, 1)
    playing = (command - starting) * (PRACTICE + HIDDEN) / (PRACTICE + HIDDEN - 1)
    return [
        Figure(
            "Two workers against one",
            alone / paired,
            "times as fast",
            at_least=1.6,
            detail=f"{paired:.2f} s a submission against {alone:.2f} s, in a queue of {SAMPLE}",
        ),
        Figure(
            f"A queue of {QUEUE} against trapwise grade",
            queued / command,
            "times as long",
            at_most=1.25,
            detail=f"{queued:.2f} s a submission against {command:.2f} s, both on two cores",
        ),
        Figure("The same without the command's start-up", queued / playing, "times as long"),
    ]


def _seconds_each(site: Site, count: int) -> float:
    """From the first upload to the last grade, with a learner for each."""
    learners, agent = (
        [Learner(site.url, f"bench{count}-{n}") for n in range(count)],
        baselines.packed("bayes").to_zip(),
    )
    wait_for_grades(site)  # the baselines'
    start = time.monotonic()
    for learner in learners:
        learner.upload("agent.zip", agent)
    wait_for_grades(site)
    return (time.monotonic() - start) / count


def _seconds_of_command(site: Site, episodes: int) -> float:
    start = time.monotonic()
    with ThreadPoolExecutor(2) as pool:
        for run in pool.map(lambda _: site.run("grade", "bayes", "--episodes", episodes), range(SAMPLE)):
            run.check_returncode()
    return (time.monotonic() - start) / SAMPLE

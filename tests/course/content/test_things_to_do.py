"""Every shipped lesson gives its reader something to do, and its samples work on the site."""

import json
import re
from importlib import import_module

import pytest

from course.lessons.catalogue import served
from course.lessons.checking import notes_on
from course.lessons.samples.cells import cells_up_to, editable
from course.lessons.source.files import SHIPPED
from grading.sandbox.snippet import run_snippet


@pytest.fixture(scope="module")
def course():
    return served().course


def test_every_sample_can_be_run_and_every_try_takes_an_answer(course):
    assert [str(note) for lesson in course.lessons for note in notes_on(lesson)] == []
    assert all(lesson.body.terms for lesson in course.lessons)


# Between them, these use each part of the toolkit. `make bench ARGS=samples` runs them all.
@pytest.mark.parametrize(
    "lesson_id",
    ["the-filter", "house-rules", "out-of-the-abbey", "the-journal", "the-prospector", "the-last-dungeon"],
)
def test_in_the_sandbox_a_sample_prints_what_the_lesson_shows(course, lesson_id):
    samples = next(lesson.body.samples for lesson in course.lessons if lesson.id == lesson_id)
    sample = [*editable(samples).values()][-1]
    ran = run_snippet(cells_up_to(sample.key, samples, {}))
    assert (ran.fault, ran.output.split()) == (None, sample.output.split())


@pytest.mark.parametrize("lesson_id", ["muzero", "dreamer", "jepa"])
def test_a_learned_agents_sample_brings_a_replay_of_what_it_imagined(course, lesson_id):
    samples = next(lesson.body.samples for lesson in course.lessons if lesson.id == lesson_id)
    sample = [*editable(samples).values()][-1]
    ran = run_snippet(cells_up_to(sample.key, samples, {}))
    assert (ran.fault, ran.output.split()) == (None, sample.output.split())
    [log] = ran.logs
    steps = [event for event in json.loads(log.events) if event["type"] == "step"]
    assert steps and all(step["plans"] for step in steps)
    assert any("forecast" in step for step in steps)


def test_the_released_lesson_on_all_three_keeps_its_headings(course):
    [anchors] = [lesson.body.anchors for lesson in course.lessons if lesson.id == "three-imaginations"]
    released = "muzero-predict-what-it-pays dreamer-predict-what-youll-see jepa-predict-what-youll-think"
    assert anchors >= {*released.split(), "side-by-side"}


def test_the_training_exercise_names_only_options_that_the_commands_have():
    text = (SHIPPED / "7-learned-world-models/8-train-your-own.md").read_text(encoding="utf-8")
    commands = re.findall(r"^dwmb (\w+) (.*)", text, re.M)
    assert {name for name, _ in commands} == {"train", "evaluate", "compare"}
    for name, arguments in commands:
        import_module(f"dwmb.cli.{name}").command.make_context(name, arguments.split())

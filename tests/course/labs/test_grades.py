import json

from course.learning.labs.status import lab_statuses
from course.lessons.source.files import SHIPPED
from dungeons.jobs.sweeper import job_models
from grading.allowance import allowance_of
from grading.kinds.labs import boards
from grading.models import Board, Shard, Submission, SuitePart
from harness import solutions
from harness.results import add_result, exact_scores
from harness.solutions import solution
from tests.grading.support import make_board
from tests.support.passing import best_level


def attempts_used(run):
    return allowance_of(run.owner, run.board.challenge).attempts_used


def test_practice_is_free_and_the_best_grade_counts(tab, ada, django_assert_num_queries):
    editor = tab(4)
    practice = editor.run("practise", solution(4))
    assert attempts_used(practice) == 0 and "the gate refuses it" in editor.page()
    assert (lab_statuses(ada)["lab-4"].attempted, lab_statuses(ada)["lab-4"].credit) == (True, 0)
    assert editor.run("grade") == practice and "Lab passed" in editor.page()
    assert attempts_used(editor.run("grade", solution(4, belief_skill="raise ValueError('oops')"))) == 2
    assert "Graded: 75%" in editor.page() and "ValueError: oops" in editor.page()
    with django_assert_num_queries(4):
        statuses = lab_statuses(ada)
    assert {slug: s.credit for slug, s in statuses.items() if s.passed or s.attempted} == {"lab-4": 1}


def test_a_file_that_does_not_load_costs_no_attempt_and_links_to_its_line(tab):
    editor = tab()
    assert attempts_used(editor.run("grade", "x = 1\nimport pandas\n")) == 0
    assert 'data-line="2"' in editor.page()


def test_an_agent_that_crashes_keeps_the_credit_of_its_functions(tab, ada):
    editor = tab(5)
    editor.run("grade", solution(5, should_wait="return 1 / 0"))
    assert lab_statuses(ada)["lab-5"].credit == 0.2
    assert "ZeroDivisionError" in editor.page() and "/episodes/" in editor.page()


def test_nothing_from_the_hidden_cases_is_shown_or_stored(tab, client):
    # Only the hidden cases are so many.
    spy = """
honest, asked = pir, []
def pir(*case):
    asked.append(case)
    if len(asked) > 60:
        print("sec" + "ret")
        raise KeyError("sec" + "ret")
    return honest(*case)
"""
    run = tab(4).run("grade", solution(4) + spy)
    pages = tab(4).page() + client.get(run.get_absolute_url(), follow=True).content.decode()
    assert "passed practice, but not the hidden cases" in pages and "ended in a crash" in pages
    assert "secret" not in pages + json.dumps([run.result.exact, *(s.plays() for s in Shard.objects.all())])


def test_neither_the_solutions_nor_the_checks_can_be_read_from_the_sandbox(tab):
    assert (
        "PermissionError" in tab().run("practise", f"open({solutions.__file__!r})").practice.fault["message"]
    )
    answers = str(SHIPPED / "2-roll-for-perception/lab/answers.py")
    assert "PermissionError" in tab().run("practise", f"open({answers!r})").practice.fault["message"]
    assert tab().run("practise", "import dwmb.labs").practice.fault["verdict"] == "import"


def test_a_run_is_private_and_a_lab_has_no_leaderboard(tab, client, make_user):
    run = tab().run("practise", "x = 1")
    assert client.get("/challenges/lab-2/leaderboard/").status_code == 404
    client.force_login(make_user("bob"))
    assert {client.get(f"/labs/runs/{run.id}/{end}").status_code for end in ("", "results/")} == {404}


def test_seeding_draws_nothing_and_queues_nothing(db):
    boards.seed()
    boards.seed()
    assert Board.objects.count() == 9 and not SuitePart.objects.exclude(digest="").exists()
    assert not any(model.objects.exists() for model in job_models())


def test_the_best_level_need_not_belong_to_the_best_score(ada):
    board = make_board()
    add_result(board, ada, {**exact_scores(), "level": None})
    assert best_level(ada) is None
    add_result(board, ada, {**exact_scores(caught=2), "level": 3})
    assert best_level(ada) == 3


def test_code_that_has_passed_costs_no_second_attempt_unless_it_was_voided(tab):
    editor = tab()
    passed = editor.run("grade", solution(2))
    editor.run("practise", "# something else")
    assert "passed in run 1" in editor.press("grade", solution(2))["notice"]
    assert Submission.objects.filter(charged_at__isnull=False).get() == passed
    Submission.objects.update(voided_at=passed.uploaded_at)
    editor.press("grade")
    assert Submission.objects.filter(charged_at__isnull=False).count() == 2

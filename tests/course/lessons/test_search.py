"""Search across the lessons, the glossary and the manual."""

import re
from html import unescape

import pytest

from course.learning.search import passages
from course.learning.search.index import Index
from course.learning.search.page import HITS_A_PAGE
from course.lessons.catalogue import served
from course.lessons.source.course import read_course
from course.lessons.source.files import snapshot

LESSON = "1-cellar/2-drafts.md"


@pytest.fixture
def search(folder):
    """The fixture course alone, so that the manual's wording can't change a result."""
    glossary = "terms:\n  - term: PIR\n    also: recall\n    definition: A share of the hazards.\n"
    (folder / "glossary.yaml").write_text(glossary, encoding="utf-8")
    course, _ = read_course(snapshot(folder), 0)
    return Index(
        [*passages.of_terms(course.glossary.terms.values()), *passages.of_lessons(course.modules)]
    ).search


@pytest.mark.parametrize(
    ("query", "url", "has_every_word"),
    [
        ("lifting", "/course/lessons/drafts/#bayes-rule", True),
        ("What is Bayes’ rule?", "/course/lessons/drafts/#bayes-rule", True),
        ("CAFE", "/course/lessons/drafts/", True),
        ('"multiply the odds"', "/course/lessons/second-draft/#twice", True),
        ("recall", "/course/glossary/#pir", True),
        ("multi", "/course/lessons/second-draft/#twice", False),
        ("gutters xyzzy", "/course/lessons/drafts/", False),
    ],
)
def test_the_best_hit_is_the_section_that_says_it(search, query, url, has_every_word):
    hits, is_whole = search(query)
    assert (hits[0].url, is_whole) == (url, has_every_word)


@pytest.mark.parametrize("query", ['"it falls"', "likelier", "assert", '"whatever you must infer"'])
def test_answers_hidden_code_and_quizzes_are_not_searched(search, query):
    assert search(query)[0] == []


@pytest.mark.parametrize("query", ['"', "*", "(", "text:", "NEAR(", "\0", "-", "_", "\ud800", "^ ' ;--"])
def test_nothing_typed_is_read_as_syntax(search, query):
    assert all("<mark>" in hit.excerpt for hit in search(query)[0])


def test_a_labs_steps_are_found_and_its_hints_are_not(client, folder):
    [first, *_] = client.get("/search/", {"q": "after_inspect", "in": "labs"}).context["hits"]
    assert (first.place, first.url) == ("Lab 2 · One suspect", "/labs/lab-2/#step-4")
    assert client.get("/search/", {"q": '"Odile rolls two dice, and either"'}).context["total"] == 0


def test_an_excerpt_is_text_with_the_words_marked(search):
    [hit], _ = search("nobody")
    assert "&lt;b&gt;<mark>nobody</mark>&lt;/b&gt;" in hit.excerpt


def test_the_page_leads_into_the_manual_and_follows_an_edit(client, db, edit):
    page = client.get("/search/", {"q": "Landlock seccomp", "in": "manual"}).text
    path, anchor = re.findall(r'<h2><a href="(/docs/.+?)#(.+?)"', page)[0]
    assert f'id="{unescape(anchor)}"' in client.get(path).text
    assert "Nothing was found" in client.get("/search/", {"q": "owlbear"}).text
    edit(LESSON, "The torch gutters", "The owlbear mutters")
    assert "<mark>owlbear</mark>" in client.get("/search/", {"q": "owlbear"}).text
    assert "a search may have 200" in client.get("/search/", {"q": "a" * 201}).text


def test_each_shipped_lesson_is_on_the_first_page_for_the_name_in_its_address_and_for_its_title():
    course = served().course
    search = Index(passages.of_lessons(course.modules)).search

    def found(query):
        return [hit.url.partition("#")[0] for hit in search(query)[0]][:HITS_A_PAGE]

    lost = [
        each.id
        for each in course.lessons
        if each.url not in found(each.id) or each.url not in found(each.title)
    ]
    assert lost == []

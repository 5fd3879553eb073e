"""axe on the pages of the route table that no other browser test opens. `AXE_PAGES=all` takes every page."""

import os
import re
from contextlib import suppress
from urllib.parse import urlsplit

import pytest
from django.conf import settings
from django.contrib.staticfiles import finders
from django.test import Client

from tests.routes.table import PAGES
from tests.support.browser import PHONE, assert_accessible
from tests.support.world import add_marked_work, signed_in, world  # noqa: F401

SITE = "http://testserver"  # the test answers its every request, so nothing reaches a network
UNVISITED = re.compile(
    r"(announcements|calendar|merge|security|2fa/on|set-up|learner-view|modules|material|dungeons/new"
    r"|accommodations|marking/new|rubric|tables|/table|unread|comparisons|instructions|requirements"
    r"|site/accounts|site/reports|site/log|moderation)/$"
)
EVERY_PAGE = os.environ.get("AXE_PAGES") == "all"
LOOKS = [("dark", PHONE), ("light", {"width": 1280, "height": 800})]
READERS = ("learner", "instructor", "operator", "assistant", "visitor")


def pages_of(world):  # noqa: F811
    """By address, each page as it is sent to the first of the readers who gets one, and its look."""
    clients = {name: signed_in(getattr(world, name)) for name in READERS[:-1]} | {"visitor": Client()}
    found = {}
    for rule in PAGES:
        if rule.get and (EVERY_PAGE or UNVISITED.search(rule.url)):
            with suppress(KeyError):  # its address has a name that only the walk of the routes makes
                path = rule.url.format(**vars(world))
                answers = (clients[name].get(path) for name in READERS if name in rule.get)
                if answer := next(filter(is_page, answers), None):
                    found[SITE + path] = answer.text, LOOKS[len(rule.url) % 2]
    return found


def is_page(answer):
    return answer.status_code == 200 and answer.getvalue().lstrip().lower().startswith(b"<!doctype html")


@pytest.mark.any_database
def test_the_pages_that_no_other_test_opens_are_accessible(world, request):  # noqa: F811
    def serve(route):
        path = urlsplit(route.request.url).path
        if route.request.url in pages:
            route.fulfill(body=pages[route.request.url][0], content_type="text/html; charset=utf-8")
        elif path.startswith(settings.STATIC_URL):
            route.fulfill(path=finders.find(path.removeprefix(settings.STATIC_URL)))
        else:
            route.abort()

    add_marked_work(world)
    pages, breaches = pages_of(world), []
    assert len(pages) >= 20
    page = request.getfixturevalue("browser").new_page()  # only now, since it blocks Django's ORM
    page.route("**/*", serve)
    page.route_web_socket("**/*", lambda socket: None)
    for address, (_, (theme, viewport)) in pages.items():
        page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        page.set_viewport_size(viewport)
        page.goto(address)
        try:
            assert_accessible(page)
        except AssertionError as breach:
            breaches.append(f"In the {theme} theme: {breach}")
    print(f"Checked {len(pages)} pages.")
    assert not breaches, "\n\n".join(breaches)

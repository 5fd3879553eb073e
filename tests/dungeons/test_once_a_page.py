import pytest
from django.contrib.auth import get_user_model
from django.db import transaction

from dungeons.once_a_page import middleware, once_a_page

pytestmark = pytest.mark.django_db
users = get_user_model().objects


@once_a_page
def named(letter):
    return list(users.filter(username__startswith=letter).order_by("pk").values_list("username", flat=True))


def during(request, view):
    return middleware(lambda request: view())(request)


def test_a_page_asks_once_for_each_argument(rf, make_user, django_assert_num_queries):
    make_user("ada")
    with django_assert_num_queries(2):
        answers = during(rf.get("/"), lambda: [named("a").pop(), named("b"), named("a")])
    assert answers == ["ada", [], ["ada"]]


def test_a_page_sees_its_own_writes_and_their_rollback(rf, make_user):
    def view():
        before = named("a")
        with transaction.atomic():
            make_user("ada")
            written = named("a")
            transaction.set_rollback(True)
        return before, written, named("a")

    assert during(rf.get("/"), view) == ([], ["ada"], [])


def test_nothing_is_shared_between_pages_in_a_form_or_outside_a_request(rf, django_assert_num_queries):
    with django_assert_num_queries(6):
        during(rf.get("/"), lambda: named("a"))
        during(rf.get("/"), lambda: named("a"))
        during(rf.post("/"), lambda: (named("a"), named("a")))
        named("a"), named("a")

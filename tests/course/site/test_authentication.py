from datetime import timedelta

import pytest
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from course.accounts.models import User


def is_signed_in(client):
    return client.get("/unread/").status_code == 200


def edit_session(**changes):
    session = db.SessionStore(Session.objects.get().pk)
    session.update(changes)
    session.save()


@pytest.mark.parametrize(
    "spoil",
    [
        lambda: Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1)),
        lambda: Session.objects.all().delete(),
        lambda: User.objects.update(is_active=False),
        lambda: User.objects.update(password="another"),
        lambda: edit_session(_auth_user_hash=""),
        lambda: edit_session(_auth_user_backend="a.backend.that.has.gone"),
    ],
)
def test_a_session_that_django_would_refuse_signs_nobody_in(client, make_user, spoil):
    client.force_login(make_user())
    edit_session(written_by="Django's own store")
    assert is_signed_in(client)
    spoil()
    assert not is_signed_in(client)

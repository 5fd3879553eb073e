"""Finds a request's user with a prepared query, since every request needs that."""

from typing import Any

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.middleware import AuthenticationMiddleware
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.crypto import constant_time_compare
from django.utils.functional import SimpleLazyObject

from course.accounts.models import User
from dungeons.prepared import Slot, first, prepared


class Middleware(AuthenticationMiddleware):
    def process_request(self, request: Any) -> None:
        super().process_request(request)
        request.user = SimpleLazyObject(lambda: _plainly_signed_in(request) or auth.get_user(request))


def _plainly_signed_in(request: HttpRequest) -> User | None:
    """The user of a session that is in order. Django judges every other, and ends those that it must."""
    session = request.session
    if session.get(auth.BACKEND_SESSION_KEY) not in settings.AUTHENTICATION_BACKENDS:
        return None
    user = first(_active(int(session.get(auth.SESSION_KEY, 0))))
    if user and constant_time_compare(session.get(auth.HASH_SESSION_KEY, ""), user.get_session_auth_hash()):
        return user
    return None


@prepared
def _active(user: Slot) -> QuerySet[User]:
    return User.objects.filter(pk=user, is_active=True)

"""Lets the parts of one page share the answer to a query that several of them make.

    @once_a_page
    @prepared
    def _places(user: Slot) -> QuerySet[Membership]: ...

An answer lasts for one GET at most, and only until that request writes or takes a lock. Anywhere else the
function just runs. Callers get the same objects, so one that changes them must also save them.
"""

from collections.abc import Callable, Hashable
from contextvars import ContextVar
from functools import wraps
from typing import Any, TypeVar

from django.db import connection
from django.http import HttpRequest, HttpResponse

Row = TypeVar("Row")
View = Callable[[HttpRequest], HttpResponse]

_answers: ContextVar[dict[Hashable, Any] | None] = ContextVar("answers", default=None)


def once_a_page(read: Callable[..., list[Row]]) -> Callable[..., list[Row]]:
    @wraps(read)
    def shared(*arguments: Hashable) -> list[Row]:
        if (answers := _answers.get()) is None:
            return read(*arguments)
        if (key := (read, arguments)) not in answers:
            answers[key] = read(*arguments)
        return list(answers[key])

    return shared


def middleware(get_response: View) -> View:
    def respond(request: HttpRequest) -> HttpResponse:
        if request.method not in ("GET", "HEAD"):
            return get_response(request)
        before = _answers.set({})
        try:
            with connection.execute_wrapper(_stop_sharing_unless_it_only_reads):
                return get_response(request)
        finally:
            _answers.reset(before)

    return respond


def _stop_sharing_unless_it_only_reads(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
    if not sql.startswith("SELECT") or " FOR " in sql:  # FOR UPDATE, and its like
        _answers.set(None)
    return execute(sql, *rest)

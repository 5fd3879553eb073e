"""Stops reading a request's body at its limit. Django alone would spool all of it to disk first."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import lru_cache
from typing import Any, NamedTuple

from django.conf import settings
from django.urls import Resolver404, resolve

from course.cohorts.rosters import table
from course.credentials.checking import files
from course.lessons.own import archives
from course.marking import pdfs
from dwmb.hosting.archive import MAX_UPLOAD_BYTES, megabytes

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]

SCOPE_KEY = "trapwise.unread"
MAX_SILENT_SECONDS = 60
# These take a file of this size, beside the fields that any form may have.
FILE_BYTES = {
    "grading:submit": MAX_UPLOAD_BYTES,
    "api:v1:submit": MAX_UPLOAD_BYTES,
    "labs:draft": MAX_UPLOAD_BYTES,  # a notebook, with its outputs
    "cohorts:roster": table.MAX_BYTES,
    "marking:import": table.MAX_BYTES,
    "marking:work": pdfs.MAX_BYTES,
    "material:versions": archives.MAX_BYTES,
    "credentials:verify": files.MAX_BYTES,
}


class Unread(NamedTuple):
    """Why a body was not read. `middleware.guard` answers with it, and no view runs."""

    status: int
    heading: str
    message: str


@lru_cache(256)  # each request asks two or three times
def view_at(path: str) -> str:
    try:
        return resolve(path).view_name
    except Resolver404:
        return ""


def limit_bodies(application: Any) -> Any:
    async def limited(scope: Message, receive: Receive, send: Any) -> None:
        scope = dict(scope)
        await application(scope, _Body(scope, receive).receive, send)

    return limited


class _Body:
    def __init__(self, scope: Message, receive: Receive) -> None:
        self._scope, self._receive = scope, receive
        declared = dict(scope["headers"]).get(b"content-length", b"")
        self._declared = int(declared[:20]) if declared.isdigit() else 0
        self._received = 0
        self._is_whole = False

    async def receive(self) -> Message:
        if SCOPE_KEY in self._scope:
            # Django now listens for a disconnection, until it has answered. The server discards the rest.
            await asyncio.Future()
        if self._is_whole:
            return await self._receive()
        if unread := self._excess(self._declared):
            return self._cut(unread)
        try:
            async with asyncio.timeout(MAX_SILENT_SECONDS):
                message = await self._receive()
        except TimeoutError:
            said = f"Nothing more of it came for {MAX_SILENT_SECONDS} seconds. Send it again."
            return self._cut(Unread(408, "The request stopped arriving", said))
        self._received += len(message.get("body", b""))
        if unread := self._excess(self._received):
            return self._cut(unread)
        self._is_whole = not message.get("more_body")
        return message

    def _excess(self, size: int) -> Unread | None:
        fields = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        if size <= fields:
            return None
        file = FILE_BYTES.get(view_at(self._scope["path"]), 0)
        if size <= fields + file:
            return None
        limit = (
            f"A file here may be at most {megabytes(file)}" if file else f"The limit is {megabytes(fields)}"
        )
        return Unread(413, "That is too large", f"The request is too large, and was not read. {limit}.")

    def _cut(self, unread: Unread) -> Message:
        self._scope[SCOPE_KEY] = unread
        return {"type": "http.request"}

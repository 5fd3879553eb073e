"""One HTTP attempt that can be abandoned at any moment.

The request runs in a thread of its own, while the caller's thread keeps asking the stop check. Cancelling
closes the connection, which tells the endpoint to stop generating, and charging.
"""

import asyncio
import logging
import ssl
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future, wait
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from lantern.errors import Stopped
from lantern.llm.endpoint import Endpoint

POLL_SECONDS = 0.1
_THREAD_NAME = "lantern-request"


@dataclass(frozen=True)
class Response:
    status: int | None  # None if no response came
    text: str = field(repr=False)
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)


def _from_another_thread(record: logging.LogRecord) -> bool:
    return record.threadName != _THREAD_NAME


# These log status lines and headers, in which an endpoint may echo the key.
for _name in ("openai._base_client", "httpx2", "httpcore2.http11", "httpcore2.http2", "httpcore2.proxy"):
    logging.getLogger(_name).addFilter(_from_another_thread)


def send(endpoint: Endpoint, body: dict[str, Any], should_stop: Callable[[], bool]) -> Response:
    answer: Future[Response] = Future()
    abandoned = threading.Event()

    def work() -> None:
        try:
            answer.set_result(asyncio.run(_until_abandoned(endpoint, body, abandoned)))
        except BaseException as error:
            answer.set_exception(error)

    threading.Thread(target=work, name=_THREAD_NAME, daemon=True).start()
    try:
        while not wait([answer], POLL_SECONDS).done:
            if should_stop():
                raise Stopped
    finally:
        abandoned.set()
    return answer.result()


@cache
def _tls_context() -> ssl.SSLContext:
    """The client's own default, which would read every trusted certificate again for each request."""
    import httpx2  # which openai is built on

    return httpx2.create_ssl_context()


async def _until_abandoned(endpoint: Endpoint, body: dict[str, Any], abandoned: threading.Event) -> Response:
    import openai  # slow to load, and most runs need no model

    # No redirects, so that prompts go to the host that was set and to no other.
    http_client = openai.DefaultAsyncHttpxClient(follow_redirects=False, verify=_tls_context())
    async with openai.AsyncOpenAI(
        base_url=endpoint.base_url,
        api_key=endpoint.api_key or "none",  # the client refuses an empty one
        max_retries=0,  # its own waits could not be stopped
        timeout=None,  # its own limit is for each read, so a trickle would never reach it
        http_client=http_client,
    ) as client:
        call = client.chat.completions.with_raw_response.create(**body)
        attempt = asyncio.ensure_future(asyncio.wait_for(call, endpoint.timeout))
        while not attempt.done() and not abandoned.is_set():
            await asyncio.wait([attempt], timeout=POLL_SECONDS)
        attempt.cancel()
        try:
            response = (await attempt).http_response
        except openai.APIStatusError as error:
            response = error.response
        except TimeoutError:
            return Response(None, f"It gave no answer in {endpoint.timeout:g} seconds.")
        except openai.APIError as error:
            cause = type(error.__cause__ or error).__name__
            return Response(
                None, f"The connection failed ({cause}). Check that OPENAI_BASE_URL is right and up."
            )
        return Response(response.status_code, response.text, dict(response.headers))

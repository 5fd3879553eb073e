"""A learner over HTTP, who tries again when the site says to or doesn't answer, and objects to all else."""

import re
import secrets
import time
import uuid
from typing import Any

import requests
from django.conf import settings
from django.contrib.auth import get_user_model
from django.test import Client
from django.urls import reverse
from websockets.sync.client import ClientConnection, connect

from chaos.waiting import PATIENCE_SECONDS
from course.api.models import Token
from harness.errors import HarnessError

TIMEOUT_SECONDS = 90
PAUSE_SECONDS = 2
REASSURANCE = "Nothing that it had accepted is lost"
_UUID = re.compile(r"[0-9a-f]{8}-[0-9a-f-]{27}")
_ALERT = re.compile(r'role="alert">([^<]+)')


class Learner:
    def __init__(self, url: str, name: str, problems: list[str]) -> None:
        self.url, self.repeats, self._problems = url, 0, problems
        self.user = get_user_model().objects.create_user(name)
        self._token = Token.issue(self.user, "chaos", days=1)
        self._csrf, self._password = secrets.token_hex(16), secrets.token_hex(16)
        self._keep_session()

    def set_password(self) -> None:
        self.user.set_password(self._password)
        self.user.save()
        self._token = Token.issue(self.user, "after the password", days=1)
        self._keep_session()

    def sign_in(self) -> None:
        form = {"login": self.user.username, "password": self._password}
        self.post("/accounts/login/", form, cookies={})

    def upload(self, source: str, *, through_api: bool, mode: str = "graded", to: str = "dwmb") -> str:
        """The id of the submission. Every repeat has the same key, as it would from a browser."""
        files, key = {"agent": ("agent.py", source)}, uuid.uuid4().hex
        if not through_api:
            page = reverse("grading:submit", args=[to])
            return id_in(self.post(page, {"mode": mode, "key": key}, files=files))
        headers = {"Authorization": f"Bearer {self._token}", "Idempotency-Key": key}
        path, sent = f"/api/v1/challenges/{to}/submissions", {"data": {"mode": mode}, "files": files}
        return self._insist("POST", path, (200, 201), headers=headers, **sent).json()["id"]

    def upload_once(self, source: str) -> requests.Response:
        """To the API, with whatever answer comes."""
        headers = {"Authorization": f"Bearer {self._token}"}
        path = "/api/v1/challenges/dwmb/submissions"
        return self._send(
            "POST", path, data={"mode": "practice"}, files={"agent": ("agent.py", source)}, headers=headers
        )

    def start_episode(self, agent: str) -> str:
        form = {
            "tier": 1,
            "agent": agent,
            "seed": secrets.randbits(16),
        }  # or it might pass for a double click
        return id_in(self.post("/episodes/run/", form))

    def post(self, path: str, form: dict[str, Any], already: str = "", **options: Any) -> requests.Response:
        """Send a form until it is taken, or until a repeat is told in the words `already` that it was."""
        form = form | {"csrfmiddlewaretoken": self._csrf}
        return self._insist("POST", path, (302,), already, data=form, **options)

    def send_json(self, method: str, path: str, **body: Any) -> Any:
        return self._insist(method, path, (200,), json=body, headers={"X-CSRFToken": self._csrf}).json()

    def listen(self, path: str) -> ClientConnection:
        cookies = {"Cookie": "; ".join(map("=".join, self.cookies.items()))}
        url = self.url.replace("http", "ws") + path
        return connect(url, origin=self.url, additional_headers=cookies, proxy=None)

    def _keep_session(self) -> None:
        (client := Client()).force_login(self.user)
        self.cookies = {settings.SESSION_COOKIE_NAME: client.cookies[settings.SESSION_COOKIE_NAME].value}

    def _insist(
        self, method: str, path: str, hoped: tuple[int, ...], already: str = "", **options: Any
    ) -> requests.Response:
        options["cookies"] = options.get("cookies", self.cookies) | {settings.CSRF_COOKIE_NAME: self._csrf}
        deadline, is_repeat = time.monotonic() + PATIENCE_SECONDS, False
        while time.monotonic() < deadline:
            try:
                response = self._send(method, path, **options)
            except requests.Timeout:
                self._problems.append(f"{path} gave no answer within {TIMEOUT_SECONDS} s.")
            except requests.RequestException:
                pass  # the web server was killed
            else:
                if response.status_code in hoped or (is_repeat and already and already in response.text):
                    return response
                if not is_reassuring(response):
                    alerts = _ALERT.findall(response.text)
                    self._problems.append(" ".join([f"{path} answered {response.status_code}.", *alerts]))
            self.repeats, is_repeat = self.repeats + 1, True
            time.sleep(PAUSE_SECONDS)
        raise HarnessError(f"{path} was refused for {PATIENCE_SECONDS} s.")

    def _send(self, method: str, path: str, **options: Any) -> requests.Response:
        return send(method, self.url + path, **options)


def send(method: str, url: str, **options: Any) -> requests.Response:
    with requests.Session() as session:
        session.trust_env = False  # no proxy
        return session.request(method, url, timeout=TIMEOUT_SECONDS, allow_redirects=False, **options)


def is_reassuring(response: requests.Response) -> bool:
    return response.status_code == 503 and REASSURANCE in response.text


def id_in(redirect: requests.Response) -> str:
    return _UUID.findall(redirect.headers["Location"])[-1]

"""An LMS on loopback. Its messages, tokens and checks come from lti1p3platform, which we didn't write.

Its gradebook follows Canvas's `Lti::IMS::ScoresController`, or Moodle's `gradebookservices` scores resource.
Its rosters follow Canvas's `NamesAndRolesSerializer` and Moodle's `memberships` service, and its dynamic
registration follows Canvas's `DynamicRegistrationController` and Moodle's `registration_helper`.
"""

import json
import threading
from collections import defaultdict
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlencode, urlsplit

from cryptography.hazmat.primitives.serialization import load_pem_private_key
from joserfc.jwk import RSAKey
from lti1p3platform.constants import LTI_1P3_ACCESS_TOKEN_SCOPES
from lti1p3platform.ltiplatform import LTI1P3PlatformConfAbstract
from lti1p3platform.message_launch import LTIAdvantageMessageLaunchAbstract
from lti1p3platform.oidc_login import OIDCLoginAbstract
from lti1p3platform.registration import Registration

ROLES = "http://purl.imsglobal.org/vocab/lis/v2/membership"
LEARNER, INSTRUCTOR = f"{ROLES}#Learner", f"{ROLES}#Instructor"
SCORE_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
ROSTER_SCOPE = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"
ROSTER_TYPE = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
TOOL_CONFIGURATION = "https://purl.imsglobal.org/spec/lti-tool-configuration"
REGISTRATION_TOKEN = "good.for.one-registration"
CLAIM = "https://purl.imsglobal.org/spec/lti/claim/"
STUDENT_VIEW = [LEARNER, "http://purl.imsglobal.org/vocab/lti/system/person#TestUser"]


@cache
def key_pair(name):
    return RSAKey.generate_key(2048)


class QuickRegistration(Registration):
    """The library would parse its private key twice for each message, which takes longer than a launch."""

    get_jwk = staticmethod(cache(Registration.get_jwk))

    def get_kid(self):
        return self.get_jwk(self.get_platform_private_key())["kid"]

    def encode_and_sign(self, payload, private_key, headers=None, expiration=None):
        return super().encode_and_sign(payload, _parsed(private_key), headers, expiration)

    def platform_encode_and_sign(self, payload, expiration=None):
        key = self.get_platform_private_key()
        return self.encode_and_sign(payload, key, {"kid": self.get_kid()}, expiration)


@cache
def _parsed(pem):
    return load_pem_private_key(pem.encode(), password=None)


class Configuration(LTI1P3PlatformConfAbstract):
    def init_platform_config(self, registration):
        self._registration = registration

    def get_registration_by_params(self):
        return self._registration


class Login(OIDCLoginAbstract):
    def set_lti_message_hint(self, hint):
        self._lti_message_hint = hint

    def get_redirect(self, url):
        return url


class Message(LTIAdvantageMessageLaunchAbstract):
    def render_launch_form(self, launch_data):
        return launch_data


@dataclass
class Cell:
    """What an LMS holds of one learner in one column."""

    score: float | None = None
    attempts: int = 0
    submitted_at: datetime | None = None
    updated_at: datetime | None = None


class Refusal(Exception):
    """A status, and the LMS's reason."""


class Lms:
    def __init__(self, tool="http://testserver"):
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.server.lms = self
        self.url, self.tool = f"http://127.0.0.1:{self.server.server_port}", tool
        self.registration = (
            QuickRegistration()
            .set_iss(self.url)
            .set_client_id("client-1")
            .set_deployment_id("1")
            .set_oidc_login_url(f"{tool}/lti/login/")
            .set_launch_url(f"{tool}/lti/launch/")
            .set_deeplink_launch_url(f"{tool}/lti/picker/")
            .set_tool_key_set_url(f"{tool}/lti/keys.json")
        )
        self.use_key("first")
        self.configuration = Configuration(registration=self.registration)
        self.clicks, self.placed, self.line_items, self.scores = [], [], [], []
        self.is_down, self.unenrolled = False, set()
        self.product, self.allowed_attempts, self.cells = "canvas", None, defaultdict(Cell)
        self.custom_fields = {}  # as the tool's configuration asks for them
        self.members = {}  # by course, and then by subject. A course that is here shares its roster
        self.spoil = lambda page, links: (page, links)  # a test's own may change these, or raise `Refusal`
        self.tools, self.openid_changes, self.asked = [], {}, []
        threading.Thread(target=self.server.serve_forever, args=[0.01], daemon=True).start()

    def close(self):
        self.server.shutdown()
        self.server.server_close()

    def use_key(self, name):
        self.registration.set_platform_public_key(key_pair(name).as_pem(private=False).decode())
        self.registration.set_platform_private_key(key_pair(name).as_pem(private=True).decode())

    def click(self, subject="u1", roles=(LEARNER,), **click):
        """The address at which a launch begins."""
        self.clicks.append({"subject": subject, "roles": list(roles), **click})
        login = Login(None, self.configuration)
        login.set_lti_message_hint(str(len(self.clicks)))
        if click.get("picking"):
            login.set_deeplinking_launch_url()
        return login.initiate_login(subject)

    def authorise(self, address):
        """The form that answers the tool's redirect to `address`."""
        query = dict(parse_qsl(urlsplit(address).query))
        click = self.clicks[int(query["lti_message_hint"]) - 1]
        message = Message(SimpleNamespace(get_data=query), self.configuration)
        message.set_user_data(click["subject"], click["roles"], click.get("name"), click.get("email"))
        message.set_launch_context_claim(click.get("context", "c1"), context_title="Reasoning 201")
        message.set_resource_link_claim("link-1", title="This week's work")
        custom = {"item": item} if (item := click.get("item")) else {}
        claims = {CLAIM + "tool_platform": {"guid": "campus", "product_family_code": self.product}}
        if self.product == "canvas":  # a variable with no value is sent by its name
            values = {"$Canvas.user.loginId": click.get("login"), "$Canvas.user.id": click.get("canvas_id")}
            custom |= {name: values.get(asked) or asked for name, asked in self.custom_fields.items()}
            claims[CLAIM + "lis"] = {"person_sourcedid": click.get("student_id", "$Person.sourcedId")}
        else:
            claims[CLAIM + "lis"] = {"person_sourcedid": click.get("student_id", "")}
            claims[CLAIM + "ext"] = {"user_username": click["login"]} if "login" in click else []
        if custom:
            message.set_custom_parameters_claim(custom)
        message.set_ags(f"{self.url}/items", f"{self.url}/items/1?type=7" if item else None)
        if (context := click.get("context", "c1")) in self.members:
            message.set_nrps(f"{self.url}/members/{context}")
        if click.get("picking"):
            message.set_dl(f"{self.url}/return", extra_data="opaque")
        message.set_extra_claims(claims | click.get("claims", {}))
        message.set_id_token_expiration(click.get("lifetime", 300))
        return message.lti_launch()

    def enrol(self, subject, roles=(LEARNER,), context="c1", **details):
        details = {"name": f"Learner {subject}", "email": f"{subject}@example.edu"} | details
        self.members.setdefault(context, {})[subject] = {"status": "Active", "roles": list(roles), **details}

    def roster_page(self, address):
        """A page of members, and its links. Both products page by position, and leave out who has dropped."""
        path, query = urlsplit(address).path, dict(parse_qsl(urlsplit(address).query))
        context, url = path.rpartition("/")[2], self.url + path
        members = [{"user_id": subject, **each} for subject, each in self.members[context].items()]
        if self.product == "canvas":
            size, number = (
                min(int(query.get("limit") or query.get("per_page", 50)), 50),
                int(query.get("page", 1)),
            )
            start = (number - 1) * size
            numbers = {"current": number, "first": 1} | (
                {"next": number + 1} if members[start + size :] else {}
            )
            links = {name: f"{url}?page={each}&per_page={size}" for name, each in numbers.items()}
            members = [{name: value for name, value in each.items() if value} for each in members]
        else:
            size, start = int(query.get("limit", 0)) or len(members), int(query.get("from", 0))
            links = {"next": f"{url}?limit={size}&from={start + size}"} if members[start + size :] else {}
            for each in members:
                each.setdefault("lis_person_sourcedid", "")
                each["roles"] = [role.rpartition("#")[2] for role in each["roles"]]
        return self.spoil(
            {"id": url, "context": {"id": context}, "members": members[start : start + size]}, links
        )

    def open_link(self, link):
        """What the LMS shows in a frame, once its administrator has pasted a registration link."""
        configuration = f"{self.url}/mod/lti/openid-configuration.php"
        if self.product == "canvas":
            configuration += f"?registration_token={REGISTRATION_TOKEN}"
        return f"{link}?" + urlencode(
            {"openid_configuration": configuration, "registration_token": REGISTRATION_TOKEN}
        )

    def openid_configuration(self):
        return {
            "issuer": self.url,
            "authorization_endpoint": f"{self.url}/mod/lti/auth.php",
            "token_endpoint": f"{self.url}/mod/lti/token.php",
            "jwks_uri": f"{self.url}/mod/lti/certs.php",
            "registration_endpoint": f"{self.url}/mod/lti/openid-registration.php",
            "scopes_supported": ["openid", *LTI_1P3_ACCESS_TOKEN_SCOPES],
            "https://purl.imsglobal.org/spec/lti-platform-configuration": {
                "product_family_code": self.product
            },
        } | self.openid_changes

    def register_tool(self, authorisation, tool):
        """It checks what either product checks."""
        if authorisation != f"Bearer {REGISTRATION_TOKEN}":
            raise Refusal(401, "missing_registration_token")
        own = tool[TOOL_CONFIGURATION]
        checks = {
            "application_type": tool["application_type"] == "web",
            "grant_types": {"client_credentials", "implicit"} <= set(tool["grant_types"]),
            "response_types": "id_token" in tool["response_types"],
            "token_endpoint_auth_method": tool["token_endpoint_auth_method"] == "private_key_jwt",
            "redirect_uris": isinstance(tool["redirect_uris"], list),
            "scope": set(tool["scope"].split()) <= set(self.openid_configuration()["scopes_supported"]),
            "client_name": tool["client_name"],
            "domain": own["domain"] == urlsplit(own["target_link_uri"]).netloc,
        }
        if faults := [name for name, is_sound in checks.items() if not is_sound]:
            raise Refusal(422 if self.product == "canvas" else 400, f"invalid_{faults[0]}")
        [picker] = [each for each in own["messages"] if each["type"] == "LtiDeepLinkingRequest"]
        self.registration.set_oidc_login_url(tool["initiate_login_uri"]).set_tool_key_set_url(
            tool["jwks_uri"]
        )
        self.registration.set_launch_url(own["target_link_uri"]).set_deeplink_launch_url(
            picker["target_link_uri"]
        )
        self.custom_fields = own.get("custom_parameters", {})
        self.tools.append(tool)
        deployment = {"deployment_id": "1"} if self.product == "moodle" else {}
        return tool | {"client_id": "client-1", TOOL_CONFIGURATION: own | deployment}

    def take_score(self, path, score):
        take = self._score_as_canvas if self.product == "canvas" else self._score_as_moodle
        cell, stamp = (
            self.cells[urlsplit(path).path, score["userId"]],
            datetime.fromisoformat(score["timestamp"]),
        )
        take(cell, score, stamp)
        cell.updated_at = stamp
        self.scores.append({"path": path, **score})

    def _score_as_canvas(self, cell, score, stamp):
        now, options = datetime.now(UTC), score.get("https://canvas.instructure.com/lti/submission", {})
        stated = score.get("submission", {}).get("submittedAt")
        submitted_at, is_new = (
            datetime.fromisoformat(stated) if stated else now,
            options.get("new_submission", True),
        )
        if score["userId"] in self.unenrolled:
            raise Refusal(422, "User not found in course or is not a student")
        if cell.updated_at and stamp < cell.updated_at:
            raise Refusal(400, "Provided timestamp before last updated timestamp")
        if submitted_at > now + timedelta(minutes=1):
            raise Refusal(400, "Provided submitted_at timestamp in the future")
        if is_new and cell.attempts == self.allowed_attempts:
            raise Refusal(422, "The maximum number of allowed attempts has been reached for this submission")
        if is_new and score["activityProgress"] != "Initialized":
            cell.attempts += submitted_at != cell.submitted_at
            cell.submitted_at = submitted_at
        if score["gradingProgress"] != "FullyGraded" or "scoreGiven" not in score:
            cell.score = None
        elif cell.score is None or not options.get("prioritize_non_tool_grade"):
            cell.score = score["scoreGiven"]

    def _score_as_moodle(self, cell, score, stamp):
        if score["userId"] in self.unenrolled:
            raise Refusal(400, "Incorrect score received")
        if cell.updated_at and int(stamp.timestamp()) <= int(cell.updated_at.timestamp()):
            raise Refusal(409, "Refusing score with an earlier timestamp")
        cell.score = score.get("scoreGiven") if score["gradingProgress"] == "FullyGraded" else None

    def take_links(self, token):
        links = self.configuration.validate_deeplinking_resp({"JWT": token})
        self.placed += links
        for link in links:
            if "lineItem" in link:
                self.line_items.append(
                    {"id": f"{self.url}/items/{len(self.line_items) + 2}", **link["lineItem"]}
                )


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        lms, path = self.server.lms, urlsplit(self.path).path
        lms.asked.append(self.path)
        if lms.is_down:
            self.answer({}, 503)
        elif path == "/mod/lti/certs.php":
            self.answer(lms.configuration.get_jwks())
        elif path == "/mod/lti/auth.php":
            form = lms.authorise(self.path)
            fields = "".join(f'<input type=hidden name={n} value="{form[n]}">' for n in ("state", "id_token"))
            action = escape(form["launch_url"])
            self.answer(
                f'<form method=post action="{action}">{fields}</form>'
                "<script>document.forms[0].submit()</script>"
            )
        elif path == "/course":
            source = escape(dict(parse_qsl(urlsplit(self.path).query))["frame"])
            self.answer(
                f'<iframe src="{source}" width=800 height=700></iframe><script>onmessage = (event) => '
                'event.data.subject == "org.imsglobal.lti.close" && document.body.replaceChildren()'
                "</script>"
            )
        elif path == "/mod/lti/openid-configuration.php":
            self.answer(lms.openid_configuration())
        elif path.startswith("/members/") and self.is_authorised(ROSTER_SCOPE):
            with self.refusing():
                if self.headers["Accept"] != ROSTER_TYPE:
                    raise Refusal(400, "Unsupported media type")
                page, links = lms.roster_page(self.path)
                self.answer(page, links=links)
        elif path == "/items" and self.is_authorised():
            self.answer(lms.line_items)
        else:
            self.answer({}, 404)

    def do_POST(self):
        lms, body = self.server.lms, self.rfile.read(int(self.headers["Content-Length"])).decode()
        if lms.is_down:
            self.answer({}, 503)
        elif self.path == "/mod/lti/token.php":
            self.answer(lms.configuration.get_access_token(dict(parse_qsl(body))))
        elif self.path == "/return":
            lms.take_links(dict(parse_qsl(body))["JWT"])
            self.answer("<h1>Placed</h1>")
        elif self.path == "/mod/lti/openid-registration.php":
            with self.refusing():
                self.answer(lms.register_tool(self.headers["Authorization"], json.loads(body)))
        elif not self.is_authorised():
            self.answer({}, 401)
        else:
            with self.refusing():
                lms.take_score(self.path, json.loads(body))
                self.answer({})

    @contextmanager
    def refusing(self):
        try:
            yield
        except Refusal as refusal:
            status, reason = refusal.args
            if self.server.lms.product == "canvas":
                self.answer({"errors": {"type": "unprocessable_entity", "message": reason}}, status)
            else:
                self.answer([], status, reason)

    def is_authorised(self, scope=SCORE_SCOPE):
        token = self.headers.get("Authorization", "").removeprefix("Bearer ")
        return self.server.lms.configuration.validate_token(token, [scope])

    def answer(self, content, status=200, reason=None, links=None):
        is_page = isinstance(content, str)
        self.send_response(status, reason)
        self.send_header("Content-Type", "text/html" if is_page else "application/json")
        if links:
            self.send_header("Link", ",".join(f'<{url}>; rel="{name}"' for name, url in links.items()))
        self.end_headers()
        self.wfile.write((content if is_page else json.dumps(content)).encode())

    def log_message(self, *arguments):
        pass

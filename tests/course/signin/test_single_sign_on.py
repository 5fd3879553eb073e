"""Against django-oauth-toolkit's provider, over HTTP."""

import io
import socket

import pytest
from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount, SocialToken
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.test import Client

from course.accounts.models import User
from course.cohorts import resets
from course.common.redaction import Redactor
from course.moderation import actions
from course.operations.doctor import signing_in
from course.operations.doctor.findings import examine
from course.signin import options, sso
from harness.cohorts import enrol
from tests.support import oidc
from tests.support.browser import PASSWORD, PHONE, assert_accessible
from tests.support.signing_in import code_for, give_factor, let_time_pass, sign_in, where, who

SIGNUP, WAYS_IN = "/accounts/sso/signup/", "/accounts/security/"
pytestmark = pytest.mark.usefixtures("campus")


def leave(client, person, **form):
    """Press the button, and give the address to which the provider sends the browser back."""
    return oidc.authorise(client.post("/accounts/sso/", form).context["url"], person)


def through_campus(client, person="wren", **form):
    return client.get(leave(client, person, **form), follow=True)


def finish(client, name="wren", **form):
    return client.post(SIGNUP, {"username": name, "display_name": name, **form}, follow=True)


def newcomer(client, name="wren"):
    through_campus(client, name)
    return who(finish(client, name, email=f"{name}@example.edu"))


def findings():
    return {each.check: (each.status, each.detail) for each in examine("", signing_in.CHECKS)}


def test_a_newcomer_chooses_a_name_and_next_time_goes_straight_in(client):
    form = through_campus(client, next="/classes/").context["form"]
    assert (form["username"].value(), form["email"].value()) == ("wren", "wren@example.edu")
    assert not any(word in str(dict(client.session)) for word in ("Realname", ".eyJ", "'token'"))
    page = finish(client, email="wren@example.edu")
    user = who(page)
    assert where(page) == "/classes/" and not user.has_usable_password() and not user.first_name
    assert EmailAddress.objects.get().verified and not SocialToken.objects.exists()
    assert SocialAccount.objects.get().extra_data.keys() == {"issuer", "subject", "label"}
    assert who(through_campus(Client())) == user


def test_an_address_is_confirmed_only_if_the_provider_vouches_for_that_one(client):
    newcomer(client, "unverified")
    through_campus(other := Client())
    finish(other, email="odile@example.edu")
    addresses = dict(EmailAddress.objects.values_list("email", "verified"))
    assert addresses == {"unverified@example.edu": False, "odile@example.edu": False}


def test_a_matching_email_opens_no_account_and_its_owner_can_connect(client, make_user):
    owner = make_user("alder", email="wren@example.edu", password=PASSWORD)
    EmailAddress.objects.create(user=owner, email=owner.email, verified=True, primary=True)
    page = through_campus(client)
    assert not who(page).is_authenticated and "already has the address" in page.text
    assert "Another account has this email" in finish(client, email=owner.email).text
    assert not SocialAccount.objects.exists()

    sign_in(client, "alder")
    assert "Abbey ID is connected" in through_campus(client, purpose="connect").text
    assert who(through_campus(Client())) == owner
    assert "connected already" in through_campus(client, "odile", purpose="connect").text
    client.post("/accounts/sso/disconnect/")
    assert where(through_campus(Client())) == SIGNUP


def test_a_stranger_with_a_matching_email_gets_an_account_of_their_own(client, make_user):
    owner = make_user("alder", email="wren@example.edu")
    through_campus(client)
    user = who(finish(client))
    assert user.is_authenticated and user != owner and not user.email and not user.emailaddress_set.exists()


def test_an_identity_connects_to_one_account_and_an_old_session_confirms_first(client, teacher):
    wren = newcomer(Client())
    sign_in(client, "odile")
    assert "opens another account here" in through_campus(client, purpose="connect").text
    assert SocialAccount.objects.get().user == wren
    let_time_pass(client)
    assert where(client.post("/accounts/sso/", {"purpose": "connect"}, follow=True)).endswith(
        "reauthenticate/"
    )
    onward = client.post("/accounts/reauthenticate/", {"password": PASSWORD, "next": "/accounts/sso/"})
    assert "/o/authorize/" in onward["Refresh"]


def test_another_providers_subject_is_another_person(client, settings):
    user = newcomer(client)
    uid = sso.Provider(None).extract_uid({"sub": SocialAccount.objects.get().extra_data["subject"]})
    assert uid == sso.connection_of(user).uid
    settings.OIDC_ISSUER = "https://login.elsewhere.example"
    assert sso.connection_of(user) is None
    assert sso.Provider(None).extract_uid({"sub": SocialAccount.objects.get().extra_data["subject"]}) != uid


def test_the_way_back_works_once_and_only_in_the_browser_that_left(client):
    newcomer(Client())
    back = leave(client, "wren")
    assert "began in another browser" in Client().get(back, follow=True).text
    assert who(client.get(back, follow=True)).is_authenticated
    client.logout()
    assert not who(client.get(back, follow=True)).is_authenticated


def test_sign_up_rules_hold_for_newcomers_and_not_for_members(client, settings, cohort):
    settings.SIGNUP = "code"
    assert "needs a code" in through_campus(client).text and "needs a code" in finish(client).text
    client.post(SIGNUP, {"code": cohort.join_code})
    assert where(finish(client)) == "/join/"
    through_campus(late := Client(), "unverified")
    late.post(SIGNUP, {"code": cohort.join_code})
    settings.SIGNUP = "closed"
    assert "makes no new accounts" in finish(late, "late").text
    assert "makes no new accounts" in through_campus(Client(), "odile").text
    assert who(through_campus(Client())).username == "wren" and User.objects.count() == 2


def test_it_asks_for_the_second_factor_and_refuses_an_account_that_is_switched_off(client):
    give_factor(user := newcomer(Client()))
    assert where(through_campus(client)) == "/accounts/2fa/"
    assert who(client.post("/accounts/2fa/", {"code": code_for()}, follow=True)) == user
    User.objects.update(is_active=False)
    assert where(through_campus(Client())) == "/accounts/inactive/"


def test_somebody_without_a_password_confirms_at_the_provider_to_delete_their_account(client):
    user, delete = newcomer(client), "/accounts/delete/"
    assert "only way in" in client.post("/accounts/sso/disconnect/", follow=True).text
    let_time_pass(client)
    for path in (delete, "/accounts/merge/", "/accounts/password/set/", "/accounts/2fa/on/"):
        assert where(client.post(path, {"username": "wren"}, follow=True)) == "/accounts/sso/confirm/"
    wrong = through_campus(client, "odile", purpose="confirm", next=delete)
    assert who(wrong) == user and where(client.get(delete, follow=True)) != delete
    assert where(through_campus(client, purpose="confirm", next=delete)) == delete
    client.post(delete, {"username": "wren"})
    assert not User.objects.exists() and not SocialAccount.objects.exists()


def test_with_passwords_off_none_opens_an_account_and_the_operator_lets_the_stranded_in(
    client, settings, cohort, make_user
):
    member = enrol(cohort, make_user("alder", password=PASSWORD, email="alder@example.edu"))
    cohort.memberships.update(allows_reset=True)
    member.refresh_from_db()
    reset = resets.issue(cohort.memberships.instructors().get().user, member)
    settings.PASSWORDS_ENABLED = False
    for page in ("login", "signup"):
        assert 'type="password"' not in (text := client.get(f"/accounts/{page}/").text) and "Abbey ID" in text
    form = {"login": "alder", "password": PASSWORD, "username": "new", "display_name": "New"}
    for page in ("login", "signup", "password/reset", "password/set", "password/reset/key/1-a"):
        assert client.post(f"/accounts/{page}/", form | {"password1": PASSWORD}).status_code == 403
    assert client.get(f"/reset/{reset}/").status_code == 410
    assert "No way in for alder, odile." in findings()["Passwords"][1]

    call_command("sign_in_link", "alder", stdout=(said := io.StringIO()))
    assert "no way back in" in client.post(said.getvalue().split()[-1], follow=True).text
    through_campus(client, purpose="connect")
    assert who(through_campus(Client())) == member.user
    assert "No way in for odile." in findings()["Passwords"][1]
    assert "password" not in client.get("/accounts/delete/").context["form"].fields


def test_a_wrong_secret_is_explained_to_the_operator_and_not_logged(client, settings, caplog, monkeypatch):
    settings.OIDC_CLIENT_SECRET = "a-stale-s3cr3t"
    page = through_campus(client, next="/classes/")
    assert (
        "Signing in with Abbey ID failed" in page.text and page.context["redirect_field_value"] == "/classes/"
    )
    assert "invalid_client" in caplog.text and "s3cr3t" not in caplog.text
    monkeypatch.setenv("TRAPWISE_OIDC_CLIENT_SECRET", oidc.SECRET)
    assert Redactor()(f"sent {oidc.SECRET}") == "sent [hidden]"


def test_a_provider_that_is_down_or_is_another_is_named_by_doctor(client, settings, issuer):
    settings.PUBLIC_URL = "https://trapwise.example.edu"
    status, detail = findings()["Single sign-on"]
    assert status == "ok" and detail.endswith("https://trapwise.example.edu/accounts/sso/callback/")
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        settings.OIDC_ISSUER = f"http://127.0.0.1:{not_listening.getsockname()[1]}"
        assert "Abbey ID failed" in client.post("/accounts/sso/", follow=True).text
        assert findings()["Single sign-on"][0] == "fail"
    settings.OIDC_ISSUER, settings.PASSWORDS_ENABLED = "", False
    assert "nobody can sign in" in findings()["Passwords"][1]


@pytest.mark.parametrize(
    ("values", "fault"),
    [
        (["https://login.example.edu", "id", ""], "also needs TRAPWISE_OIDC_CLIENT_SECRET"),
        (["http://login.example.edu", "id", "secret"], "must look like https"),
    ],
)
def test_unsafe_or_partial_settings_stop_the_site(monkeypatch, values, fault):
    for name, value in zip(("ISSUER", "CLIENT_ID", "CLIENT_SECRET"), values, strict=True):
        monkeypatch.setenv(f"TRAPWISE_OIDC_{name}", value)
    with pytest.raises(ImproperlyConfigured, match=fault):
        options.provider()


@pytest.mark.any_database
def test_in_a_browser_under_the_content_security_policy(live_server, page):
    page.set_viewport_size(PHONE)
    page.goto(f"{live_server.url.replace('localhost', '127.0.0.1')}/accounts/login/?next={WAYS_IN}")
    page.get_by_role("button", name="Sign in with Abbey ID").click()
    page.wait_for_url("**/login/?next=/o/**")
    page.get_by_label("Username").fill("wren")
    page.get_by_label("Password").fill(oidc.PASSWORD)
    page.get_by_role("button", name="Log in").click()
    page.get_by_label("Display name").fill("Wren")
    page.get_by_role("button", name="Create my account").click()
    page.get_by_role("link", name="Set it up").click()
    page.wait_for_url("**/2fa/on/")
    assert page.get_by_alt_text("A QR code").evaluate("image => image.naturalWidth") > 0
    assert_accessible(page)
    page.get_by_label("Code", exact=True).fill(code_for(page.locator("main code").inner_text()))
    page.get_by_role("button", name="Turn it on").click()
    page.get_by_role("heading", name="Your recovery codes").wait_for()


def test_a_suspended_account_is_told_so(client):
    actions.suspend(None, newcomer(Client()), "Abuse")
    page = through_campus(client)
    assert "This account is suspended" in page.text and not who(page).is_authenticated

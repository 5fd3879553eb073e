"""Resetting a password and confirming an address, and the ways in which each can go wrong."""

import re

import pytest
from django.core.cache import cache
from django.test import Client

pytestmark = pytest.mark.django_db

OLD, NEW, EMAIL = "a rope and ten torches", "a pole and two lanterns", "ada@example.edu"
LOCKED = "Too many wrong passwords"


@pytest.fixture
def ada(make_user):
    return make_user(email=EMAIL, password=OLD)


def sign_in(login, password):
    return Client().post("/accounts/login/", {"login": login, "password": password}, follow=True).text


def lock(login):
    for _ in range(5):
        sign_in(login, "a guess")
    assert LOCKED in sign_in(login, OLD)


def link_in(mail):
    return re.search(r"http://testserver(\S+)", mail.body)[1]


def ask_for_reset(client, email=EMAIL):
    return client.post("/accounts/password/reset/", {"email": email}, follow=True).text


@pytest.mark.parametrize("login", ["ada", EMAIL])
def test_a_mailed_reset_lifts_the_lock_and_works_once(client, ada, sends_mail, mailoutbox, login):
    lock(login)
    assert "Check your email" in ask_for_reset(client)
    assert mailoutbox[0].subject == "[Trapwise] Reset your password"
    assert "the account ada on Trapwise" in mailoutbox[0].body
    form = client.get(link_in(mailoutbox[0])).url
    done = client.post(form, {"password1": NEW, "password2": NEW}, follow=True)
    assert done.request["PATH_INFO"] == "/accounts/login/" and "Your password is changed" in done.text
    assert "Sign out" in sign_in(login, NEW)
    again = client.get(link_in(mailoutbox[0])).text
    assert "This link no longer works" in again and "Get a new link" in again


def test_so_does_a_password_set_by_an_instructors_link_or_the_operator(ada):
    lock("ada")
    ada.set_password(NEW)
    ada.save()
    assert "Sign out" in sign_in("ada", NEW)


def test_an_account_named_like_the_address_cannot_lift_its_lock(ada, make_user):
    other = make_user(EMAIL, password=NEW)
    lock(EMAIL)
    other.set_password(NEW)
    other.save()
    assert LOCKED in sign_in(EMAIL, OLD)


@pytest.mark.parametrize("email", [EMAIL, "nobody@example.edu"])
def test_a_reset_that_could_not_be_sent_says_only_that(client, ada, mail_is_down, email):
    page = ask_for_reset(client, email)
    assert "could not send you email" in page and f'value="{email}"' in page
    assert "Check your email" not in page


def test_a_site_without_email_promises_none(client):
    assert "ask your instructor" in client.get("/accounts/password/reset/").text


def test_an_account_without_an_address_is_told_what_to_do_at_each_turn(client, sends_mail, mailoutbox):
    texts = [client.get("/accounts/password/reset/").text, ask_for_reset(client), mailoutbox[0].body]
    assert all("ask your instructor for a reset link" in text for text in texts)


def ask_for_confirmation(client):
    return client.post("/accounts/profile/", {"send_confirmation": ""}, follow=True).text


def test_an_expired_confirmation_leads_to_a_new_one(client, ada, sends_mail, mailoutbox):
    expired = "/accounts/confirm-email/too-old/"
    assert "Sign in to get a new link" in client.get(expired).text
    client.force_login(ada)
    assert all("Send a new link" in page.text for page in (client.get(expired), client.post(expired)))
    assert f"on its way to {EMAIL}" in ask_for_confirmation(client)
    assert "Try again in three minutes" in ask_for_confirmation(client)
    (mail,) = mailoutbox
    assert f"You have confirmed {EMAIL}" in client.post(link_in(mail), follow=True).text
    assert "Send a new link" not in client.get("/accounts/profile/").text
    assert "Nothing is waiting to be confirmed" in client.get(link_in(mail)).text


def test_a_confirmation_that_could_not_be_sent_says_only_that(client, ada, mail_is_down):
    client.force_login(ada)
    page = ask_for_confirmation(client)
    assert "could not send you email" in page and "on its way" not in page


def test_a_changed_password_leads_back_to_the_profile(client, ada):
    client.force_login(ada)
    form = {"oldpassword": OLD, "password1": NEW, "password2": NEW}
    assert client.post("/accounts/password/change/", form).url == "/accounts/profile/"


def test_a_server_killed_while_it_counted_a_sign_in_locks_nobody_out(ada, monkeypatch):
    class Killed(Exception):
        pass

    def die(key):
        if "login_failed" in key:
            raise Killed
        release(key)

    release = cache.delete
    with monkeypatch.context() as dying, pytest.raises(Killed):
        dying.setattr(cache, "delete", die)  # so its lock on the address's count stays behind
        sign_in("bo", "a guess")
    page = sign_in("ada", OLD)
    assert LOCKED not in page and "Sign out" in page

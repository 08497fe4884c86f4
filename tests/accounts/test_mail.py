"""Password links and invitations, through a mail server on this computer."""

import re
from datetime import timedelta

import pytest
from django.contrib.auth import get_user
from django.contrib.auth.tokens import default_token_generator
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from accounts.models import Editor
from authoring.account import site_views
from pouchtown import environment

NEW = {"new_password1": "a snail with a door", "new_password2": "a snail with a door"}
SITE = "https://games.example.org"


@pytest.fixture(autouse=True)
def _with_an_address(editor):
    Editor.objects.update(email="Robin@example.org", is_superuser=True)


def ask(who, **more):
    return Client().post("/accounts/forgotten/", {"who": who}, HTTP_HOST="localhost", **more)


def paths_in(mail):
    return re.findall(rf"{SITE}(\S+)", mail.get_content())


@pytest.mark.parametrize("who", ["ROBIN", " robin@EXAMPLE.org"])
def test_a_mailed_link_has_the_public_address_and_works_once(mail_server, client, editor, who):
    ask(who)
    [mail] = mail_server.delivered()
    assert (mail["To"], mail["From"]) == ("Robin@example.org", "games@example.org")
    assert "localhost" not in mail.get_content()
    [path] = paths_in(mail)
    assert client.post(client.get(path).url, NEW).url == "/studio/"
    assert get_user(client) == editor
    assert "Get a new link" in Client().get(path).text


@pytest.mark.parametrize(("minutes", "works"), [(59, True), (61, False)])
def test_it_lasts_an_hour(mail_server, client, monkeypatch, minutes, works):
    ask("robin")
    [path] = paths_in(mail_server.delivered()[0])
    later = default_token_generator._now() + timedelta(minutes=minutes)
    monkeypatch.setattr(default_token_generator, "_now", lambda: later)
    assert (client.get(path).status_code == 302) == works


def test_the_page_tells_nobody_who_is_here_and_a_mailbox_gets_three(mail_server):
    Editor.objects.create_user("no address")
    Editor.objects.create_user("off", "off@example.org", is_active=False)
    asked = ["nobody", "nobody@example.org", "no address", "off", *["robin"] * 5]
    assert len({ask(who).text for who in asked}) == 1
    assert [mail["To"] for mail in mail_server.delivered()] == ["Robin@example.org"] * 3


def test_one_network_may_ask_sixty_times(mail_server, clock):
    assert [ask("nobody").status_code for _ in range(61)] == [200] * 60 + [429]


def test_no_page_waits_for_a_server_that_hangs(mail_server, editor_client, monkeypatch):
    monkeypatch.setattr(site_views, "_SECONDS_FOR_MAIL", 0.01)
    mail_server.is_awake.clear()
    assert "Look in your email" in ask("robin").text
    page = editor_client.post("/site/invite", {"email": "new@example.org"}, follow=True).text
    assert "The mail server is slow" in page
    assert mail_server.mails.empty()
    mail_server.is_awake.set()
    assert len(mail_server.delivered()) == 2


def test_a_server_that_refuses_is_logged_and_the_link_shown(mail_server, editor_client, caplog):
    mail_server.greeting = b"421 closed\r\n"
    assert "Look in your email" in ask("robin").text
    page = editor_client.post("/site/invite", {"email": "new@example.org"}, follow=True).text
    assert "could not be sent" in page
    assert f"{SITE}/accounts/invited/" in page
    assert mail_server.delivered() == []
    assert caplog.text.count("Check EMAIL_URL") == 2


def test_an_invitation_comes_by_mail_and_knows_her_address(mail_server, editor_client, client):
    Editor.objects.update(username="Élodie <b>&{{ x }}")
    editor_client.post("/site/invite", {"email": "new@example.org"})
    [mail] = mail_server.delivered()
    assert mail.get_content().startswith("Élodie <b>&{{ x }} has invited you")
    assert 'value="new@example.org"' in client.get(paths_in(mail)[0]).text


def test_with_no_mail_server_none_is_offered(client, mailoutbox):
    for page in (client.get("/accounts/forgotten/").text, ask("robin").text):
        assert "Email me" not in page
        assert "for a password link" in page
    assert mailoutbox == []


def test_the_address_of_a_mail_server_is_read():
    assert environment.mail_server(
        "smtp+tls://me@example.org:p%2Fw@mail.example.org", "", SITE
    ) == environment.MailServer(
        "smtp+tls", "mail.example.org", 587, "me@example.org", "p/w", "me@example.org"
    )
    assert (
        environment.mail_server("smtp://relay:2525/", "", SITE).sender
        == "pouchtown@games.example.org"
    )
    assert not environment.mail_server(" ", "", "").host


@pytest.mark.parametrize(
    ("url", "sender", "public", "named"),
    [
        ("imap://me:secret@host", "", SITE, "EMAIL_URL must"),
        ("smtp://me:secret/1@host", "", SITE, "EMAIL_URL must"),
        ("smtp://me:secret@host?tls=1", "", SITE, "EMAIL_URL must"),
        ("smtp://me:secret@host", "", "", "POUCHTOWN_PUBLIC_URL"),
        ("smtp://me:secret@host", "a@b\nBcc: c@d", SITE, "EMAIL_FROM"),
    ],
)
def test_a_wrong_one_is_refused_without_its_password(url, sender, public, named):
    with pytest.raises(ImproperlyConfigured, match=named) as refusal:
        environment.mail_server(url, sender, public)
    assert "secret" not in str(refusal.value)

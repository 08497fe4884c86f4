"""Signing in and out, and changing a password."""

import pytest
from django.contrib.auth import get_user
from django.db import IntegrityError

from accounts.models import Editor
from tests.support.editors import PASSWORD

pytestmark = pytest.mark.django_db
LOGIN = "/accounts/login/"


def test_a_visitor_to_the_studio_signs_in_and_arrives_there(client, editor):
    to_sign_in = client.get("/studio/").url
    assert to_sign_in == f"{LOGIN}?next=/studio/"
    assert client.post(to_sign_in, {"username": "robin", "password": PASSWORD}).url == "/studio/"
    assert client.session.get_expiry_age() >= 300 * 24 * 60 * 60


@pytest.mark.parametrize(
    ("name", "typed"),
    [("Ms Patel", " ms  PATEL "), ("Élodie", "élodie"), ("Frau Weiß", "FRAU WEISS")],
)
def test_a_name_s_capitals_do_not_matter(client, name, typed):
    editor = Editor.objects.create_user(name, password=PASSWORD)
    client.post(LOGIN, {"username": typed, "password": PASSWORD})
    assert get_user(client) == editor
    with pytest.raises(IntegrityError):
        Editor.objects.create_user(typed)


def test_a_renamed_editor_signs_in_by_her_new_name(client, editor):
    editor.username = "Wren"
    editor.save(update_fields=["username"])
    assert client.login(username="wren", password=PASSWORD)


def test_a_wrong_password_is_refused_and_the_name_is_kept_as_text(client, editor):
    page = client.post(LOGIN, {"username": "<b>robin", "password": "wrong"})
    assert "go together" in page.text
    assert 'value="&lt;b&gt;robin"' in page.text
    assert not get_user(client).is_authenticated


def test_with_no_account_the_page_says_where_the_link_is(client):
    page = client.get(LOGIN).text
    assert "window where Pouchtown was started" in page
    assert "/accounts/first/" not in page


def test_htmx_is_told_of_an_expired_login_and_not_given_the_page(client):
    answer = client.get("/accounts/password/", headers={"HX-Request": "true"})
    assert (answer.status_code, answer.text) == (
        401,
        "You are signed out. Sign in again to carry on.",
    )


def test_htmx_still_gets_other_redirects(client, editor):
    fields = {"username": "robin", "password": PASSWORD}
    assert client.post(LOGIN, fields, headers={"HX-Request": "true"}).status_code == 302


def test_a_link_only_offers_to_sign_out_and_the_button_does_it(editor_client):
    assert "signed in as robin" in editor_client.get("/accounts/logout/").text
    assert get_user(editor_client).is_authenticated
    assert editor_client.post("/accounts/logout/").url == LOGIN
    assert not get_user(editor_client).is_authenticated


def test_a_new_password_needs_the_old_one_and_signs_out_other_devices(
    client, editor, editor_client
):
    client.force_login(editor)
    new = {"new_password1": "a snail with a door", "new_password2": "a snail with a door"}
    refused = editor_client.post("/accounts/password/", new | {"old_password": "wrong"})
    assert "not your old password" in refused.text
    short = {"old_password": PASSWORD, "new_password1": "snail", "new_password2": "snail"}
    assert "too short" in editor_client.post("/accounts/password/", short).text

    done = editor_client.post("/accounts/password/", new | {"old_password": PASSWORD}, follow=True)
    assert "Your password is changed" in done.text
    assert not get_user(client).is_authenticated
    assert client.login(username="robin", password="a snail with a door")

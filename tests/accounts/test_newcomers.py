"""The ways to an account: an invitation, and open sign-up."""

from datetime import timedelta

import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.utils import timezone

from accounts import invitations
from accounts.models import Editor, Invitation, SitePolicy
from tests.support.editors import PASSWORD


def join(path, name="Sam", client=None, address="203.0.113.9"):
    form = {"username": name, "password1": PASSWORD, "password2": PASSWORD, "is_superuser": "on"}
    return (client or Client()).post(path, form, REMOTE_ADDR=address)


@pytest.fixture
def link(editor, editor_client):
    Editor.objects.update(is_superuser=True)
    page = editor_client.post("/site/invite", {"for_whom": "Sam"}, follow=True)
    return page.context["invitations"][0][1].url


def test_an_invitation_makes_one_ordinary_account(link, client):
    assert "robin has invited you" in client.get(link).text
    assert "has this name already" in join(link, "ROBIN").text
    assert join(link, client=client).url == "/studio/"
    assert (get_user(client).username, get_user(client).is_superuser) == ("Sam", False)
    assert join(link, "Kim").status_code == 404
    assert Editor.objects.count() == 2


def test_of_two_who_use_it_at_once_the_second_gets_no_account(link, monkeypatch):
    seen = Invitation.objects.get()
    join(link)
    monkeypatch.setattr(invitations, "with_token", lambda token: seen)
    assert join(link, "Kim").status_code == 404
    assert not Editor.objects.filter(username="Kim").exists()


@pytest.mark.parametrize("end", ["taken back", "too old", "no operator", "switched off"])
def test_an_invitation_ends(link, editor_client, end):
    if end == "taken back":
        editor_client.post(f"/site/invitations/{Invitation.objects.get().pk}/revoke")
    elif end == "too old":
        Invitation.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    else:
        Editor.objects.update(**{"is_superuser" if end == "no operator" else "is_active": False})
    assert "ask for a new invitation" in join(link).text
    assert Editor.objects.count() == 1


def test_sign_up_is_closed_until_an_operator_opens_it(editor, client):
    assert "by invitation" in join("/accounts/new/").text
    assert Editor.objects.count() == 1
    SitePolicy.objects.create(open_sign_up=True)
    assert "Make an account" in client.get("/accounts/login/").text
    assert join("/accounts/new/?next=/account/").url == "/account/"
    assert join("/accounts/new/?next=//example.org/", "Kim").url == "/studio/"


def test_sign_up_takes_a_staff_room_from_one_address_and_no_more(link, clock):
    SitePolicy.objects.create(open_sign_up=True)
    assert join("/accounts/new/", "robin").status_code == 200
    answers = [join("/accounts/new/", f"teacher {n}").status_code for n in range(61)]
    assert answers == [302] * 60 + [429]
    assert join("/accounts/new/", "Kim", address="198.51.100.1").status_code == 302
    assert join(link).status_code == 302

"""Operators manage editors in Django's admin."""

import pytest
from django.test import Client

from accounts.models import Editor
from tests.support.editors import PASSWORD

EDITORS = "/admin/accounts/editor/"


def add(client, name, **more):
    fields = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    return client.post(f"{EDITORS}add/", fields | more)


def test_an_editor_is_kept_out(editor_client):
    assert editor_client.get(EDITORS).url.startswith("/admin/login/")


@pytest.mark.parametrize(("ticked", "status"), [({}, 302), ({"is_superuser": "on"}, 200)])
def test_one_tick_decides_whether_a_new_editor_is_an_operator(admin_client, ticked, status):
    add(admin_client, "Mr Okafor", **ticked)
    colleague = Client()
    assert colleague.login(username="mr okafor", password=PASSWORD)
    assert colleague.get(EDITORS).status_code == status


def test_a_name_that_differs_only_in_capitals_is_refused(admin_client, editor):
    Editor.objects.create_user("Élodie")
    assert add(admin_client, "élodie").context["errors"]
    assert add(admin_client, "ROBIN").context["errors"]
    renamed = admin_client.post(f"{EDITORS}{editor.pk}/change/", {"username": "ÉLODIE"})
    assert "has this name already" in renamed.text


def test_an_operator_cannot_shut_herself_out(admin_client, admin_user):
    herself = f"{EDITORS}{admin_user.pk}"
    assert admin_client.post(f"{herself}/change/", {"username": "Head"}).status_code == 302
    assert admin_client.post(f"{herself}/delete/", {"post": "yes"}).status_code == 403
    in_bulk = {"action": "delete_selected", "_selected_action": admin_user.pk, "post": "yes"}
    admin_client.post(EDITORS, in_bulk)
    admin_user.refresh_from_db()
    assert (admin_user.is_active, admin_user.is_staff, admin_user.is_superuser) == (True,) * 3

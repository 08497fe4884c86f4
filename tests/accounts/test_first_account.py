"""The one-time link that makes the first account."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.contrib.auth import get_user
from django.db import connection
from django.test import Client

from accounts import first_account
from accounts.models import Editor
from tests.support.editors import PASSWORD

pytestmark = pytest.mark.django_db


def answers(name="Ms Patel", password=PASSWORD, again=None):
    return {"username": name, "password1": password, "password2": again or password}


def test_the_link_makes_an_operator_and_signs_her_in(client):
    assert client.post(first_account.link_path(), answers()).url == "/studio/"
    editor = get_user(client)
    assert (editor.username, editor.is_staff, editor.is_superuser) == ("Ms Patel", True, True)
    assert editor.check_password(PASSWORD)


def test_the_link_works_once_even_if_the_account_is_deleted(client):
    link = first_account.link_path()
    client.post(link, answers())
    assert first_account.link_path() is None
    late = Client().post(link, answers("Mr Late"))
    assert late.status_code == 404
    assert "works only once" in late.text

    Editor.objects.get().delete()
    assert first_account.link_path() not in (None, link)
    assert Client().post(link, answers("Mr Late")).status_code == 404
    assert not Editor.objects.exists()


def test_its_owner_who_opens_it_again_lands_in_the_studio(client):
    link = first_account.link_path()
    client.post(link, answers())
    assert client.get(link).url == "/studio/"


def test_a_link_that_lost_its_end_says_where_the_whole_one_is(client):
    page = client.post(first_account.link_path()[:-3] + "/", answers())
    assert page.status_code == 404
    assert "window where Pouchtown was started" in page.text
    assert not Editor.objects.exists()


def test_an_account_made_in_another_way_ends_the_link(client):
    link = first_account.link_path()
    Editor.objects.create_superuser("robin")
    assert client.post(link, answers()).status_code == 404


@pytest.mark.parametrize(
    ("typed", "field", "words"),
    [
        (answers(again="something else"), "password2", "not the same"),
        (answers(password="teapot"), "password1", "too short"),
        (answers(password="password"), "password1", "too common"),
        (answers(name="  "), "username", "required"),
        (answers(name="Ms\x1b[2JPatel"), "username", "invisible character"),
        (answers(name="x" * 151), "username", "at most 150"),
    ],
)
def test_a_mistake_is_explained_and_does_not_use_the_link_up(client, typed, field, words):
    link = first_account.link_path()
    page = client.post(link, typed)
    assert re.search(f'id="id_{field}_error"[^<]*{words}', page.text)
    assert client.post(link, answers()).status_code == 302


@pytest.mark.django_db(transaction=True)
def test_of_six_who_use_the_link_at_once_one_gets_the_account():
    link = first_account.link_path()
    together = threading.Barrier(6)

    def use(name):
        together.wait()
        try:
            return Client().post(link, answers(name)).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as pool:
        assert sorted(pool.map(use, "abcdef")) == [302] + [404] * 5
    assert Editor.objects.count() == 1

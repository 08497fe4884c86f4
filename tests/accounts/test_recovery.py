"""The way back for an operator who has forgotten her password."""

import io
import re
from contextlib import redirect_stdout
from datetime import timedelta

import pytest
from django.contrib.auth import get_user
from django.contrib.auth.tokens import default_token_generator
from django.test import Client

from accounts.models import Editor

NEW = {"new_password1": "a snail with a door", "new_password2": "a snail with a door"}


class Window(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture(autouse=True)
def operator(db, editor):
    return Editor.objects.create_superuser("Ms Patel", password="long forgotten")


def ask(output=Window, **request):
    """The page, and what was printed."""
    with redirect_stdout(output()) as printed:
        page = Client().post("/accounts/forgotten/", **{"HTTP_HOST": "localhost"} | request)
    return page.text, printed.getvalue()


def test_the_window_gets_a_link_that_sets_her_password_once(client, operator):
    page, printed = ask()
    (link,) = re.findall(r"http://localhost(\S+)", printed)
    assert "Ms Patel" in printed
    assert "/reset/" not in page

    assert client.post(client.get(link).url, NEW).url == "/studio/"
    assert get_user(client) == operator
    assert get_user(client).check_password(NEW["new_password1"])
    assert "Get a new link" in Client().get(link).text


def test_asking_changes_nothing(operator):
    ask()
    assert Client().login(username="Ms Patel", password="long forgotten")


def test_a_link_is_dead_after_a_quarter_of_an_hour(client, monkeypatch):
    (link,) = re.findall(r"http://localhost(\S+)", ask()[1])
    later = default_token_generator._now() + timedelta(minutes=15, seconds=2)
    monkeypatch.setattr(default_token_generator, "_now", lambda: later)
    assert "Get a new link" in client.get(link).text


@pytest.mark.parametrize(
    "request_from",
    [
        {"REMOTE_ADDR": "192.168.1.40"},
        {"HTTP_X_FORWARDED_FOR": "192.168.1.40"},
        {"HTTP_HOST": "testserver"},
        {"output": io.StringIO},
    ],
    ids=["a tablet", "a proxy", "the public name", "a server that writes a log"],
)
def test_anywhere_else_nothing_is_printed_and_the_page_says_what_to_do(request_from):
    page, printed = ask(**request_from)
    assert printed == ""
    assert "pouchtown changepassword NAME" in page

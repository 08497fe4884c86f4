"""Wrong passwords are slowed down, and the teacher still gets in."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.contrib.auth import authenticate
from django.db import connection
from django.test import Client

from accounts.allowances import Allowance, TooMany
from accounts.models import Debt, Editor
from tests.support.editors import PASSWORD

pytestmark = pytest.mark.usefixtures("editor", "clock")
SCHOOL = "203.0.113.9"
WAIT = "Too many wrong passwords"


def sign_in(password="wrong", name="robin", address=SCHOOL, client=None, url="/accounts/login/"):
    form = {"username": name, "password": password}
    return (client or Client()).post(url, form, REMOTE_ADDR=address)


@pytest.mark.parametrize("name", ["robin", "nobody"])
def test_the_eleventh_try_waits_whether_or_not_the_name_exists(name):
    answers = [sign_in(name=name.upper() if n % 2 else name).status_code for n in range(11)]
    assert answers == [200] * 10 + [429]


def test_the_right_password_waits_too_but_only_a_minute_however_many_were_tried(clock):
    for _ in range(25):
        sign_in()
    assert WAIT in sign_in(PASSWORD).text
    clock.now += 60
    assert sign_in(PASSWORD).status_code == 302


def test_the_admin_shares_the_count():
    Editor.objects.update(is_staff=True, is_superuser=True)
    for _ in range(5):
        sign_in()
        sign_in(url="/admin/login/")
    assert WAIT in sign_in(PASSWORD, url="/admin/login/").text


def test_right_passwords_cost_nothing():
    assert {sign_in(PASSWORD).status_code for _ in range(12)} == {302}


def test_a_stranger_who_keeps_at_it_does_not_shut_her_out(clock):
    for _ in range(60):
        sign_in(address="198.51.100.1")
        clock.now += 5
    assert sign_in(PASSWORD).status_code == 302


def test_many_strangers_are_slowed_together_and_her_own_browser_gets_in():
    hers = Client()
    sign_in(PASSWORD, client=hers)
    hers.post("/accounts/logout/")
    Editor.objects.create_user("other", password=PASSWORD)
    anothers = Client()
    sign_in(PASSWORD, "other", client=anothers)

    answers = [sign_in(address=f"198.51.100.{n}").status_code for n in range(41)]
    assert answers == [200] * 40 + [429]
    assert sign_in(PASSWORD, client=anothers).status_code == 429
    assert sign_in(PASSWORD, client=hers).status_code == 302


def test_one_address_may_mistype_200_times_over_all_names(rf):
    for n in range(199):
        authenticate(rf.post("/", REMOTE_ADDR=SCHOOL), username=f"teacher {n // 4}", password="no")
    assert [sign_in().status_code for _ in range(2)] == [200, 429]
    assert sign_in(PASSWORD, address="198.51.100.1").status_code == 302


@pytest.mark.parametrize("url", ["/accounts/password/", "/account/", "/account/delete/"])
def test_asking_again_is_slowed_too(editor_client, url):
    def ask(password):
        new = {"new_password1": "a snail with a door", "new_password2": "a snail with a door"}
        form = {"username": "robin", "password": password, "old_password": password, **new}
        return editor_client.post(url, form).text

    assert [WAIT in ask("wrong") for _ in range(10)] == [False] * 10
    assert WAIT in ask(PASSWORD)
    assert Editor.objects.get().check_password(PASSWORD)


def test_the_admin_has_no_other_way_to_her_own_password(editor_client, editor):
    Editor.objects.update(is_staff=True, is_superuser=True)
    for url in ("/admin/password_change/", f"/admin/accounts/editor/{editor.pk}/password/"):
        assert editor_client.post(url).url == "/accounts/password/"


def test_what_is_forgiven_is_forgotten(clock):
    sign_in(name="nobody")
    clock.now += 200
    sign_in()
    assert Debt.objects.count() == 3


@pytest.mark.django_db(transaction=True)
def test_tries_at_one_instant_all_count():
    def spend(_):
        try:
            return Allowance("test", 5, 60).spend("somebody") is None
        except TooMany:
            return False
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as threads:
        assert sum(threads.map(spend, range(24))) == 5

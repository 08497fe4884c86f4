"""Codes are easy to get right, and hard to guess."""

import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request, urlopen

import pytest

from accounts import allowances
from accounts.models import Debt
from benchmarks.shared_rooms import query
from media import art
from play import rooms
from play.joining import codes, guesses, seating, spelling
from play.joining.models import Code
from tests.play.joining.visitors import choose, scan

WRONG = "AAAAAA"


def _enter(client, code, address="203.0.113.9", **more):
    return client.post("/j/", {"code": code}, REMOTE_ADDR=address, **more)


def _use_up(address, left=0):
    guesses.try_code(WRONG, address)
    spent = (guesses._WRONG_AT_ONCE - left) * guesses.SECONDS_A_GUESS
    Debt.objects.update(forgiven_at=time.time() + spent)


def test_no_two_letters_or_pictures_of_a_code_can_be_mixed_up():
    for alike in ("0ODQ", "1IL7J", "2Z", "5S", "6G", "8B", "9GQ", "MN", "UVY"):
        assert len(set(alike) & set(spelling.PICTURES)) <= 1
    assert len({art.label(each) for each in spelling.PICTURES.values()}) == 20
    for text in (spelling.new_text() for _ in range(200)):
        assert spelling.as_meant(spelling.spaced(text).lower()) == text
        assert not any(letter * 2 in text for letter in text)


@pytest.mark.parametrize("typed", ["a25 8my", " AZS-BNV\n", "\u0410\uff12\uff158\u041c\u0423"])
def test_a_typed_code_is_forgiven_its_case_spaces_and_look_alikes(client, room, typed):
    Code.objects.create(text="A258MY", room=room)
    assert _enter(client, typed).url == f"/j/{room.key}/"


@pytest.mark.parametrize("typed", ["", "<b>", "A" * 5000, "\0" * 6, "ßßß", WRONG])
def test_a_wrong_code_is_asked_for_again(client, db, typed):
    answer = _enter(client, typed)
    assert (answer.status_code, "Have another look" in answer.text) == (422, True)
    assert "<b>" not in answer.text


def test_a_code_follows_its_table_and_is_freed_with_the_room(client, town, host, room):
    code = codes.code_of(room)
    assert code.spaced in client.get(f"{host.url}invitation/").text
    following = rooms.new_room(town, {})
    seating.move_devices(room, following)
    assert _enter(client, code.text).url == f"/j/{following.key}/"
    following.delete()
    assert not Code.objects.exists()


def test_a_lasting_code_leads_to_its_path_until_it_is_forgotten(client, db):
    code = codes.lasting_code("/t/card/")
    assert codes.lasting_code("/t/card/") == code
    assert _enter(client, code.text).url == "/t/card/"
    codes.forget_code("/t/card/")
    assert _enter(client, code.text).status_code == 422


def test_200_devices_behind_one_address_may_all_mistype(client, room, monkeypatch):
    # No time passes, so the allowance gets no help from the clock.
    monkeypatch.setattr(allowances, "time", SimpleNamespace(time=lambda: 1e9))
    code = codes.code_of(room).text
    for _ in range(200):
        tries = [guesses.try_code(text, "203.0.113.9") for text in (WRONG, code)]
        assert tries == [None, f"/j/{room.key}/"]
    assert Debt.objects.get().forgiven_at == 1e9 + 200 * guesses.SECONDS_A_GUESS


def test_a_guesser_learns_nothing_and_shuts_nobody_out_of_the_link(client, room):
    code = codes.code_of(room).text
    _use_up("127.0.0.1")
    for typed in (WRONG, code):
        refused = _enter(client, typed, "127.0.0.1")
        assert (refused.status_code, refused["Retry-After"]) == (429, "30")
    assert scan(client, room).status_code == choose(client, room, "cat").status_code == 302
    assert _enter(client, code, "198.51.100.1").status_code == 302

    Debt.objects.update(forgiven_at=Debt.objects.latest("forgiven_at").forgiven_at - 30)
    assert [_enter(client, each, "127.0.0.1").status_code for each in (code, WRONG, WRONG)] == [
        302, 422, 429,
    ]  # fmt: skip


def test_neither_a_header_nor_a_neighbouring_address_brings_a_new_allowance(client, db):
    _use_up("2001:db8::1")
    claim = {"HTTP_X_FORWARDED_FOR": "198.51.100.7"}
    assert _enter(client, WRONG, "2001:db8:0:7::2", **claim).status_code == 429


def test_the_odds_are_those_of_the_manual():
    first_hour = guesses._WRONG_AT_ONCE + 3600 // guesses.SECONDS_A_GUESS
    pictures = len(spelling.PICTURES)
    possible = pictures * (pictures - 1) ** (spelling.LENGTH - 1)
    assert possible == 49_521_980
    assert first_hour * 30 / possible < 1 / 2000


def test_guesses_at_one_instant_all_count_for_the_visitor_behind_a_proxy(site):
    def guess(forwarded):
        form = urlencode({"code": WRONG}).encode()
        with pytest.raises(HTTPError) as refused:
            urlopen(Request(f"{site.url}/j/", form, {"X-Forwarded-For": forwarded}))
        with refused.value as answer:
            return answer.status

    guess("203.0.113.9")
    began = time.time()
    spent = (guesses._WRONG_AT_ONCE - 5) * guesses.SECONDS_A_GUESS
    database = site.database
    query(database, "update accounts_debt set forgiven_at = ?", began + spent)
    # A proxy adds the true address after whatever the visitor has claimed.
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(guess, [f"198.51.100.{n}, 203.0.113.9" for n in range(16)]))
    assert 5 <= answers.count(422) <= 5 + (time.time() - began) // guesses.SECONDS_A_GUESS
    assert set(answers) == {422, 429}
    assert guess("203.0.113.10") == 422

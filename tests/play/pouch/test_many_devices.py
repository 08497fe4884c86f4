"""What the devices of one room are sent, and what their radio says."""

import gzip
import random
import re
from dataclasses import replace

import pytest
from django.utils.html import strip_tags

from games import orders
from games.players import PETS
from games.pouch import moves, race
from games.pouch.game import GAME
from games.pouch.state import Pouch
from play import rooms
from play.live import relay
from play.live.drawing import common_table
from play.models import Room
from play.moves import give_order
from tests.games.pouch.table import STARTER
from tests.play.live.shared import devices_for
from tests.play.pouch.test_answers import start, without_the_pouch_in_hand


@pytest.fixture
def at_once(monkeypatch):
    monkeypatch.setattr(race, "_SIGNAL_SECONDS", 0)


@pytest.fixture
def pushed_by(monkeypatch, django_capture_on_commit_callbacks):
    """Gives the answer to a tap, and the table that goes down the others' streams."""
    events = []
    monkeypatch.setattr(relay, "may_be_heard", lambda _room: True)
    monkeypatch.setattr(relay, "publish", events.append)

    def tap(device, move):
        with django_capture_on_commit_callbacks(execute=True):
            answer = device.tap(move).text
        return answer, events.pop().table.plain.decode()

    return tap


def begun(devices):
    if devices[0].sight.race:
        for device in devices:
            device.tap(moves.JoinHands())
    else:
        devices[0].tap(moves.Youngest(pet=devices[0].sight.me.pet))
    return devices


def call(device, *, right):
    state = device.table.state
    device.tap(moves.Take(pouch=[each.figure == state.card for each in state.pouches].index(right)))
    return device.tap(moves.Open()).text


def said(html):
    return [
        strip_tags(line).strip()
        for line in re.findall(r"data-fresh[^>]*>(.*?)</p>", html, re.DOTALL)
    ]


@pytest.mark.parametrize("is_race", [False, True])
def test_p05_a_push_holds_no_secret_and_an_answer_only_the_pouch_in_that_hand(
    client, publish, pushed_by, at_once, is_race
):
    published, rng = publish(STARTER), random.Random(5)
    one, other = (begun(devices_for(client, published, race=is_race)) for _ in range(2))
    state = one[0].table.state
    figures = [pouch.figure for pouch in state.pouches]
    pouches = tuple(Pouch(figure, rng.getrandbits(48)) for figure in figures[1:] + figures[:1])
    twin = replace(state, seed="another", pouches=pouches, stack=state.stack[::-1])
    Room.objects.filter(id=other[0].table.room.id).update(state=GAME.state.dump_json(twin).decode())

    for place in range(len(figures)):
        seat = place % 2 if is_race else 0
        (mine, push), (theirs, their_push) = (
            pushed_by(devices[seat], moves.Take(pouch=place)) for devices in (one, other)
        )
        assert push == their_push
        assert "data-rings" not in push
        assert f'data-private="{seat}"' in push
        assert mine != theirs
        assert without_the_pouch_in_hand(mine) == without_the_pouch_in_hand(theirs)
        pages = [client.get(device.url).text for device in one]
        outlines = [re.findall(r'data-rings="(.*?)"', each) for each in (mine, *pages)]
        assert [len(each) for each in outlines] == [1, 1, is_race and place > 0]
        assert outlines[0] == outlines[1 + seat] != outlines[2 - seat]


def test_a_full_race_stays_under_8_kb_for_a_device_and_in_a_push(
    client, publish, pushed_by, at_once
):
    devices = begun(devices_for(client, publish(STARTER), race=True, pets=PETS, pouches=10))
    for place, device in enumerate(devices):
        sent = pushed_by(device, moves.Take(pouch=place))
    assert max(len(gzip.compress(each.encode(), 6)) for each in sent) <= 7900


def test_the_radio_names_the_pets_in_a_race_and_keeps_quiet_in_the_hunt(client, publish, at_once):
    cat, dog, pig = devices_for(client, publish(STARTER), race=True, pets=["cat", "dog", "pig"])
    assert said(cat.tap(moves.Take(pouch=0)).text) == ["First we all join hands."]
    assert said(cat.tap(moves.JoinHands()).text) == []
    begun([dog, pig])
    assert "Rub the pouch. Is it the same?" in said(cat.tap(moves.Take(pouch=0)).text)
    assert said(dog.tap(moves.Take(pouch=0)).text) == ["Someone has that pouch. Take another!"]
    assert said(dog.tap(moves.Take(pouch=1)).text) == []
    dog.tap(moves.PutBack())

    told = said(call(cat, right=False))
    assert told[0] == "Stop! Cat has called."
    assert "Rest until the next card, Cat. You give the signal!" in told
    cat.tap(moves.GoOn())
    assert said(cat.tap(moves.Take(pouch=0)).text)[0].startswith("Have a rest.")
    assert "Pig is the last one in, and gets the card!" in said(call(dog, right=False))


def test_the_table_tells_how_long_the_signal_still_takes(client, publish, monkeypatch):
    monkeypatch.setattr(race, "_SIGNAL_SECONDS", 600)
    cat, _ = begun(devices_for(client, publish(STARTER), race=True))
    early = cat.tap(moves.Take(pouch=0)).text
    assert said(early) == ["Wait for the green light!"]
    assert 500 < float(re.search(r'data-go-in="(.*?)"', early)[1]) <= 600


@pytest.mark.parametrize("is_race", [False, True])
def test_what_the_room_or_the_teacher_does_is_said_and_shown_until_the_next_move(
    client, publish, at_once, is_race
):
    cat, _ = begun(devices_for(client, publish(STARTER), race=is_race))
    for order, words, picture in [
        (orders.Join("pig"), "Pig is playing too. Welcome!", "#pig-head"),
        (orders.Away((1,)), "Dog is having a nap. We play on.", "#dog-asleep"),
        (orders.Away(()), "Dog is here. Hello!", "#dog-head"),
        (orders.GiveHint(), "Here is some help. Look at the pouches!", "#fairy"),
        (orders.LastRound(), "This is the last round!", "sign-last-round"),
    ]:
        table = common_table(give_order(cat.table.room, order)).plain.decode()
        [caption] = re.findall(r'<p class="caption".*?</p>', table, re.DOTALL)
        assert (said(table)[0], words in caption, picture in caption) == (words, True, True)
    place = next(at for at, pouch in enumerate(cat.sight.pouches) if not pouch.is_away)
    after = cat.tap(moves.Take(pouch=place)).text
    assert words not in after
    assert 'class="last-round"' in after


def test_a_race_is_chosen_in_the_set_up_and_needs_two_pets(client, publish):
    published = publish(STARTER)
    assert rooms.table_or_404(start(client, published, race="on").url.split("/")[2]).state.race
    alone = start(client, published, race="on", pets=["cat"])
    assert (alone.status_code, "A race needs at least two pets" in alone.text) == (422, True)
    assert 'name="race" value="on" checked' in alone.text

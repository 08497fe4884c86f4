"""From a kit's QR code to the radio, and what its pages may hold."""

import re
from random import Random
from urllib.parse import urlencode

import pytest

from games.town import moves
from games.town.radio_only.game import GAME
from games.town.radio_only.moves import Knock
from play import rooms
from play.models import Room
from tests.games.town.random_play import with_other_secrets
from tests.games.town.random_towns import random_pack
from tests.games.town.towns import STARTER, street
from tests.play.device import Device

pytestmark = pytest.mark.on_one("It is about what the rules give and the templates show.")

CROWD = street(4, 12)
CODE, PRINTED = "1p4c9a12k", {"c0": "umbrella", "c3": "triangle", "c8": "circle", "c11": "stripes"}
SET_UP = {"pets": "dog", "level": "easy", "clock": "none"}


def hidden_fields(page):
    return dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page.text))


def store(state):
    Room.objects.update(state=GAME.state.dump_json(state).decode())


def start(client, published, fields):
    return Device.from_redirect(client, client.post(f"/v/{published.key}/real/start/", fields))


def test_the_printed_cast_lasts_from_the_code_through_a_kept_link_and_play_again(client, publish):
    published = publish(CROWD)
    scanned = hidden_fields(client.get(f"/v/{published.key}/real/?cast={CODE}"))
    kept = client.get(f"/v/{published.key}/real/ready/?{urlencode(SET_UP | scanned)}")
    device = start(client, published, hidden_fields(kept))
    assert device.sight.game.shirts == PRINTED

    state, bot = device.table.state, device._bot
    while not (sight := GAME.see(CROWD, state, 0)).game.ending:
        state = GAME.play(CROWD, state, 0, bot(sight), 0)
    store(state)
    again = Device.from_redirect(client, client.post(f"{device.url}again/"))
    assert not again.table.is_over
    assert again.sight.game.shirts == PRINTED


def test_with_no_code_the_players_tick_who_is_on_their_table(client, publish):
    published = publish(CROWD)
    page = client.get(f"/v/{published.key}/real/")
    assert len(re.findall(r'name="child" value="\w+" checked', page.text)) == 4
    fields = SET_UP | hidden_fields(page)

    refused = client.post(f"/v/{published.key}/real/start/", fields | {"child": ["c5", "c6", "c7"]})
    assert "Child 0 lives in the town hall" in refused.text
    assert re.findall(r'name="child" value="(\w+)" checked', refused.text) == ["c5", "c6", "c7"]
    device = start(client, published, fields | {"child": ["c0", "c6", "c7"]})
    assert list(device.sight.game.shirts) == ["c0", "c6", "c7"]


def test_a_broken_code_says_so_and_offers_the_choice(client, publish):
    page = client.get(f"/v/{publish(CROWD).key}/real/?cast=<b>99z")
    assert "The link names children that this pack doesn" in page.text
    assert ("99z" in page.text, 'name="child"' in page.text) == (False, True)


def test_a_slip_of_the_finger_is_taken_back(client, publish):
    device = start(client, publish(STARTER), SET_UP | {"die": "paper"})
    while device.sight.set_up:
        device.tap(device.careful_move())
    before = device.table.state
    answer = device.tap(moves.Act("where", list(device.sight.game.shirts)[1]))
    assert 'id="undo"' in answer.text
    assert device.table.state != before

    device.post(device.fields(moves.Pass()) | {"move": "back"})
    assert device.table.state == before


@pytest.mark.parametrize("number", range(2))
def test_a_page_is_the_same_whatever_the_secrets_are(client, publish, number):
    rng = Random(number)
    town = random_pack(rng) if number else STARTER
    options = {"memory": number == 0, "level": ("medium", "little")[number]}
    device = Device(client, rooms.open_room(publish(town), options, way="real"))
    state, compared = device.table.state, 0

    def page_of(shown):
        store(shown)
        return client.get(device.url).text

    while not (sight := GAME.see(town, state, 0)).game.ending:
        if rng.random() < 0.15:
            other = state.copy()
            other.game = with_other_secrets(rng, town, state.game)
            other.game.radio.seed = "another seed"
            page = page_of(state)
            assert page == page_of(other)
            assert page.count('class="caption now"') == 1
            compared += 1
        move = device._bot(sight)
        if isinstance(move, moves.Act) and move.child != sight.game.picked:
            move = moves.Pick(move.child)
        state = GAME.play(town, state, sight.game.up, move, 0)
    assert compared > 3


def test_a_lost_game_ends_at_night_and_names_the_owner(client, publish):
    device = start(client, publish(STARTER), SET_UP | {"die": "paper", "clock": "turns"})
    state = device.table.state
    while not (sight := GAME.see(STARTER, state, 0)).game.ending:
        move = device._bot(sight) if sight.set_up or sight.chores else moves.Pass()
        state = GAME.play(STARTER, state, 0, move, 0)
    store(state)
    page = client.get(device.url).text
    assert 'class="ending dark"' in page
    assert f"Your owner is {STARTER.child[sight.game.owner].name}." in page


@pytest.mark.parametrize("guess", ["owner", "house"])
def test_the_players_have_no_button_that_takes_a_wrong_guess_back(client, publish, guess):
    room = rooms.open_room(publish(STARTER), {"memory": True, "paper_die": True}, way="real")
    device = Device(client, room)
    state = device.table.state
    state.step, radio = None, state.game.radio
    child = next(c for c in state.game.board.children if c not in (radio.secrets.owner, radio.host))
    radio.toys, radio.keys = list(STARTER.toy), list(STARTER.house)
    radio.known_homes[child], state.game.phase = STARTER.houses[1].id, "act"
    store(state)
    assert 'id="undo"' in device.tap(moves.Pick(child)).text
    device.tap(moves.Act("ask" if guess == "owner" else "door", child))
    wrong = moves.ShowToy(STARTER.toys[0].id) if guess == "owner" else Knock(STARTER.houses[2].id)
    assert 'id="undo"' not in device.tap(wrong).text
    assert device.sight.game.said[0].code == ("wrong_guess" if guess == "owner" else "wrong_house")

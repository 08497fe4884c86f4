"""The secret card reaches no browser but the keeper's, and a shared one only on purpose."""

import re
from dataclasses import replace
from hashlib import sha256

import pytest
from django.db import transaction

from games.town.pairs import moves
from games.town.pairs.game import GAME
from play import rooms
from play.live import relay
from play.models import Device as StoredDevice
from play.models import Room
from tests.games.town.pairs.casts import faces
from tests.play.device import Device

pytestmark = pytest.mark.on_one("It is about what the rules give and the templates show.")

#: Until its time, these games differ in nothing else. The first is turned over on the way.
_SECRETS = ("ada", "xia")
_LOOKING = [moves.Show(), moves.Hide()]
_ASKING = [
    moves.Flip("ada"),
    moves.FlipLine(("ben", "cleo", "xia")),
    moves.FlipBack("xia"),
    moves.Name("xia"),  # Refused, as nobody said that they would guess.
    moves.Show(),
    moves.Guess(),
    moves.Name("dev"),
]


@pytest.fixture
def published(publish):
    """Each child has a photo and a recorded name, whose addresses could give it away."""
    children = faces().model_dump()["children"]
    files = [sha256(child["id"].encode()).hexdigest() for child in children]
    pairs = list(zip(children, files, strict=True))
    return publish(
        faces(
            children=[child | {"photo": f"{file}.jpg"} for child, file in pairs],
            recordings=[
                {
                    "id": child["id"],
                    "place": f"children/{child['id']}/name",
                    "words": child["name"],
                    "sound": f"{file}.mp3",
                    "seconds": 1,
                }
                for child, file in pairs
            ],
        )
    )


@pytest.fixture
def in_both_games(monkeypatch, django_capture_on_commit_callbacks):
    """Plays the same taps in one room twice. Gives, for each secret, all that each one is sent."""
    pushed = []
    monkeypatch.setattr(relay, "may_be_heard", lambda _room: True)
    monkeypatch.setattr(relay, "publish", lambda e: pushed.append(e.frame().plain))

    def play(secret, devices, taps):
        table = devices[0].table
        state = GAME.state.dump_json(replace(table.state, secret=secret)).decode()
        Room.objects.filter(id=table.room.id).update(state=state)
        sent = {device: [] for device in devices}
        for tapper, move in taps:
            with django_capture_on_commit_callbacks(execute=True):
                sent[tapper].append(_whole(tapper.tap(move)))
            for device in devices:
                sent[device].append(_whole(device.client.post(f"{device.url}live/")))
        for device in devices:
            sent[device].append(_whole(device.client.get(device.url)))
        sent["stream"], pushed[:] = list(pushed), []
        return sent

    def both(devices, taps):
        games = []
        for secret in _SECRETS:
            with transaction.atomic():
                games.append(play(secret, devices, taps))
                transaction.set_rollback(True)
        return games

    return both


def _whole(answer):
    assert answer.status_code == 200
    del answer["Expires"]  # It tells only the time.
    return answer.serialize()


def _pair(client, published):
    first = Device(client, rooms.open_room(published, {}, way="pairs"))
    room = first.table.room
    second = StoredDevice.objects.create(room=room)
    room.seats.filter(number=1).update(device=second)
    return first, Device(client, second.token)


def _onlooker(client, room, **fields):
    return Device(client, StoredDevice.objects.create(room=room, **fields).token)


def test_games_that_differ_in_the_secret_send_all_but_the_keeper_the_same_bytes(
    client, published, in_both_games
):
    keeper, asker = _pair(client, published)
    board = _onlooker(client, keeper.table.room, is_whiteboard=True)
    watcher = _onlooker(client, keeper.table.room)
    taps = [(asker, moves.Show()), (board, moves.Show()), (keeper, moves.Hide())]
    taps += [(asker, move) for move in _ASKING]
    taps += [(asker, moves.LookAgain()), (asker, moves.Show()), (keeper, moves.Show())]

    one, other = in_both_games([keeper, asker, board, watcher], taps)

    for who in (asker, board, watcher, "stream"):
        assert one[who] == other[who]
    assert len(one["stream"]) == 9
    assert len(set(re.findall(rb"/r/\w+/\w{64}\.(?:jpg|mp3)", one[asker][-1]))) == 48
    for game, secret in zip((one, other), _SECRETS, strict=True):
        shown = re.findall(rb'data-secret="(\w+)"', b"".join(game[keeper]))
        assert set(shown) == {secret.encode()}


def test_the_keepers_device_has_nothing_to_say_or_to_fetch_that_tells_the_secret(
    client, published, in_both_games
):
    keeper, asker = _pair(client, published)
    one, other = in_both_games([keeper, asker], [(keeper, move) for move in _LOOKING])
    cards = re.compile(rb'<figure class="secret".*?</figure>|Content-Length: \d+', re.DOTALL)
    assert [cards.sub(b"", each) for each in one[keeper]] == [
        cards.sub(b"", each) for each in other[keeper]
    ]
    shown = b"".join(cards.findall(b"".join(one[keeper])))
    assert b"Ada" in shown
    assert not re.search(rb"data-line|/r/", shown)


def test_one_device_is_sent_the_card_only_between_show_and_hide(client, published, in_both_games):
    device = Device(client, rooms.open_room(published, {}, way="pairs"))
    taps = [moves.Guess(), *_LOOKING, *_ASKING, moves.LookAgain()]
    one, other = in_both_games([device], [(device, move) for move in taps])
    differing = [at for at, each in enumerate(one[device]) if each != other[device][at]]
    assert differing == [2, 3]  # The answer to "show", and the heartbeat after it.


def test_a_whiteboard_is_not_lent_the_card_of_a_pet_that_nobody_holds(
    client, published, in_both_games
):
    board, asker = _pair(client, published)
    StoredDevice.objects.filter(token=board.token).update(is_whiteboard=True)
    board.table.room.seats.filter(number=0).update(device=None)
    one, other = in_both_games([board, asker], [(board, move) for move in _LOOKING])
    assert one == other


def test_a_whiteboard_that_plays_the_keeper_shows_no_card_while_the_other_asks(client, published):
    board, _asker = _pair(client, published)
    StoredDevice.objects.filter(token=board.token).update(is_whiteboard=True)
    assert ["data-secret" in board.tap(move).text for move in _LOOKING] == [True, False]

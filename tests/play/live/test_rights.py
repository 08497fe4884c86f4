"""What a device may do and see, whatever it sends."""

import json
from datetime import timedelta
from types import SimpleNamespace

import pytest

from authoring.pack_argument import read_pack_argument
from games.chance import Chance
from games.pouch.moves import GoOn, Help, Take, Youngest
from games.town import moves
from play import live
from play.live import relay
from play.models import Device as StoredDevice
from play.models import Move, Room
from tests.play.device import Device
from tests.play.live.shared import devices_for

_PETS = ["dog", "cat"]


@pytest.fixture
def town(publish):
    return publish(read_pack_argument("starter:town"))


@pytest.fixture
def pushed(monkeypatch, django_capture_on_commit_callbacks):
    """Calls something, and gives the events that it sends."""

    def events_of(act):
        events = []
        monkeypatch.setattr(relay, "may_be_heard", lambda _room: True)
        monkeypatch.setattr(relay, "publish", events.append)
        with django_capture_on_commit_callbacks(execute=True):
            act()
        return events

    return events_of


def _whiteboard(client, room):
    return Device(client, StoredDevice.objects.create(room=room, is_whiteboard=True).token)


def _heartbeat(device, **form):
    return device.client.post(f"{device.url}live/", form)


@pytest.mark.parametrize("seat", [0, 5, -1])
def test_a_seat_cannot_move_for_another(client, town, seat):
    _dog, cat = devices_for(client, town, pets=_PETS)
    assert cat.post(cat.fields(moves.Roll()) | {"seat": seat}).status_code == 403
    assert "data-refused" in cat.tap(moves.Roll()).text
    assert not Move.objects.exists()


def test_a_device_with_no_seat_only_watches_and_a_whiteboard_taps_for_whoever_is_up(client, town):
    dog, _cat = devices_for(client, town, pets=_PETS)
    watcher = Device(client, StoredDevice.objects.create(room=dog.table.room).token)
    assert watcher.tap(moves.Roll()).status_code == 200
    assert not Move.objects.exists()

    _whiteboard(client, dog.table.room).tap(moves.Roll())
    assert Move.objects.get().seat == 0


def test_only_the_holder_gets_the_outline_and_a_push_holds_no_token(client, publish, pushed):
    dog, cat = devices_for(client, publish(read_pack_argument("starter:pouch")), pets=_PETS)
    board = _whiteboard(client, dog.table.room)
    while (phase := dog.sight.phase) != "feeling":
        dog.tap(Youngest(pet="cat") if phase == "youngest" else GoOn())

    [event] = pushed(lambda: board.tap(Take(pouch=0)))
    assert "data-rings" in _heartbeat(cat).text
    # The host helps whoever is up, and gets to see no more by that.
    helped = dog.tap(Help()).text
    assert cat.sight.is_helped
    pushed = event.table.plain.decode()
    for text in (pushed, helped, _heartbeat(board).text, client.get(dog.url).text):
        assert "data-rings" not in text
    assert not any(each.token in pushed for each in (dog, cat, board))


def test_neither_a_token_nor_a_key_opens_another_room(client, town):
    [mine], [other] = (devices_for(client, town, pets=["dog"]) for _ in range(2))
    key = other.table.room.key
    answer = _heartbeat(mine, room=key, since=0)
    assert json.loads(answer["Room-Standing"])["room"] == mine.table.room.key
    assert key not in answer.text
    assert client.get(f"/play/{key}/").status_code == 404
    assert client.post(f"/play/{key}/live/").status_code == 404

    mine.post(mine.fields(moves.Roll()) | {"room": key})
    assert not Move.objects.exists()


@pytest.mark.parametrize("move", ["back", '{"do":"skip"}'])
@pytest.mark.parametrize(
    ("seat", "is_alone", "is_in_class", "status"),
    [
        (0, False, False, 200),
        (1, True, False, 200),
        (1, False, False, 403),
        (0, False, True, 403),
        (0, True, True, 403),
    ],
)
def test_who_makes_the_adults_moves(client, town, move, seat, is_alone, is_in_class, status):
    devices = devices_for(client, town, pets=_PETS)
    devices[0].tap(moves.Roll())
    Room.objects.update(is_in_class=is_in_class)
    if is_alone:
        devices[1 - seat].table.device.delete()
    device = devices[seat]
    assert device.post(device.fields(moves.Roll()) | {"move": move}).status_code == status
    assert Move.objects.count() == (2 if status == 200 else 1)


def test_an_order_is_no_move_and_a_held_room_takes_none(client, town):
    dog, _cat = devices_for(client, town, pets=_PETS)
    order = dog.fields(moves.Roll()) | {"move": '{"order":"last_round"}'}
    assert dog.post(order).status_code == 400

    live.changed(dog.table.room, is_held=True)
    assert json.loads(dog.tap(moves.Roll())["Room-Standing"])["held"]
    assert not Move.objects.exists()


def test_a_pause_stops_nobody_else_and_the_others_are_told(client, town):
    dog, cat = devices_for(client, town, pets=_PETS)
    cat.post(cat.fields(moves.Pause()) | {"quiet": 1})
    _heartbeat(cat, paused="true")

    answer = dog.tap(moves.Roll())
    assert "data-refused" not in answer.text
    assert json.loads(answer["Room-Standing"])["resting"] == "cat"


def test_a_tick_moves_the_sun_but_is_neither_pushed_nor_progress(client, town, pushed, monkeypatch):
    options = {"level": "medium", "clock": True, "real_time": True}
    dog, cat = devices_for(client, town, pets=_PETS, **options)
    dog.tap(moves.Roll())
    before = dog.table.room
    later = before.moved_at + timedelta(seconds=40)
    monkeypatch.setattr("play.moves.timezone", SimpleNamespace(now=lambda: later))
    tick = cat.fields(moves.Tick()) | {"quiet": 1, "clock": 1}
    answers = []

    assert pushed(lambda: answers.append(cat.post(tick))) == []
    after = dog.table.room
    assert (after.revision, after.moved_at) == (before.revision, before.moved_at)
    assert dog.sight.minutes > 8 * 60
    assert "data-clock" in answers[0].text
    assert _heartbeat(dog, room=after.key, since=after.revision).status_code == 204


def test_a_lone_device_has_nothing_rendered_for_others(client, town, pushed):
    [dog] = devices_for(client, town, pets=["dog"])
    assert pushed(lambda: dog.tap(moves.Roll())) == []
    [event] = pushed(lambda: live.changed(dog.table.room))
    assert (event.revision, event.devices) == (2, [dog.table.device.id])


def test_play_again_takes_all_along_once_and_only_at_the_end(client, town):
    dog, cat = devices_for(client, town, pets=_PETS)
    client.post(f"{cat.url}again/")
    assert Room.objects.count() == 1

    board = _whiteboard(client, old := dog.table.room)
    table = board.table
    state, bot = table.state, table.game.bot(town.content, Chance("again"))
    while not table.game.outcome(state):
        move = bot(table.game.see(town.content, state, None))
        state = table.game.play(town.content, state, state.up, move, 0)
    Room.objects.update(state=table.game.state.dump_json(state).decode())
    for device in (cat, dog, board):
        assert client.post(f"{device.url}again/").url == device.url

    new = Room.objects.exclude(id=old.id).get()
    assert [(each.table.room, each.table.seats) for each in (dog, cat, board)] == [
        (new, [0]),
        (new, [1]),
        (new, []),
    ]

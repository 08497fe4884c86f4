"""Nobody who is gone blocks a game, and nobody who is there loses a turn."""

import pytest

from games.town.moves import Roll
from play import rooms
from play.joining import attendance, seating
from play.models import Move, Room
from tests.play.joining.visitors import seated, stored


@pytest.fixture
def guests(client, room):
    return seated(client, room, "cat"), seated(client, room, "rabbit")


def _duties(*devices):
    return [(stored(each).is_host, stored(each).speaks) for each in devices]


def test_the_game_and_the_duties_go_on_without_a_dead_tablet(host, guests, clock):
    cat, rabbit = guests
    clock.run(20, cat, rabbit)
    assert (cat.sight.up, cat.sight.away) == (0, ())
    clock.run(20, cat, rabbit)
    assert (cat.sight.up, cat.sight.away) == (1, (0,))
    assert _duties(cat, rabbit) == [(True, True), (False, False)]

    clock.run(10, host, cat, rabbit)
    assert (cat.sight.up, cat.sight.away) == (1, ())
    assert _duties(host, cat) == [(True, False), (False, True)]


@pytest.mark.parametrize("seconds", [20, 30, 120])
def test_a_table_that_slept_or_a_server_that_was_down_costs_no_turn(host, guests, clock, seconds):
    clock.run(seconds)
    clock.run(20, guests[0])
    clock.run(60, host, *guests)
    assert not Move.objects.exists()
    assert _duties(host, guests[0]) == [(True, True), (False, False)]


def test_whoever_does_not_wake_with_the_others_is_away_after_a_while(host, guests, clock):
    clock.run(120)
    clock.run(50, *guests)
    assert host.sight.away == (0,)


def test_tablets_may_sleep_through_the_teachers_pause(host, guests, clock):
    Room.objects.update(is_held=True)
    clock.run(90, guests[0])
    Room.objects.update(is_held=False)
    clock.run(10, guests[0])
    clock.run(40, host, *guests)
    assert not Move.objects.exists()


def test_a_long_break_does_not_keep_the_others_waiting(host, guests, clock):
    clock.run(40, host, *guests, paused=[host])
    assert host.sight.away == ()
    clock.run(30, host, *guests, paused=[host])
    assert host.sight.away == (0,)
    clock.run(10, host, *guests)
    assert host.sight.away == ()


def test_the_duties_of_a_device_that_leaves_pass_on(host, guests):
    seating.remove_device(stored(host))
    hosts, voices = zip(*_duties(*guests), strict=True)
    assert (sum(hosts), sum(voices), guests[0].sight.up) == (1, 1, 1)


def test_a_heartbeat_is_cheap(host, guests, clock, django_assert_num_queries):
    clock.run(10, *guests)
    device = host.table.device
    assert device.room
    with django_assert_num_queries(2):
        attendance.heard_from(device)
    with django_assert_num_queries(0):
        attendance.heard_from(device)


def test_at_a_real_table_either_device_serves_every_child(client, town, clock):
    room = rooms.new_room(town, {"level": "little", "pets": ["dog", "cat"]}, way="real")
    _dog, cat = (seated(client, room, pet) for pet in ("dog", "cat"))
    while cat.sight.set_up:
        assert "data-refused" not in cat.tap(cat.careful_move()).text

    clock.run(60, cat)
    assert (cat.sight.game.away, cat.table.due) == ((), [0])
    cat.tap(Roll())
    assert cat.sight.game.phase != "roll"

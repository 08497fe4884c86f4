"""From a room's link to a seat."""

import re
from concurrent.futures import ThreadPoolExecutor
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from authoring.pack_argument import read_pack_argument
from benchmarks.shared_rooms import open_shared_room
from games.orders import GiveHint
from play import moves, rooms
from play.joining import seating
from play.joining.places import MOST_DEVICES
from play.models import Device as StoredDevice
from play.models import Room
from tests.play.device import Device
from tests.play.joining.visitors import choose, pets_of, scan, seated, stored


def test_a_link_preview_seats_nobody_and_a_scan_needs_no_tap(client, town):
    room = rooms.new_room(town, {"level": "little"}, is_in_class=True)
    for path in (f"/j/{room.key}/", f"/j/{room.key}/who/"):
        assert client.get(path).status_code == 200
    assert not room.devices.exists()

    first = Device.from_redirect(client, scan(client, room))
    assert pets_of(first) == ["dog", "cat"]
    assert stored(first).speaks
    assert scan(client, room).url == f"/j/{room.key}/who/"
    assert not client.cookies


def test_a_device_spares_all_its_pets_but_one(client, host, room):
    assert choose(client, room, "dog", "cat", "rabbit").status_code == 409
    assert (pets_of(host), room.devices.count()) == (["dog", "cat", "rabbit"], 1)
    guests = seated(client, room, "cat", "rabbit")
    assert (pets_of(host), pets_of(guests)) == (["dog"], ["cat", "rabbit"])


def test_whoever_chooses_a_pet_second_is_asked_again(client, host, room):
    first = seated(client, room, "cat")
    second = choose(client, room, "cat")
    assert "Somebody was quicker" in second.text
    assert 'value="rabbit"' in second.text
    assert 'value="cat"' not in second.text
    assert (pets_of(first), room.devices.count()) == (["cat"], 2)


def test_a_choice_that_is_sent_twice_makes_one_device(client, room):
    first, second = (choose(client, room, "cat", ticket="a" * 32) for _ in range(2))
    assert first.url == second.url
    assert room.devices.count() == 2


@pytest.mark.parametrize("game", ["town", "pouch"])
def test_a_child_who_comes_late_is_a_new_pet_in_the_game(client, publish, game):
    published = publish(read_pack_argument(f"starter:{game}"))
    host = Device(client, rooms.open_room(published, {"level": "little", "pets": ["dog"]}))
    late = seated(client, host.table.room, "frog")
    assert (late.table.seats, pets_of(late)) == ([1], ["frog"])
    for _ in range(40):
        if late.table.due == [1]:
            break
        host.tap(host.careful_move())
    assert late.table.due == [1]


def test_at_a_full_table_one_can_watch_and_take_the_pet_of_whoever_leaves(client, host, room):
    cat, *_ = (seated(client, room, pet) for pet in ("cat", "rabbit", "frog"))
    assert "You can watch" in client.get(f"/j/{room.key}/who/").text
    assert choose(client, room, "pig").status_code == 409
    watcher = seated(client, room, **{"as": "watcher"})
    assert pets_of(watcher) == []

    client.post(f"{cat.url}seat/", {"as": "gone"})
    assert host.sight.away == (1,)
    assert scan(client, room, known=watcher.token).url == watcher.url
    assert (pets_of(watcher), host.sight.away) == (["cat"], ())


def test_scanning_again_leads_back_to_the_seat_even_in_a_locked_room(client, town, room):
    cat = seated(client, room, "cat")
    elsewhere = rooms.open_room(town, {})
    Room.objects.update(is_locked=True)
    assert scan(client, room, known=f"{elsewhere} {cat.token}").url == cat.url
    for refused in (scan(client, room, known=elsewhere), choose(client, room, "rabbit")):
        assert (refused.status_code, "This table is closed" in refused.text) == (403, True)


def test_a_replacement_tablet_gets_the_pet_of_a_dead_one(client, host, room, clock):
    dead = seated(client, room, "cat")
    clock.run(40, host)
    assert "cat-asleep" in client.get(f"/j/{room.key}/who/").text
    replacement = seated(client, room, "cat")
    assert (pets_of(replacement), pets_of(dead), host.sight.away) == (["cat"], [], ())


def test_a_locked_table_takes_a_replacement_and_nobody_else(client, host, room, clock):
    seated(client, room, "cat")
    Room.objects.update(is_locked=True)
    clock.run(40, host)
    page = client.get(scan(client, room).url).text
    assert re.findall(r'<button[^>]* value="(\w+)"', page) == ["cat"]
    for pets, role in [(["rabbit"], {}), (["cat", "pig"], {}), (["cat"], {"as": "whiteboard"})]:
        assert choose(client, room, *pets, **role).status_code == 403

    assert pets_of(seated(client, room, "cat")) == ["cat"]
    assert scan(client, room).status_code == 403
    clock.run(40)
    assert pets_of(Device.from_redirect(client, scan(client, room))) == ["dog", "cat", "rabbit"]


def test_a_child_swaps_pets_with_a_device_that_has_several(client, host, room):
    guest = seated(client, room, "cat")
    client.post(f"{guest.url}seat/", {"pets": "dog"})
    assert (pets_of(guest), pets_of(host)) == (["dog"], ["cat", "rabbit"])


def test_a_whiteboard_speaks_and_plays_for_those_who_have_no_device(client, host, room):
    client.post(f"{host.url}seat/", {"as": "whiteboard"})
    guests = [seated(client, room, pet) for pet in ("dog", "cat", "rabbit")]
    assert pets_of(host) == []
    board = seated(client, room, **{"as": "whiteboard"})
    assert [stored(each).speaks for each in (host, *guests, board)] == [False] * 4 + [True]


def test_a_room_takes_only_so_many_devices_and_forgets_watchers_who_left(client, host, room, clock):
    StoredDevice.objects.bulk_create(StoredDevice(room=room) for _ in range(MOST_DEVICES - 1))
    assert f"takes {MOST_DEVICES} devices" in choose(client, room, "cat").text
    clock.run(40, host)
    assert pets_of(seated(client, room, "cat")) == ["cat"]
    assert room.devices.count() == MOST_DEVICES


def test_a_removed_device_and_a_dead_link_get_a_picture(client, room):
    cat = seated(client, room, "cat")
    seating.remove_device(stored(cat))
    for path in (cat.url, f"{cat.url}seat/", "/j/no-such-room/"):
        page = client.get(path)
        assert (page.status_code, "Ask a grown-up" in page.text) == (404, True)


def test_a_choice_that_makes_no_sense_changes_nothing(client, room):
    answers = [choose(client, room, "wolf"), choose(client, room, **{"as": "host"})]
    assert [each.status_code for each in (*answers, choose(client, room))] == [400, 400, 422]
    assert room.devices.count() == 1


def test_the_next_game_keeps_pets_and_link_and_deals_out_new_pets(client, town, host, room):
    cat, rabbit = seated(client, room, "cat"), seated(client, room, "rabbit")
    second = rooms.new_room(town, {"pets": ["frog", "cat", "dog"]})
    third = rooms.new_room(town, {"pets": ["cat", "dog"]})
    seating.move_devices(room, second)
    assert [pets_of(each) for each in (host, cat, rabbit)] == [["dog"], ["cat"], ["frog"]]
    seating.move_devices(second, third)
    assert [pets_of(each) for each in (host, cat, rabbit)] == [["dog"], ["cat"], []]
    assert scan(client, room, known=cat.token).url == cat.url
    assert scan(client, room).url == f"/j/{third.key}/who/"


def test_the_teachers_hint_is_shown_in_the_middle_of_a_turn(client, host, room):
    while host.sight.phase != "walk":
        host.tap(host.careful_move())
    moves.give_order(room, GiveHint())
    assert 'class="teller' in client.get(host.url).text


def test_of_eight_devices_that_choose_one_pet_at_once_one_gets_it(site):
    database = site.database
    room = open_shared_room(site.url, database, "town", pets=["dog"], level="little")
    address = f"{site.url}/j/{room.column('key')}/who/"

    def choose_the_frog(_):
        try:
            answer = urlopen(address, b"pets=frog")
        except HTTPError as refused:
            answer = refused
        with answer:
            return answer.status

    with ThreadPoolExecutor(8) as pool:
        assert sorted(pool.map(choose_the_frog, range(8))) == [200] + [409] * 7
    assert room.state.radio.options.pets == ["dog", "frog"]

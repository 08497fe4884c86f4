"""Event streams on the real server."""

import asyncio
import re
import shutil
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import urlopen

import pytest
from redis import Redis

from benchmarks.shared_rooms import query
from games.town.moves import Roll, Skip
from play.live.events import Event
from play.live.hub import Hub
from tests.play.live.shared import shared_room
from tests.support.jobs import until
from tests.support.wire import next_event

_TOWN = {"pets": ["dog", "cat", "frog"], "level": "little"}


def _stream_path(site, path):
    with urlopen(site.url + path) as page:
        return re.search(r'data-stream="([^"]+)', page.read().decode())[1]


def _listen(site, path):
    stream = urlopen(site.url + _stream_path(site, path), timeout=60)
    assert next_event(stream) == {"hello": True}
    return stream


def _tap(site, room, move):
    form = urlencode(room.tap(room.state, move)).encode()
    with urlopen(f"{site.url}{room.paths[0]}move/", form) as answer:
        return answer.read().decode()


def test_a_move_reaches_the_others_of_its_room_and_no_removed_device(site):
    room, elsewhere = (shared_room(site, "town", **_TOWN) for _ in range(2))
    with (
        _listen(site, room.paths[0]) as mover,
        _listen(site, room.paths[1]) as other,
        _listen(site, room.paths[2]) as removed,
        _listen(site, elsewhere.paths[1]) as stranger,
    ):
        query(room.database, "update play_seat set device_id = null where number = 2")
        query(room.database, "delete from play_device where token = ?", room.paths[2][6:-1])
        answer = _tap(site, room, Roll())
        assert next_event(other) == {"revision": 1, "html": answer}
        assert next_event(removed) is None
        # The mover's stream is spared its own move, unless it has the page open twice.
        with _listen(site, room.paths[0]) as twin:
            again = _tap(site, room, Skip())
            assert next_event(mover) == next_event(twin) == {"revision": 2, "html": again}

        own = _tap(site, elsewhere, Skip())
        assert next_event(stranger)["html"] == own != answer


def test_a_stream_needs_this_sites_signature(site):
    room, other = (shared_room(site, "town", **_TOWN) for _ in range(2))
    path = _stream_path(site, room.paths[0])
    for wrong in (
        path.replace(room.column("key"), other.column("key")),
        path[:-1],
        "/events/%C3%A4",
    ):
        with pytest.raises(HTTPError, match="404"):
            urlopen(site.url + wrong)


def test_a_slow_reader_keeps_only_the_newest_table_and_a_device_only_a_few_streams():
    async def listen():
        hub = Hub()
        with ExitStack() as stack:
            listeners = [stack.enter_context(hub.listening("room", 1)) for _ in range(5)]
            for revision in (*range(50), 7):
                hub.deliver(Event("room", revision, [1]))
            frames = [await listeners[-1].next()]
            hub.ping()
            frames.append(await listeners[-1].next())
        return [each.is_ended for each in listeners], frames, hub.is_heard("room")

    with ThreadPoolExecutor(1) as own_loop:
        ended, (newest, further), is_heard = own_loop.submit(asyncio.run, listen()).result()
    assert ended == [True, False, False, False, False]
    assert b'"revision": 49' in newest.plain
    assert (further, is_heard) == (None, False)


def test_a_reader_that_takes_nothing_is_given_up_at_the_third_ping():
    async def stall(hub):
        with hub.listening("room", 1):
            await asyncio.Event().wait()

    async def watch():
        hub, heard = Hub(), []
        reader = asyncio.create_task(stall(hub))
        for _ in range(4):
            await asyncio.sleep(0)
            heard.append(hub.is_heard("room"))
            hub.ping()
        return heard, reader.cancelled()

    with ThreadPoolExecutor(1) as own_loop:
        assert own_loop.submit(asyncio.run, watch()).result() == ([True, True, True, False], True)


def test_two_servers_share_moves_through_redis_outlive_it_and_stop_cleanly(
    new_site, prepared_data, redis
):
    one, two = (new_site(env={"REDIS_URL": redis.url}) for _ in range(2))
    shutil.copytree(prepared_data, one.data_dir)
    two.env = one.env
    room = shared_room(one.start(), "town", **_TOWN)

    def both_listen():
        with Redis.from_url(redis.url) as client:
            return client.pubsub_numsub(f"pouchtown:live:{room.column('key')}")[0][1] == 2

    with _listen(two.start(), room.paths[1]) as far, _listen(one, room.paths[2]) as near:
        until(both_listen, "both servers listened")
        answer = _tap(one, room, Skip())
        assert next_event(far) == next_event(near) == {"revision": 1, "html": answer}

        redis.stop()
        _tap(one, room, Skip())
        assert next_event(near)["revision"] == 2

        redis.start()
        until(both_listen, "both servers listened again")
        _tap(two, room, Skip())
        assert next_event(near)["revision"] == next_event(far)["revision"] == 3

        two.stop(signal.SIGINT)
        assert next_event(far) is None
    with Redis.from_url(redis.url) as client:
        until(lambda: not client.pubsub_channels("pouchtown:live:?*"), "the room was let go")
    assert two.process.returncode == 0
    assert not re.search("Traceback|ERROR", two.output)

"""Taps at the same instant, on the real server. `scripts/bench at_once` repeats them 200 times."""

from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode
from urllib.request import urlopen

import pytest

from benchmarks.at_once import faults
from benchmarks.shared_rooms import query
from games.town.moves import Tick
from tests.play.live.shared import shared_room

pytestmark = pytest.mark.on_both


def test_of_six_at_once_one_gets_a_pouch_all_get_their_own_and_one_call_counts(site):
    assert faults(site.port, site.database, times=8) == []


def test_a_tap_that_arrives_six_times_at_once_counts_once(site):
    room = shared_room(site, "town", pets=["dog", "cat"], level="little")
    # It stays allowed, so only its id can keep it from counting again.
    form = urlencode(room.tap(room.state, Tick())).encode()

    def send(_):
        with urlopen(f"{site.url}{room.paths[0]}move/", form) as answer:
            return answer.status

    with ThreadPoolExecutor(6) as senders:
        assert set(senders.map(send, range(6))) == {200}
    assert query(room.database, "select count(*) from play_move") == [(1,)]
    assert room.column("revision") == 1

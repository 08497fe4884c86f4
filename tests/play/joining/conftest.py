"""A town that a host has opened, and a clock that the test winds on."""

import pytest

from authoring.pack_argument import read_pack_argument
from play import rooms
from tests.play.device import Device
from tests.play.joining.visitors import Clock


@pytest.fixture
def town(publish):
    return publish(read_pack_argument("starter:town"))


@pytest.fixture
def host(client, town):
    chosen = {"level": "little", "pets": ["dog", "cat", "rabbit"]}
    return Device(client, rooms.open_room(town, chosen))


@pytest.fixture
def room(host):
    return host.table.room


@pytest.fixture
def clock(db):
    return Clock()

"""A teacher with a class, the starter packs, and a clock that a test can wind on."""

from datetime import timedelta

import pytest
from django.utils import timezone

from authoring.pack_argument import read_pack_argument
from games.registry import GAMES
from tests.play.classes.teacher import Teacher


@pytest.fixture
def teacher(editor_client, editor):
    return Teacher(editor_client, editor)


@pytest.fixture
def pouch(publish):
    return publish(read_pack_argument("starter:pouch"))


@pytest.fixture
def town(publish):
    return publish(read_pack_argument("starter:town"))


@pytest.fixture(params=GAMES)
def each_game(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def wait(monkeypatch):
    """Stops time, which then passes only by `wait(seconds)`."""
    now = [timezone.now()]
    monkeypatch.setattr(timezone, "now", lambda: now[0])

    def wind_on(seconds):
        now[0] += timedelta(seconds=seconds)

    return wind_on

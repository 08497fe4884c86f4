"""Published packs and seeded rooms for the player's tests."""

from random import Random
from types import SimpleNamespace

import pytest

from authoring import publishing, versions
from authoring.models import Pack, Visibility
from play import rooms


@pytest.fixture(autouse=True)
def _seeded_rooms(monkeypatch):
    """Rooms that a test opens in this process are dealt the same way in every run."""
    rng = Random(0)
    drawn = SimpleNamespace(token_hex=lambda size: rng.randbytes(size).hex())
    monkeypatch.setattr(rooms, "secrets", drawn)


@pytest.fixture
def publish(db):
    def publish_content(content):
        pack = Pack.objects.create(
            game=content.game, draft=content.model_dump(mode="json"), visibility=Visibility.LISTED
        )
        return versions.by_id(publishing.publish(pack, by=None).id)

    return publish_content

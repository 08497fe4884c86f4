"""Publishes a pack for the player's tests."""

import pytest

from authoring import publishing, versions
from authoring.models import Pack, Visibility


@pytest.fixture
def publish(db):
    def publish_content(content):
        pack = Pack.objects.create(
            game=content.game, draft=content.model_dump(mode="json"), visibility=Visibility.LISTED
        )
        return versions.by_id(publishing.publish(pack, by=None).id)

    return publish_content

"""A small pack of the editor's own, open in the studio."""

import pytest

from tests.authoring.remix.packs import draft_of
from tests.authoring.tab import Tab


@pytest.fixture
def open_mine(editor_client):
    def open_pack(starter="pouch", **fields):
        fields = {"title": "Mine", "author": "Robin", "licence": ""} | fields
        return Tab(editor_client, draft_of("robin", starter, **fields))

    return open_pack

"""Packs that are open in the studio."""

import pytest

from tests.authoring.tab import Tab


@pytest.fixture
def pouch_tab(editor_client):
    return Tab.on_new_pack(editor_client, starter="pouch")


@pytest.fixture
def town_tab(editor_client):
    return Tab.on_new_pack(editor_client, starter="town")

"""Listed packs that are small, so that a test can have many."""

import pytest

from accounts.models import SitePolicy
from authoring import publishing
from authoring.models import Pack
from authoring.starters import read_starter


@pytest.fixture
def list_pack(editor):
    toys = read_starter("pouch").model_dump(mode="json")

    def publish(title, by=editor, game="pouch", **more):
        small = toys | {"figures": toys["figures"][:2], "description": "", "author": ""}
        base = small if game == "pouch" else read_starter(game).model_dump(mode="json")
        draft = base | {"title": title} | more
        pack = Pack.objects.create(game=game, draft=draft, visibility="listed", owner=by)
        publishing.publish(pack, by)
        return pack

    return publish


@pytest.fixture
def republish(editor):
    def publish(pack, **changed):
        Pack.objects.filter(pk=pack.pk).update(draft=pack.draft | changed)
        return publishing.publish(pack, editor)

    return publish


@pytest.fixture
def approving(db):
    SitePolicy.objects.create(pk=1, approve_listings=True)

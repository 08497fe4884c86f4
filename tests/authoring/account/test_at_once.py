"""An editor's limits hold when her requests come at the same instant."""

import io
import secrets
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Barrier
from urllib.parse import urlencode

import pytest
from django.db import connection
from django.http import QueryDict
from django.test import Client

from accounts.models import Editor, SitePolicy
from authoring.access import role_of
from authoring.account import leaving, quota
from authoring.account.usage import MB, usage_of
from authoring.actions import act
from authoring.exchange import arrivals, bounds
from authoring.models import Pack
from authoring.plugin import Spot
from games.packs.files import write_pack
from media import store
from play.classes import limits, school_classes
from play.classes.models import SchoolClass
from tests.authoring.remix.packs import BY, draft_of
from tests.support.editors import PASSWORD
from tests.support.photos import backdrop, pack_with

pytestmark = pytest.mark.django_db(transaction=True)


def _at_once(work, count=6):
    barrier = Barrier(count)

    def run(_):
        try:
            connection.ensure_connection()
            barrier.wait(60)
            work()
        finally:
            connection.close()

    with ThreadPoolExecutor(count) as threads:
        list(threads.map(run, range(count)))


def _pack(editor, content):
    SitePolicy.objects.create(quota_mb=1)
    return Pack.objects.create(owner=editor, game="pouch", draft=content.model_dump(mode="json"))


def test_of_six_uploads_only_the_two_that_fit_are_kept(editor, stored_files):
    pack = _pack(editor, pack_with())

    def upload():
        with suppress(quota.OverQuota):
            quota.hold(io.BytesIO(bytes(400_000)), pack, editor)

    _at_once(upload)
    assert len(stored_files()) == 2


def test_of_six_copies_only_the_one_that_fits_is_made(editor, editor_client, stored_files):
    def with_a_file_of(size):
        return pack_with(backdrop=backdrop(store.keep(bytes(size))))

    text = len(with_a_file_of(1).model_dump_json())
    pack = _pack(editor, with_a_file_of(MB - int(2.8 * text)))

    def copy():
        client = Client()
        client.cookies.update(editor_client.cookies)
        client.post(f"/studio/{pack.pk}/duplicate")

    _at_once(copy)
    assert len(usage_of(editor).tallies) == 2


def _ask(editor, pack, **form):
    """What the studio's page sends, without the page that answers it."""
    query = QueryDict(urlencode({"token": f"{secrets.token_hex(4)}-1", **form}))
    act(Pack.objects.get(pk=pack.pk), editor, query, Spot("share"))


def _shared(owner, colleagues, **of_the_box):
    draft = pack_with(**of_the_box).model_dump(mode="json")
    pack = Pack.objects.create(owner=owner, game="pouch", draft=draft)
    for colleague in colleagues:
        pack.colleagues.create(editor=colleague, role="editor")
    return pack


def _editors(count):
    return [Editor.objects.create(username=f"sam{number}") for number in range(count)]


def _most_of_a_megabyte():
    return store.keep(secrets.token_bytes(600_000))


def test_a_pack_that_is_handed_to_six_goes_to_one_and_the_others_stay(editor):
    pack = _shared(editor, waiting := _editors(6))
    _at_once(lambda: _ask(editor, pack, do="hand_over", colleague=waiting.pop().pk))
    pack.refresh_from_db()
    roles = Counter(role_of(each, pack) for each in Editor.objects.all())
    assert roles == {"owner": 1, "editor": 6}


def test_of_six_packs_she_is_handed_only_the_one_that_fits(editor, stored_files):
    SitePolicy.objects.create(quota_mb=1)
    packs = [_shared(owner, [editor], photo=_most_of_a_megabyte()) for owner in _editors(6)]

    def hand_over():
        _ask((pack := packs.pop()).owner, pack, do="hand_over", colleague=editor.pk)

    _at_once(hand_over)
    assert Pack.objects.filter(owner=editor).count() == 1


def test_of_six_figures_only_the_one_that_fits_is_taken(editor, stored_files):
    SitePolicy.objects.create(quota_mb=1)
    pairs = [
        (draft_of(editor.username), _shared(owner, [editor], photo=_most_of_a_megabyte()))
        for owner in _editors(6)
    ]
    for _, source in pairs:
        Pack.objects.filter(pk=source.pk).update(draft=source.draft | {"licence": BY})

    def take():
        hers, source = pairs.pop()
        _ask(editor, hers, do="take_parts", kind="figures", source=source.pk, ids="box")

    _at_once(take)
    assert len(usage_of(editor).files) == 1


def test_of_six_visitors_only_the_last_allowed_opens_a_file(monkeypatch, stored_files):
    SitePolicy.objects.create(visitors_open_files=True)
    monkeypatch.setattr(bounds, "_VISITS_AT_ONCE", 1)

    def visit():
        with suppress(bounds.NotNow):
            arrivals.receive(io.BytesIO(write_pack(pack_with())), None)

    _at_once(visit)
    assert bounds.current(None).count() == 1


@pytest.mark.parametrize("meanwhile", ["her heir leaves", "she is handed another pack"])
def test_an_account_stays_if_her_answers_about_its_packs_are_outdated(editor, meanwhile):
    [sam] = _editors(1)
    hers, his = _shared(editor, [sam]), _shared(sam, [editor])
    form = leaving.LeavingForm(editor, {f"pack-{hers.pk}": sam.pk, "password": PASSWORD})
    assert form.is_valid()
    if meanwhile == "her heir leaves":
        hers.colleagues.update(editor=Editor.objects.create(username="kim"))
    else:
        _ask(sam, his, do="hand_over", colleague=editor.pk)
    with pytest.raises(leaving.Outdated):
        leaving.delete_account(editor, form)
    assert role_of(Editor.objects.get(pk=editor.pk), hers) == "owner"
    assert Pack.objects.count() == 2


def test_of_six_new_classes_only_the_last_allowed_is_made(editor, monkeypatch):
    monkeypatch.setattr(limits, "CLASSES", 1)

    def make():
        with suppress(school_classes.WontDo):
            school_classes.make(editor, "Owls", 1)

    _at_once(make)
    assert SchoolClass.objects.count() == 1

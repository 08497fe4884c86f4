"""An editor's limits hold when her requests come at the same instant."""

import io
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Barrier

import pytest
from django.db import connection
from django.test import Client

from accounts.models import SitePolicy
from authoring.account import quota
from authoring.account.usage import MB, usage_of
from authoring.models import Pack
from media import store
from play.classes import limits, school_classes
from play.classes.models import SchoolClass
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


def test_of_six_new_classes_only_the_last_allowed_is_made(editor, monkeypatch):
    monkeypatch.setattr(limits, "CLASSES", 1)

    def make():
        with suppress(school_classes.WontDo):
            school_classes.make(editor, "Owls", 1)

    _at_once(make)
    assert SchoolClass.objects.count() == 1

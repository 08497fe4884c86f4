import os
from datetime import timedelta

import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.urls import reverse
from django.utils import timezone

from authoring import deleting, publishing, versions
from authoring.history.bin import erase_those_due
from authoring.history.tasks import empty_the_bin
from authoring.models import Edit, Pack, Version
from authoring.starters import add_starters
from authoring.unused_files import named_files
from jobs import start
from media import store
from play.classes.models import ClassTable, Lesson, SchoolClass, TableGame
from play.models import Room
from play.results.models import Result
from tests.authoring.tab import Tab


def delete(pack, days_ago):
    deleting.delete(pack)
    Pack.objects.filter(pk=pack.pk).update(deleted_at=timezone.now() - timedelta(days=days_ago))


@pytest.mark.parametrize(
    ("days", "words"), [(0, "30 days left"), (29.5, "1 day left"), (30.5, "About to go")]
)
def test_the_bin_says_how_long_a_pack_has_left(pouch_tab, days, words):
    delete(pouch_tab.pack, days)
    assert words in pouch_tab.client.get("/studio/").text


def test_the_daily_job_erases_a_pack_after_thirty_days(editor_client, run_jobs):
    kept, waiting, due = (Tab.on_new_pack(editor_client, game="pouch").pack for _ in range(3))
    delete(waiting, 29.9)
    delete(due, 30.1)
    start(empty_the_bin)
    run_jobs()
    assert set(Pack.objects.all()) == {kept, waiting}


def test_restoring_brings_back_the_link(pouch_tab, client):
    pack = pouch_tab.do("publish").context["pack"]
    delete(pack, 40)
    assert client.get(f"/p/{pack.slug}/").status_code == 404
    pouch_tab.client.post(f"/studio/{pack.pk}/restore")
    assert (erase_those_due(), client.get(f"/p/{pack.slug}/").status_code) == (0, 200)


def test_only_its_owner_erases_a_pack_and_only_from_the_bin(pouch_tab, admin_client):
    path = f"/studio/{pouch_tab.pack.pk}/erase"
    assert pouch_tab.client.post(path).status_code == 404
    delete(pouch_tab.pack, 0)
    assert admin_client.post(path).status_code == 404
    assert "This can’t be undone." in pouch_tab.client.get(path).text
    assert Pack.objects.exists()
    assert "is deleted for good." in pouch_tab.client.post(path, follow=True).text
    assert not Pack.objects.exists()


def test_all_that_hangs_on_a_pack_goes_with_it_and_the_class_stays(
    pouch_tab, client, admin_client, admin_user, django_capture_on_commit_callbacks
):
    pouch_tab.set("author", "", "Robin")
    pouch_tab.do("share", visibility="listed")
    pack = pouch_tab.do("publish").context["pack"]
    room = client.post(f"/v/{pack.live.key}/start/").url
    her_class = SchoolClass.objects.create(teacher=admin_user, name="Owls")
    her_class.lesson = Lesson.objects.create(school_class=her_class, version=pack.live, options={})
    her_class.save()
    table = ClassTable.objects.create(school_class=her_class, number=1)
    game = TableGame.objects.create(lesson=her_class.lesson, table=table, room=Room.objects.get())
    figures = dict.fromkeys(("revision", "players", "turns", "seconds", "done", "of", "helps"), 1)
    Result.objects.create(version=pack.live, table_game=game, tries=[], **figures)
    kits = [f"kits/{key}-{'0' * 24}.zip" for key in (pack.live.key, "another")]
    for kit in kits:
        default_storage.save(kit, ContentFile(b"kit"))

    with django_capture_on_commit_callbacks(execute=True):
        deleting.erase(pack)

    assert not any(m.objects.exists() for m in (Pack, Version, Edit, Room, Lesson, Result))
    assert [default_storage.exists(kit) for kit in kits] == [False, True]
    assert client.get(room).status_code == 404
    assert "Owls" in admin_client.get(reverse("classes:list")).text
    assert ClassTable.objects.get().school_class.lesson is None


def test_its_photos_go_unless_a_copy_names_them(pouch_tab):
    shared, own = store.keep(b"shared"), store.keep(b"own")
    draft = pouch_tab.draft
    draft["figures"][0]["photo"] = shared
    copy = Pack.objects.create(game="pouch", draft=draft)
    draft["figures"][1]["photo"] = own
    Pack.objects.filter(pk=pouch_tab.pack.pk).update(draft=draft)
    publishing.publish(pouch_tab.pack, by=None)
    for name in (shared, own):
        os.utime(default_storage.path(f"pictures/{name[:2]}/{name}"), (0, 0))
    delete(pouch_tab.pack, 31)
    assert store.clear_away(but=set(named_files())) == 0
    erase_those_due()
    assert store.clear_away(but=set(named_files())) == 1
    assert (store.read(shared), Pack.objects.get()) == (b"shared", copy)


def test_a_deleted_starter_is_neither_erased_nor_added_again(db):
    add_starters()
    starter = Pack.objects.get(starter="pouch")
    delete(starter, 99)
    assert erase_those_due() == 0
    add_starters()
    assert versions.live(starter.slug) is None
    deleting.restore(starter)
    assert versions.live(starter.slug).number == 1


def test_erasing_a_starter_that_was_handed_over_takes_only_its_owners_work(editor_client, editor):
    add_starters()
    Pack.objects.filter(starter="pouch").update(owner=editor)
    tab = Tab(editor_client, Pack.objects.get(starter="pouch"))
    tab.set("figures/fish/name", "fish", "cod")
    tab.publish()
    deleting.erase(tab.pack)
    assert (tab.draft["figures"][0]["name"], tab.pack.owner) == ("fish", None)
    assert (tab.pack.versions.get(), tab.pack.edits.count()) == (tab.pack.live, 0)

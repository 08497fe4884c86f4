"""An editor looks into a pack file, and takes it or leaves it."""

import re
from datetime import timedelta

import pytest
from django.db.models import F

from accounts.models import SitePolicy
from authoring.account import usage
from authoring.exchange.clearing import clear_arrivals
from authoring.exchange.models import Arrival
from authoring.models import Pack
from games.packs.files import write_pack
from games.registry import GAMES
from tests.authoring.exchange.sending import bring_in, look_into, send
from tests.authoring.pack_files.random_packs import media, random_pack
from tests.authoring.tab import Tab
from tests.support.photos import pack_with

pytestmark = pytest.mark.usefixtures("stored_files")


def test_the_preview_shows_what_will_arrive_and_only_confirming_adds_it(
    editor_client, admin_client, sample, run_jobs, stored_files
):
    path = send(editor_client, sample).url
    assert "Checking its photos" in editor_client.get(path).text
    assert "Checking its photos" in editor_client.post(path).text
    run_jobs()
    assert editor_client.get(path, HTTP_HX_REQUEST="true")["HX-Refresh"] == "true"
    page = editor_client.get(path).text
    for words in ("Küche &amp; Garten", "By Pouchtown", "CC BY", "Toys in Pouches", "1 recording"):
        assert words in page
    for address in set(re.findall(r'"(/pictures/[^"]+)"', page)):
        assert [c.get(address).status_code for c in (editor_client, admin_client)] == [200, 404]
    assert (admin_client.post(path).status_code, Pack.objects.count()) == (404, 0)

    home = editor_client.post(path).url
    assert editor_client.post(path).url == home == f"/studio/{Pack.objects.get().pk}/"
    Arrival.objects.update(ends_at=F("ends_at") - timedelta(hours=1))
    assert (clear_arrivals(None), len(stored_files())) == (1, 2)
    assert editor_client.get(f"{home}download").getvalue() == sample


def test_a_cancelled_or_abandoned_preview_leaves_nothing(
    editor_client, sample, run_jobs, leftovers
):
    for is_read in (False, True):
        path = send(editor_client, sample).url
        if is_read:
            run_jobs()
        assert "Nothing was imported" in editor_client.post(path, {"cancel": ""}, follow=True).text
        run_jobs()
        assert leftovers() == []
    path = look_into(editor_client, sample).request["PATH_INFO"]
    assert clear_arrivals(None) == 0
    Arrival.objects.update(ends_at=F("ends_at") - timedelta(hours=1))
    assert "Choose the file again" in editor_client.post(path).text
    assert (clear_arrivals(None), leftovers()) == (1, [])


def test_clearing_spares_the_files_of_a_pack_or_of_another_preview(editor_client, sample, run_jobs):
    paths = [look_into(editor_client, sample).request["PATH_INFO"] for _ in range(4)]
    assert [editor_client.get(path).status_code for path in paths] == [404, 200, 200, 200]
    for path in paths[2:]:
        editor_client.post(path, {"cancel": ""})
    run_jobs()
    home = editor_client.post(paths[1]).url
    Arrival.objects.all().delete()
    editor_client.post(look_into(editor_client, sample).request["PATH_INFO"], {"cancel": ""})
    run_jobs()
    assert editor_client.get(f"{home}download").getvalue() == sample


def test_she_is_told_if_she_has_the_pack_already(pouch_tab, admin_client):
    client, home = pouch_tab.client, f"/studio/{pouch_tab.pack.pk}/"
    pouch_tab.set("title", pouch_tab.draft["title"], "123")
    unpublished = client.get(f"{home}download").getvalue()
    assert "this very pack already" in look_into(client, unpublished).text
    pouch_tab.set("description", pouch_tab.draft["description"], "New")
    assert "a different pack with this title" in look_into(client, unpublished).text
    pouch_tab.do("publish")
    pouch_tab.set("title", "123", "Renamed")
    first = client.get(f"{home}download/1").getvalue()
    assert "already, as version 1" in look_into(client, first).text
    assert look_into(admin_client, first).context["twin"] is None


def test_a_pack_past_her_storage_can_be_seen_but_not_added(editor_client, sample, monkeypatch):
    monkeypatch.setattr(usage, "MB", 1000)
    SitePolicy.objects.create(quota_mb=10)
    page = look_into(editor_client, sample)
    assert (page.status_code, "There is no room" in page.text) == (200, True)
    assert (bring_in(editor_client, sample).status_code, Pack.objects.count()) == (422, 0)
    SitePolicy.objects.update(quota_mb=0)
    assert "There is no room" in send(editor_client, sample).text


@pytest.mark.parametrize(("answers", "named"), [({}, ["Kim"]), ({"mine": "on"}, [])])
def test_her_first_change_credits_the_author_unless_it_is_herself(editor_client, answers, named):
    theirs = pack_with().model_copy(update={"author": "Kim", "licence": "CC-BY-4.0"})
    bring_in(editor_client, write_pack(theirs), **answers)
    tab = Tab(editor_client, Pack.objects.get())
    tab.set("title", "Kitchen", "Cellar")
    assert [credit["author"] for credit in tab.draft["credits"]] == named


@pytest.mark.parametrize("game", GAMES)
def test_any_unfinished_pack_has_a_preview_in_which_text_stays_text(editor_client, game):
    pages = ""
    for seed in range(12):
        page = look_into(editor_client, write_pack(random_pack(game, seed), media()[0].__getitem__))
        assert page.status_code == 200, seed
        pages += page.text
    assert "mending before it can be played" in pages
    assert "&lt;b&gt;{{ 7 }}" in pages
    assert "<b>{{" not in pages

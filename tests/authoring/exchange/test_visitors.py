"""A visitor plays a pack file with no account, and the site soon forgets it."""

import re
from datetime import timedelta

import pytest
from django.db.models import F

from accounts.models import SitePolicy
from authoring import versions
from authoring.exchange import bounds
from authoring.exchange.clearing import clear_arrivals
from authoring.exchange.models import Arrival
from authoring.library.models import Listing
from games.packs.files import write_pack
from media import store
from tests.authoring.exchange.sending import look_into, send
from tests.games.packs.bad_files import GOOD, claiming
from tests.support.photos import jpeg, pack_with

PLAIN = write_pack(pack_with())


@pytest.fixture(autouse=True)
def _allowed(db, stored_files):
    SitePolicy.objects.create(visitors_open_files=True)


def play(client, page):
    """The address of a game that has begun."""
    key = page.context["published"].key
    return client.post(f"/v/{key}/start/", {"pets": "cat", "level": "easy"}).url


def test_she_plays_and_prints_it_and_a_day_later_nothing_is_left(
    client, admin_client, sample, leftovers
):
    page = look_into(client, sample, "/open/")
    published, room = page.context["published"], play(client, page)
    [photo] = published.content.pictures()
    links = re.findall(r'(?:href|src)="(/[vp]/[^"]+)"', page.text)
    paths = [page.request["PATH_INFO"], room, *links]
    assert {f"/v/{published.key}/print/", f"/v/{published.key}/{photo}"} <= set(links)
    assert {client.get(path).status_code for path in paths} == {200}
    assert "Küche" not in client.get("/").text + admin_client.get("/studio/").text
    assert not Listing.objects.exists()

    Arrival.objects.update(ends_at=F("ends_at") - timedelta(hours=23, minutes=59))
    assert clear_arrivals(None) == 0
    Arrival.objects.update(ends_at=F("ends_at") - timedelta(minutes=1))
    assert clear_arrivals(None) == 1
    assert {client.get(path).status_code for path in paths} == {404}
    assert leftovers() == []


def test_she_can_delete_it_at_once(client, sample, run_jobs, leftovers):
    page = look_into(client, sample, "/open/")
    client.post(page.request["PATH_INFO"], {"cancel": ""})
    assert versions.by_key(page.context["published"].key) is None
    run_jobs()
    assert leftovers() == []


def test_where_the_operator_does_not_allow_it_no_file_is_taken_or_kept(client, leftovers):
    path = send(client, PLAIN, "/open/").url
    SitePolicy.objects.all().delete()
    answers = [client.get("/open/"), client.get(path), send(client, PLAIN, "/open/")]
    assert {answer.status_code for answer in answers} == {404}
    assert (clear_arrivals(None), leftovers()) == (1, [])


def test_an_editor_s_preview_is_not_a_visitor_s(client, editor_client):
    hers, visitors = send(editor_client, PLAIN).url, send(client, PLAIN, "/open/").url
    assert client.get(hers.replace("/studio/import/", "/open/")).status_code == 404
    assert editor_client.get(visitors.replace("/open/", "/studio/import/")).status_code == 404


def test_her_photos_are_cleaned_like_any_upload(client, stored_files):
    telling = jpeg("red", comment=b"12 Lime Street")
    look_into(
        client, write_pack(pack_with(photo=store.name_of(telling)), lambda _: telling), "/open/"
    )
    [kept] = stored_files()
    assert b"Lime" not in kept.read_bytes()


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b'{"game": "pouch", "title": "Corks"}', "at least 2 figures"),
        (claiming({"pack.json": GOOD, "a": ""}, 24, "<I", 30_000_001), "The limit is 30 MB"),
        (claiming({"pack.json": GOOD}, 24, "<I", 3_000_001), "The limit is 3 MB"),
    ],
    ids=["unfinished", "large", "large JSON"],
)
def test_what_she_cannot_play_here_is_refused_in_words(client, leftovers, data, words):
    assert words in send(client, data, "/open/").text
    assert leftovers() == []


def test_one_network_has_ten_tries(client):
    assert [send(client, b"x", "/open/").status_code for _ in range(11)] == [422] * 10 + [429]
    assert send(client, PLAIN, "/open/", REMOTE_ADDR="127.0.0.2").status_code == 302


def test_all_visitors_together_have_only_so_many_jobs_and_packs(
    client, sample, run_jobs, stored_files, monkeypatch
):
    monkeypatch.setattr(bounds, "_VISITS_AT_ONCE", 4)
    assert [send(client, sample, "/open/").status_code for _ in range(4)] == [302] * 3 + [429]
    assert len(stored_files()) == 3
    run_jobs()
    assert send(client, PLAIN, "/open/").status_code == 302
    assert "already holds 4 packs" in send(client, PLAIN, "/open/").text

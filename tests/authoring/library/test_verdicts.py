import re
from html import unescape

import pytest
from django.urls import reverse

from accounts.models import SitePolicy
from authoring import deleting, publishing, versions
from authoring.library import shelving, verdicts, views
from authoring.starters import add_starters, read_starter
from media import store
from play import rooms
from play.models import Room
from tests.support.packs import in_the_library


def listed():
    return [published.content.title for published in in_the_library()]


def decide(client, pack, wish, **more):
    pack.refresh_from_db()
    return client.post(f"/studio/library/{pack.pk}/", {"do": wish, "seen": pack.live.key} | more)


def share_page(client, pack):
    return client.get(f"/studio/{pack.pk}/share/").text


def test_each_version_waits_for_approval(
    approving, list_pack, republish, admin_client, editor_client
):
    pack = list_pack("First")
    first = pack.live
    assert (listed(), versions.live(pack.slug).number) == ([], 1)
    assert "Waiting for approval" in share_page(editor_client, pack)
    assert "Waiting for approval" in editor_client.get("/studio/").text
    assert "Listed in the library" not in editor_client.get("/studio/").text
    assert "First" in admin_client.get("/studio/library/").text
    decide(admin_client, pack, "approve")
    assert (listed(), verdicts.waiting_count()) == (["First"], 0)

    republish(pack, title="Second")
    assert (listed(), verdicts.waiting_count()) == ([], 1)
    assert decide(admin_client, pack, "approve", seen=first.key).status_code == 422
    assert listed() == []
    publishing.make_live(pack, first)
    assert listed() == ["First"]

    decide(admin_client, pack, "approve", trust="on")
    republish(pack, title="Third")
    assert listed() == ["Third"]


def test_paging_one_list_keeps_the_other_and_the_search(
    approving, list_pack, admin_client, monkeypatch
):
    monkeypatch.setattr(views, "_ROWS", 1)
    for pack in [list_pack(f"Pack {number}") for number in range(7)][2:]:
        verdicts.decline(pack.live, "No")

    def links(query):
        text = admin_client.get(f"/studio/library/{query}").text
        return [unescape(link) for link in re.findall(r'href="([^"]*)">\w+ page<', text)]

    assert links("?page=2&q=a%26b") == [
        "?page=1&q=a%26b#waiting",
        "?page=2&q=a%26b&refused=2#refused",
    ]
    assert links("?refused=2") == ["?refused=2&page=2#waiting", "?refused=1#refused"]


def test_a_declined_version_stays_out_and_a_new_one_asks_again(
    approving, list_pack, republish, admin_client, editor_client
):
    pack = list_pack("First")
    assert "give a reason" in decide(admin_client, pack, "decline", reason=" ").text
    decide(admin_client, pack, "decline", reason="No <b>faces</b>")
    assert "No &lt;b&gt;faces" in share_page(editor_client, pack)
    for visibility in ("link", "listed"):
        publishing.set_visibility(pack, visibility)
    assert (listed(), verdicts.waiting_count(), versions.live(pack.slug).number) == ([], 0, 1)
    republish(pack, title="Second")
    assert (listed(), verdicts.waiting_count()) == ([], 1)


def test_switching_approval_on_and_off(list_pack, admin_user):
    shelving.refresh(before := list_pack("Before"))
    SitePolicy.objects.create(pk=1, approve_listings=True)
    shelving.refresh(before)
    list_pack("Waits")
    list_pack("The operator’s", by=admin_user)
    add_starters()
    assert listed()[6:] == ["The operator’s", "Before"]
    SitePolicy.objects.update(approve_listings=False)
    assert (listed()[6:], verdicts.waiting_count()) == (["The operator’s", "Waits", "Before"], 0)


def test_nothing_opens_a_pack_that_is_taken_down(
    list_pack, republish, admin_client, editor_client, editor
):
    photo = store.keep(b"a photo")
    figures = read_starter("pouch").model_dump(mode="json")["figures"]
    pack = list_pack("Toys", figures=[figures[0] | {"photo": photo}, *figures[1:]])
    key, playtest = pack.live.key, publishing.playtest(pack, editor).key
    token = rooms.open_room(versions.live(pack.slug), {})
    page = editor_client.get(f"/p/{pack.slug}/").text
    paths = [f"/v/{key}/{end}" for end in ("", photo, "real/", "cut/", "download")]
    paths += [f"/p/{pack.slug}/", f"/v/{playtest}/", f"/play/{token}/", f"/studio/remix/{key}/"]
    paths += [reverse("printing:page", args=[key])]
    paths += [f"/r/{Room.objects.get().key}/{photo}"]
    assert all(f'href="{path}"' in page for path in (paths[0], paths[4], paths[8], paths[9]))

    def answers():
        return {editor_client.get(path).status_code for path in paths}

    assert answers() == {200}
    decide(admin_client, pack, "take_down", reason="These are somebody else’s photos.")
    republish(pack, title="Toys again")
    for change in (deleting.delete, deleting.restore):
        change(pack)
    assert (answers(), listed(), versions.for_classes_of(editor).chosen) == ({404}, [], None)
    page = unescape(share_page(editor_client, pack))
    assert "somebody else’s photos" in page
    assert "Children see version" not in page
    assert ">Published<" not in page
    assert photo in admin_client.get(f"/studio/library/{pack.pk}/").text

    decide(admin_client, pack, "put_back")
    assert (answers(), listed()) == ({200}, ["Toys again"])


def test_an_operator_finds_an_unlisted_pack_by_its_link(list_pack, admin_client):
    publishing.set_visibility(pack := list_pack("Toys"), "link")
    for link in (f"https://school.example/p/{pack.slug}/?x", f"/v/{pack.live.key}/real/"):
        assert admin_client.get("/studio/library/", {"q": link}).url.endswith(f"/{pack.pk}/")
    assert "No listed pack" in admin_client.get("/studio/library/", {"q": "toys\0"}).text


@pytest.mark.parametrize("wish", ["approve", "put_back"])
def test_an_owner_is_not_her_own_judge(approving, list_pack, editor_client, wish):
    assert decide(editor_client, list_pack("Toys"), wish).status_code == 403
    assert listed() == []

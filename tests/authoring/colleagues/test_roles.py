import re

import pytest
from django.urls import reverse

from authoring.models import Pack
from authoring.pouch.photos.models import PhoneLink
from media import store
from tests.authoring.pouch.photos.pictures import raw_files, upload_form
from tests.authoring.tab import Tab
from tests.authoring.voices.test_recordings import send
from tests.support.photos import jpeg, pack_with

SVG = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1H8V6Z"/></svg>'
LOOKING = ["authoring:playtest", "authoring:print", "authoring:duplicate", "authoring:download"]
EDITING = ["authoring:upload_recording", "authoring:recording_news"]
ROUTES = {
    "pouch": (
        LOOKING,
        [*EDITING, "photos:upload", "photos:news", "photos:put_away", "photos:phone_link"],
    ),
    "town": (
        ["town_files:table_csv", "town_files:table_xlsx", "trials:bots"],
        [
            f"town_files:{name}"
            for name in ("picture_upload", "picture_news", "picture_matches", "table_preview")
        ]
        + ["town_files:questions_preview"],
    ),
}


def opens(tab, route):
    url = reverse(route, args=[tab.pack.pk])
    answer = tab.client.get(url)
    return (tab.client.post(url) if answer.status_code == 405 else answer).status_code != 404


@pytest.mark.parametrize("game", ROUTES)
def test_each_role_opens_its_routes_and_no_more(editor_client, sam_in, game):
    pack = Tab.on_new_pack(editor_client, starter=game).pack
    looking, editing = ROUTES[game]
    for role, allowed in [("viewer", looking), ("editor", looking + editing)]:
        tab = sam_in(pack, role)
        assert [r for r in [*looking, *editing, "authoring:delete"] if opens(tab, r)] == allowed


def test_a_viewer_changes_nothing_and_an_editor_publishes_but_chooses_no_audience(
    pouch_tab, sam_in
):
    viewer, before = sam_in(pouch_tab.pack, "viewer"), list(Pack.objects.values())
    assert viewer.set("author", "", "Sam").status_code == 403
    assert {viewer.do(do).status_code for do in ("add_figure", "undo", "publish")} == {403}
    assert list(Pack.objects.values()) == before
    sam = sam_in(pouch_tab.pack)
    assert sam.do("publish").context["status"] == "published"
    assert sam.do("share", visibility="listed").status_code == 422


def test_an_edit_is_never_taken_under_another_login(pouch_tab, sams_tab, editor):
    form = {"do": "add_figure", "token": "tab-1", "seen": 0}
    post = sams_tab.client.post
    assert post(sams_tab.url, form, headers={"X-Editor": str(editor.pk)}).status_code == 412
    assert post(f"{sams_tab.url}?as={editor.pk}", form).status_code == 412
    assert not pouch_tab.pack.edits.exists()
    uploads = re.findall(r'/upload([^"]*)"', pouch_tab.open("figures").text)
    assert uploads == [f"?as={editor.pk}"] * 2


def test_her_picture_addresses_end_when_she_is_removed(
    editor, editor_client, sam, sam_in, stored_files
):
    draft = pack_with(photo=store.keep(jpeg("red"))).model_dump(mode="json")
    pack = Pack.objects.create(owner=editor, game="pouch", draft=draft)
    tabs = Tab(editor_client, pack), sam_in(pack, "viewer")
    urls = [re.search(r'"(/pictures/[^"]+)"', tab.open("figures").text)[1] for tab in tabs]

    def answers():
        return [tab.client.get(url).status_code for tab, url in zip(tabs, urls, strict=True)]

    assert answers() == [200, 200]
    tabs[0].do("remove_colleague", colleague=sam.pk)
    assert answers() == [200, 404]


@pytest.mark.parametrize("do", ["remove_colleague", "set_role"])
def test_her_phone_link_and_queued_jobs_end_with_her_role(
    pouch_tab, sams_tab, sam, client, run_jobs, stored_files, do
):
    pack, before = pouch_tab.pack, pouch_tab.draft
    for tab in (pouch_tab, sams_tab):
        tab.client.post(reverse("photos:phone_link", args=[pack.pk]), {"on": "yes"})
    robins, sams = PhoneLink.objects.order_by("id").values_list("token", flat=True)
    assert robins not in sams_tab.open("figures").text
    upload = reverse("photos:phone_upload", args=[sams])
    assert client.post(upload, upload_form(SVG, "wedge.svg")).status_code == 200
    assert send(sams_tab, "figures/fish/name", "fish")[1].json() == {"state": "working"}

    pouch_tab.do(do, colleague=sam.pk, role="viewer")
    run_jobs()
    assert (pouch_tab.draft, raw_files()) == (before, set())
    assert client.post(upload, upload_form(SVG, "wedge.svg")).status_code == 404
    client.post(reverse("photos:phone_upload", args=[robins]), upload_form(SVG, "wedge.svg"))
    run_jobs()
    assert pouch_tab.draft["figures"][-1]["name"] == "wedge"


def test_a_viewer_goes_from_the_draft_straight_into_her_own_copy(pouch_tab, sam_in):
    sam, url = sam_in(pouch_tab.pack, "viewer").client, f"/studio/{pouch_tab.pack.pk}/"
    page = sam.get(url, follow=True).text
    assert re.search(f'action="{url}duplicate">.*<button class="button" name="open">', page)
    answer = sam.post(f"{url}duplicate", {"open": ""})
    copy = Pack.objects.get(draft__title__startswith="Copy of")
    assert answer.url == reverse("authoring:pack", args=[copy.pk])

import pytest
from django.utils import timezone

from authoring import publishing, versions
from authoring.colleagues.models import Colleague
from authoring.library.models import Verdict
from authoring.models import Pack, Version
from authoring.unused_files import named_files
from tests.authoring.tab import Tab, notice

MARKUP = '<i x="{{ 7 }}">%(a)s'
BACKDROP = {"picture": "a" * 64 + ".jpg", "left": 0.0, "top": 0.0, "width": 9.0, "height": 9.0}


@pytest.fixture
def tab(pouch_tab):
    """Version 1 has a fish, and version 2, which is live, a cod."""
    pouch_tab.do("publish")
    pouch_tab.set("figures/fish/name", "fish", "cod")
    pouch_tab.publish(note="For Friday")
    pouch_tab.pack.refresh_from_db()
    return pouch_tab


def live_name(tab):
    return versions.live(tab.pack.slug).content.figure["fish"].name


def colleague(tab, client, editor, role):
    Colleague.objects.create(pack=tab.pack, editor=editor, role=role)
    return Tab(client, tab.pack)


def test_a_later_publish_first_shows_what_has_changed(tab):
    tab.set("figures/fish/name", "cod", "eel")
    page = tab.do("publish").text
    assert "Changes since version 2" in page
    assert '<bdi class="was">cod</bdi> → <bdi>eel</bdi>' in page
    assert live_name(tab) == "cod"
    assert "It’s published!" in tab.publish().text
    assert live_name(tab) == "eel"


def test_she_publishes_no_change_that_she_was_not_shown(tab):
    tab.set("figures/fish/name", "cod", "eel")
    Tab(tab.client, tab.pack).set("author", "", "Sam")
    response = tab.publish(note="Eels")
    assert "changed elsewhere" in notice(response)
    assert ("Sam" in response.text, 'value="Eels"' in response.text) == (True, True)
    assert live_name(tab) == "cod"
    assert tab.publish(note="Eels").context["pack"].live.note == "Eels"


def test_the_history_has_each_version_with_its_note_and_changes(tab, editor):
    page = tab.open("share", tab="versions").text
    second, first = page.split('data-key="version-')[1:]
    for words in ("Version 2", ">Live<", "For Friday", "Renamed: fish → cod", str(editor)):
        assert words in second
    assert ("The first version" in first, ">Live<" in first) == (True, False)


def test_the_last_on_a_page_is_compared_with_the_first_on_the_next(tab):
    for number in range(3, 11):
        tab.pack.versions.create(number=number, content=tab.draft | {"author": f"Kim {number}"})
    newer, older = (tab.open("share", tab="versions", page=page).text for page in (1, 2))
    assert (newer.count('data-key="version-'), older.count('data-key="version-')) == (8, 2)
    assert "Made by: left blank → Kim 3" in newer
    assert ("The first version" in newer, "The first version" in older) == (False, True)


def test_a_note_can_be_changed_and_stays_text(tab):
    content = Version.objects.get(number=1).content
    tab.do("annotate", number=1, note=f"{MARKUP}\0")
    tab.set("figures/fish/name", "cod", MARKUP)
    pages = [tab.do("publish").text, tab.publish().text, tab.open("share", tab="versions").text]
    assert not any("<i x" in page for page in pages)
    assert "&lt;i x=&quot;{{ 7 }}&quot;&gt;%(a)s" in pages[2]
    first = Version.objects.get(number=1)
    assert (first.note, first.content) == (MARKUP, content)
    assert notice(tab.do("annotate", number=1, note="x" * 501)).endswith("up to 500 letters.")


@pytest.mark.parametrize("number", ["7", "", "²", "9" * 30])
def test_a_version_that_is_not_there_is_refused(tab, number):
    assert notice(tab.do("show_version", number=number)) == "This pack has no such version."


def test_children_can_be_shown_an_older_version_while_the_draft_stays(tab):
    assert tab.do("show_version", number=1).context["status"] == "changed"
    assert (live_name(tab), tab.draft["figures"][0]["name"]) == ("fish", "cod")
    page = tab.do("publish").text
    assert ("Changes since version 1" in page, 'value="For Friday"' in page) == (True, True)
    assert tab.publish().context["pack"].live.number == 2


def test_an_older_version_becomes_the_draft_by_an_edit_that_can_be_undone(tab):
    tab.do("duplicate_figure", figure="fish")
    today = tab.draft
    assert tab.do("continue_from_version", number=1).context["answer"].offer == "undo"
    assert (tab.draft, live_name(tab)) == (Version.objects.get(number=1).content, "cod")
    tab.do("undo")
    assert tab.draft == today


def test_going_back_brings_the_backdrop_of_a_card_that_was_deleted(pouch_tab):
    draft = pouch_tab.draft
    draft["figures"][0]["backdrop"] = BACKDROP
    Pack.objects.update(draft=draft)
    pouch_tab.do("publish")
    assert BACKDROP["picture"] not in str(Version.objects.get().content)
    pouch_tab.do("delete_figure", figure="fish")
    pouch_tab.pack.edits.all().delete()
    assert BACKDROP["picture"] in set(named_files())
    pouch_tab.do("continue_from_version", number=1)
    assert pouch_tab.draft == draft


def test_games_and_printed_codes_outlast_publishing_and_going_back(tab, client):
    keys = list(tab.pack.versions.values_list("key", flat=True))
    rooms = [client.post(f"/v/{key}/start/").url for key in keys]
    codes = [f"/v/{key}/real/" for key in keys]
    tab.set("figures/fish/name", "cod", "eel")
    for step in (tab.publish, lambda: tab.do("show_version", number=1)):
        step()
        assert [client.get(path).status_code for path in rooms + codes] == [200] * 4


def test_unpublishing_closes_link_and_codes_until_she_publishes_again(tab, client):
    key = tab.pack.live.key
    room, printed = client.post(f"/v/{key}/start/").url, [f"/p/{tab.pack.slug}/", f"/v/{key}/real/"]
    assert "It’s unpublished" in tab.do("unpublish").text
    assert [client.get(path).status_code for path in (*printed, room)] == [404, 404, 200]
    assert ">Unpublished<" in tab.client.get("/studio/").text
    tab.do("publish")
    assert [client.get(path).status_code for path in printed] == [200, 200]
    assert tab.pack.versions.count() == 2


def test_publishing_again_starts_from_what_children_saw_last(tab):
    for action in ("show_version", "continue_from_version", "unpublish"):
        tab.do(action, number=1)
    assert tab.do("publish").context["pack"].live.number == 1


def test_a_pack_that_was_taken_down_offers_no_way_out(tab):
    Verdict.objects.create(pack=tab.pack, taken_down_at=timezone.now())
    home = f"/studio/{tab.pack.pk}/"
    page = tab.open("share").text
    assert ("pack-link" in page, "It’s published!" in page) == (False, False)
    for way in ("playtest", "print"):
        assert tab.client.post(f"{home}{way}/1").url == f"{home}share/"
    page = tab.client.post(f"{home}duplicate", follow=True).text
    assert (">Taken down<" in page, Pack.objects.count()) == (True, 1)


@pytest.mark.parametrize("visibility", ["link", "private"])
def test_any_version_can_be_played_and_printed(tab, client, visibility):
    publishing.set_visibility(tab.pack, visibility)
    home = f"/studio/{tab.pack.pk}/"
    for way in ("playtest", "print", "playtest"):
        response = tab.client.post(f"{home}{way}/1")
        opened = versions.by_key(response.url.split("/")[2])
        assert opened.content.figure["fish"].name == "fish"
        assert opened.is_playtest == (way == "playtest" or visibility == "private")
    assert tab.pack.versions.filter(number=None).count() == 1
    assert tab.client.get(home).url == f"{home}share/?tab=versions"


def test_an_editor_publishes_but_leaves_audience_and_licence_to_the_owner(
    tab, admin_client, admin_user
):
    Pack.objects.update(draft=tab.draft | {"licence": "CC-BY-4.0"})
    other = colleague(tab, admin_client, admin_user, "editor")
    assert other.publish().context["pack"].live.made_by == admin_user
    assert 'data-do="unpublish"' not in other.open("share").text
    refused = [other.do("unpublish"), other.do("share", visibility="listed")]
    assert [r.status_code for r in [*refused, other.do("show_version", number=1)]] == [422] * 3
    other.do("continue_from_version", number=1)
    assert (other.draft["licence"], other.draft["figures"][0]["name"]) == ("CC-BY-4.0", "fish")
    assert (other.pack.live.number, other.pack.visibility) == (3, "link")


def test_a_viewer_sees_the_history_and_no_way_to_change_it(tab, admin_client, admin_user):
    viewer = colleague(tab, admin_client, admin_user, "viewer")
    page = viewer.open("share", tab="versions").text
    assert "For Friday" in page
    assert not any(f'data-do="{name}' in page for name in ("annotate", "show_", "continue_"))
    viewer.do("show_version", number=1)
    assert live_name(tab) == "cod"


def test_she_is_told_that_going_back_changes_the_licence(tab):
    assert "another licence" not in tab.open("share", tab="versions").text
    Pack.objects.update(draft=tab.draft | {"licence": "CC-BY-4.0"})
    tab.publish()
    page = tab.open("share", tab="versions").text
    assert page.count("holds again: All rights reserved.") == 2
    assert page.count("minutes ago") + page.count("minute ago") == 3

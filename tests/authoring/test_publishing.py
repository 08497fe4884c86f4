import re

import pytest
from django.urls import reverse

from authoring import versions
from authoring.models import Version
from tests.authoring.tab import Tab, notice


def test_the_status_follows_the_draft(pouch_tab):
    assert pouch_tab.open("about").context["status"] == "draft"
    assert pouch_tab.do("publish").context["status"] == "published"
    assert pouch_tab.set("author", "", "Robin").context["status"] == "changed"
    assert pouch_tab.do("undo").context["status"] == "published"


def test_publishing_with_no_change_makes_no_version(pouch_tab):
    pouch_tab.do("publish")
    assert notice(pouch_tab.do("publish")) == "Nothing has changed since you last published."
    assert Version.objects.count() == 1


def test_a_new_version_keeps_the_address_and_leaves_the_old_one_alone(pouch_tab):
    title = pouch_tab.draft["title"]
    first = pouch_tab.do("publish").context["pack"]
    pouch_tab.set("title", title, "Corks")
    pouch_tab.publish()
    live = versions.live(first.slug)
    assert (live.number, live.content.title) == (2, "Corks")
    assert versions.by_id(first.live_id).content.title == title
    with pytest.raises(TypeError):
        first.live.save()


@pytest.mark.parametrize(
    ("title", "start"),
    [
        ("Écoles d’été", "ecoles-dete"),
        ("手さぐり", "pouch"),
        ("🎈/?", "pouch"),
        ("x" * 80, "x" * 32),
    ],
)
def test_any_title_gets_an_address_that_nobody_can_guess(editor_client, client, title, start):
    slugs = set()
    for _ in range(2):
        tab = Tab.on_new_pack(editor_client, starter="pouch")
        tab.set("title", tab.draft["title"], title)
        slugs.add(tab.do("publish").context["pack"].slug)
    assert len(slugs) == 2
    for slug in slugs:
        assert re.fullmatch(rf"{start}-[a-z0-9]{{12}}", slug)
        assert client.get(f"/p/{slug}/").status_code == 200


def test_errors_block_publishing_and_playtest_and_the_page_says_which(pouch_tab):
    pouch_tab.set("figures/fish/name", "fish", "")
    page = pouch_tab.do("publish").text
    assert "One thing to mend first" in page
    assert "Card 1 has no name." in page
    tried = pouch_tab.client.post(f"/studio/{pouch_tab.pack.pk}/playtest", follow=True)
    assert "Then you can playtest." in tried.text
    assert not Version.objects.exists()


def test_a_warning_does_not_block(pouch_tab):
    pouch_tab.do("duplicate_figure", figure="fish")
    response = pouch_tab.do("publish")
    assert response.context["findings"]
    assert response.context["status"] == "published"


def test_a_playtest_is_one_click_and_publishes_nothing(pouch_tab):
    for _ in range(2):
        response = pouch_tab.client.post(f"/studio/{pouch_tab.pack.pk}/playtest")
    version = Version.objects.get()
    assert (response.status_code, response.url) == (307, reverse("play:start", args=[version.key]))
    assert pouch_tab.open("about").context["status"] == "draft"
    playtest = versions.by_key(version.key)
    assert (playtest.is_playtest, playtest.studio_path) == (True, f"/studio/{pouch_tab.pack.pk}/")


def test_the_way_back_from_a_playtest_leads_to_the_page_that_she_left(pouch_tab):
    home = f"/studio/{pouch_tab.pack.pk}/"
    client = pouch_tab.client
    client.post(f"{home}playtest", headers={"Referer": f"http://testserver{home}about/?open=x"})
    assert client.get(home).url == f"{home}about/?open=x"
    assert client.get(home).url == f"{home}figures/"


def test_new_packs_get_titles_that_tell_them_apart(editor_client):
    titles = [Tab.on_new_pack(editor_client, starter="town").draft["title"] for _ in range(3)]
    assert titles[1:] == [f"{titles[0]} 2", f"{titles[0]} 3"]

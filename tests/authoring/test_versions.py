import pytest
from django.utils import translation

from authoring import versions
from authoring.models import Pack
from authoring.starters import STARTERS, add_starters
from tests.support.packs import in_the_library


@pytest.mark.parametrize(
    ("visibility", "deleted", "opens", "is_listed"),
    [
        ("listed", False, True, True),
        ("link", False, True, False),
        ("private", False, False, False),
        ("listed", True, False, False),
    ],
)
def test_who_may_open_a_pack(pouch_tab, visibility, deleted, opens, is_listed):
    pack = pouch_tab.do("publish").context["pack"]
    pouch_tab.do("share", visibility=visibility)
    if deleted:
        pouch_tab.client.post(f"/studio/{pack.pk}/delete")
    running = versions.by_id(pack.live_id)
    assert (running.number, running.studio_path) == (1, "")
    assert versions.live(pack.slug) == versions.by_key(running.key) == (running if opens else None)
    assert in_the_library() == ([running] if is_listed else [])


@pytest.mark.parametrize("text", ["", "nothing", "\x00", "é"])
def test_a_draft_has_no_address(pouch_tab, text):
    pouch_tab.do("share", visibility="listed")
    assert (versions.live(text), versions.by_key(text), in_the_library()) == (None, None, [])


def test_content_is_parsed_once(db, django_assert_num_queries):
    add_starters()
    first = in_the_library()[0]
    with django_assert_num_queries(1):
        assert versions.by_id(first.id).content is first.content


def test_starters_are_added_once_and_one_taken_down_stays_down(db):
    add_starters()
    assert [pack.game for pack in in_the_library()] == ["pouch", *["town"] * 5]
    Pack.objects.filter(game="town").update(visibility="private")
    add_starters()
    assert [pack.game for pack in in_the_library()] == ["pouch"]
    assert list(Pack.objects.values_list("owner", flat=True)) == [None] * len(STARTERS)


@pytest.mark.parametrize(("reader", "spoken"), [("en-gb", "en"), ("de", "de")])
def test_the_library_has_the_starters_in_the_reader_s_language(db, reader, spoken):
    add_starters()
    with translation.override(reader):
        listed = in_the_library()
    assert [pack.content.language[:2] for pack in listed[:2]] == [spoken] * 2
    assert len(listed) == len(STARTERS) // 2

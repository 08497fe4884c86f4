import re

from django.template.loader import render_to_string

from authoring import publishing, versions
from authoring.colleagues.models import Colleague
from authoring.starters import read_starter, starters_in
from tests.authoring.tab import notice


def test_the_youngest_is_never_the_older(pouch_tab):
    for end, age, ages in [("from", 10, (10, 10)), ("to", 12, (10, 12)), ("to", 3, (3, 3))]:
        pouch_tab.do("set_age", end=end, age=age)
        assert (pouch_tab.draft["age_from"], pouch_tab.draft["age_to"]) == ages
    assert notice(pouch_tab.do("set_age", end="to", age="99")) == "Choose an age from 2 to 18."


def test_a_pack_s_page_has_its_facts_and_what_its_licence_allows(client, list_pack):
    pack = list_pack("Toys", age_from=5, age_to=7, subjects=["maths"], licence="CC-BY-ND-4.0")
    page = client.get(f"/p/{pack.slug}/")
    facts = dict(page.context["facts"])
    assert re.fullmatch(r"About \d+ minutes?", facts.pop("One game"))
    assert facts == {"Age": "5 to 7 years", "Language": "English", "Subject": "Maths"}
    assert (">Download<" in page.text, ">Remix<" in page.text) == (True, False)
    assert ">Download<" not in client.get(f"/p/{list_pack('Mine', licence='').slug}/").text


def test_the_starters_covers_differ_in_their_colours():
    def colours(content):
        cover = render_to_string(f"media/{content.game}/_cover.html", {"content": content})
        return tuple(re.findall(r'fill="(#\w+)"', cover)[:3])

    starters = starters_in("en-gb")
    assert len({colours(read_starter(name)) for name in starters}) == len(starters)


def test_a_class_is_offered_what_is_shared_with_its_teacher(list_pack, editor, admin_user):
    pack = list_pack("123", by=admin_user)
    publishing.set_visibility(pack, "private")
    assert versions.for_classes_of(editor, pack.slug).chosen is None
    Colleague.objects.create(pack=pack, editor=editor, role="viewer")
    offers = versions.for_classes_of(editor, pack.slug)
    assert (offers.own, offers.shared) == ([], [versions.Offer(pack.slug, "123")])
    assert offers.chosen.slug == pack.slug

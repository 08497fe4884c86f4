import io
import re

import pytest

from authoring.models import Pack
from authoring.registry import STUDIOS
from authoring.shared_parts import parts_of
from tests.authoring.exchange.sending import bring_in
from tests.authoring.tab import Tab
from tests.games.packs.bad_files import BAD_FILES
from tests.support.packs import read_content

MARKUP = '<i x="{{ 7 }}">%(a)s'


def titles(client):
    return [str(card["pack"]) for card in client.get("/studio/").context["cards"]]


@pytest.mark.on_one("It is about escaping.")
@pytest.mark.parametrize("game", STUDIOS)
@pytest.mark.parametrize("start", ["starter", "game"])
def test_every_part_of_a_new_pack_opens_and_keeps_text_as_text(editor_client, game, start):
    tab = Tab.on_new_pack(editor_client, **{start: game})
    for field in ("title", "description", "author"):
        tab.set(field, tab.draft[field], MARKUP)
    for page in [editor_client.get("/studio/"), *map(tab.open, parts_of(game))]:
        assert "&lt;i x=&quot;{{ 7 }}&quot;&gt;%(a)s" in page.text
        assert "<i x" not in page.text


def test_a_copy_of_a_starter_is_not_credited_to_its_makers(pouch_tab):
    assert (pouch_tab.draft["title"], pouch_tab.draft["author"]) == ("My Toys in Pouches", "")


@pytest.mark.on_one("It is about words.")
@pytest.mark.parametrize(
    ("language", "start", "title"),
    [
        ("en", {"starter": "hundred"}, "My hundred chart"),
        ("de", {"starter": "mystery-de"}, "Mein Kuchenkrimi"),
        ("de", {"game": "pouch"}, "Meine Säckchensuche"),
    ],
)
def test_a_new_packs_title_is_good_grammar(editor_client, language, start, title):
    editor_client.post("/studio/new/", start, headers={"Accept-Language": language})
    assert str(Pack.objects.get()) == title


def test_a_duplicate_is_a_draft_of_its_own(pouch_tab):
    pouch_tab.set("title", pouch_tab.draft["title"], "x" * 80)
    pouch_tab.do("publish")
    pouch_tab.client.post(f"/studio/{pouch_tab.pack.pk}/duplicate")
    copy = Pack.objects.exclude(pk=pouch_tab.pack.pk).get()
    assert (copy.live, copy.slug, str(copy)) == (None, "", "Copy of " + "x" * 72)
    assert copy.draft["figures"] == pouch_tab.draft["figures"]


def test_a_deleted_pack_can_be_brought_back(pouch_tab):
    client, home = pouch_tab.client, f"/studio/{pouch_tab.pack.pk}/"
    assert "Bring it back" in client.post(f"{home}delete", follow=True).text
    assert (titles(client), pouch_tab.do("add_figure").status_code) == ([], 404)
    assert f"{home}restore" in client.get("/studio/").text
    client.post(f"{home}restore")
    assert titles(client) == [str(pouch_tab.pack)]


def test_only_operators_get_a_link_to_the_admin(editor_client, admin_client):
    assert ">Run this site<" in admin_client.get("/studio/").text
    assert ">Run this site<" not in editor_client.get("/studio/").text


def test_a_download_can_be_imported_by_a_colleague(pouch_tab, admin_client):
    pouch_tab.set("title", pouch_tab.draft["title"], '手さぐり/"\n')
    response = pouch_tab.client.get(f"/studio/{pouch_tab.pack.pk}/download")
    assert response["Content-Disposition"].endswith("%E3%82%8A.pouchtown")
    written = response.getvalue()
    assert read_content(io.BytesIO(written)).model_dump(mode="json") == pouch_tab.draft
    home = bring_in(admin_client, written).url
    assert admin_client.get(f"{home}download").getvalue() == written


def test_each_bad_file_gets_a_sentence_of_its_own_and_leaves_nothing(editor_client):
    sentences = {
        code: bring_in(editor_client, make()).context["cause"] for code, make in BAD_FILES.items()
    }
    assert len(set(sentences.values())) == len(BAD_FILES)
    assert sentences["bad_field"] == "The field “toys/ball/name” must be text."
    assert sentences["bad_json"] == "pack.json is not valid JSON, at line 3, column 3."
    assert not Pack.objects.exists()


def test_each_starter_is_offered_under_its_own_name_and_each_game_starts_empty_once(editor_client):
    page = editor_client.get("/studio/").text
    for title in ("Lost Pets", "Lost Pets in Number Town", "Lost Pets in France"):
        assert page.count(f"<h3>{title}</h3>") == 1
    assert page.count('name="game"') == len(STUDIOS)
    assert 'primary" name="game" value="pouch">Use my things<' in page


@pytest.mark.on_one("It is about a template.")
@pytest.mark.parametrize("start", [{"game": "pouch"}, {"variant": "riddle"}])
def test_an_empty_pack_invites_her_and_marks_only_what_she_has_broken(editor_client, start):
    tab = Tab.on_new_pack(editor_client, **start)
    page = editor_client.get(tab.url).text
    assert "To begin with" in page
    assert not re.search("to mend first|alert-dot|problem error", page)
    assert "Put something in your pack first" in tab.do("publish").text
    assert "1 to mend first" in tab.set("title", tab.draft["title"], "").text

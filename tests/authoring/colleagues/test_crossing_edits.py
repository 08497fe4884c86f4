import json

import pytest
from django.urls import reverse

from tests.authoring.tab import Tab, notice

FISH = "figures/fish/name"
SQUARE = json.dumps([[[0, 0], [40, 0], [40, 40], [0, 40]]])
TRIANGLE = json.dumps([[[0, 0], [40, 0], [20, 30]]])


def clash_in(response):
    assert response.status_code == 409
    return response.context["answer"].clash


def keep(tab, clash, way):
    tab.form |= clash.ways[way]
    assert tab.send_again().status_code == 200


def figures(tab):
    return {figure["id"]: figure for figure in tab.draft["figures"]}


def test_a_clash_says_whose_the_other_value_is_and_undo_brings_that_back(pouch_tab, sams_tab):
    sams_tab.set(FISH, "fish", "cod")
    clash = clash_in(pouch_tab.set(FISH, "fish", "eel"))
    assert (clash.who, clash.theirs, clash.mine) == ("sam", "cod", "eel")
    keep(pouch_tab, clash, "mine")
    assert figures(pouch_tab)["fish"]["name"] == "eel"
    pouch_tab.do("undo")
    assert figures(pouch_tab)["fish"]["name"] == "cod"


def test_two_outlines_are_both_shown_and_can_both_be_kept(pouch_tab, sams_tab):
    sams_tab.do("set_points", figure="fish", rings=SQUARE)
    clash = clash_in(pouch_tab.do("set_points", figure="fish", rings=TRIANGLE))
    assert [len(outline.outer) for outline in clash.outlines] == [4, 3]
    keep(pouch_tab, clash, "both")
    kept = [(f["name"], len(f["outline"]["outer"])) for f in pouch_tab.draft["figures"][:2]]
    assert kept == [("fish", 4), ("fish", 3)]


def test_marks_that_waited_behind_a_clash_do_not_ask_again(pouch_tab, sams_tab):
    sams_tab.do("set_points", figure="fish", rings=SQUARE)
    keep(pouch_tab, clash_in(pouch_tab.do("set_points", figure="fish", rings=TRIANGLE)), "mine")
    assert pouch_tab.do("set_points", figure="fish", rings=SQUARE, seen=0).status_code == 200


def test_an_edit_of_what_was_deleted_can_bring_it_back(pouch_tab, sams_tab):
    before = pouch_tab.draft
    sams_tab.set(FISH, "fish", "cod")
    sams_tab.do("delete_figure", figure="fish")
    clash = clash_in(pouch_tab.set(FISH, "fish", "eel", label="Name"))
    assert (clash.who, clash.theirs, clash.mine) == ("sam", "Delete “cod”", "Set Name to “eel”")
    keep(pouch_tab, clash, "mine")
    before["figures"][0]["name"] = "eel"
    assert pouch_tab.draft == before


def test_a_house_comes_back_with_its_paths(town_tab, sam_in):
    before = town_tab.draft
    house = before["houses"][2]
    sam_in(town_tab.pack).do("delete_house", house=house["id"])
    assert town_tab.draft["paths"] != before["paths"]
    place = f"houses/{house['id']}/name"
    keep(town_tab, clash_in(town_tab.set(place, house["name"], "Mill")), "mine")
    house["name"] = "Mill"
    assert town_tab.draft == before


def test_two_values_of_a_cell_are_both_shown(town_tab, sam_in):
    place = f"children/{town_tab.draft['children'][0]['id']}/name"
    sam_in(town_tab.pack).do("set_cell", place=place, text="Ida")
    assert clash_in(town_tab.do("set_cell", place=place, text="Ola")).values == ["Ida", "Ola"]


def test_deleting_what_is_deleted_is_no_clash(pouch_tab, sams_tab):
    sams_tab.do("delete_figure", figure="fish")
    assert "deleted meanwhile" in notice(pouch_tab.do("delete_figure", figure="fish"))


def test_undo_takes_back_all_her_typing_and_none_of_her_colleagues(pouch_tab, sams_tab):
    pouch_tab.set(FISH, "fish", "c", typing="yes")
    sams_tab.set("author", "", "S", typing="yes")
    pouch_tab.set(FISH, "c", "cod", typing="yes")
    sams_tab.set("author", "S", "Sam", typing="yes")
    pouch_tab.do("undo")
    assert (figures(pouch_tab)["fish"]["name"], pouch_tab.draft["author"]) == ("fish", "Sam")
    assert notice(pouch_tab.do("undo")) == "There is nothing to undo."
    sams_tab.set("language", "en", "fr")
    pouch_tab.do("redo")
    assert figures(pouch_tab)["fish"]["name"] == "cod"


@pytest.mark.parametrize(
    "change",
    [
        lambda tab: tab.set(FISH, "cod", "eel"),
        lambda tab: tab.do("delete_figure", figure="fish", seen=2),
    ],
    ids=["changed", "deleted"],
)
def test_a_step_that_a_colleague_has_worked_on_stays_and_undo_goes_on(pouch_tab, sams_tab, change):
    pouch_tab.set("author", "", "Robin")
    pouch_tab.set(FISH, "fish", "cod")
    change(sams_tab)
    theirs = pouch_tab.draft
    assert "A colleague has worked on this since" in notice(pouch_tab.do("undo"))
    pouch_tab.send_again()
    assert pouch_tab.draft == theirs
    pouch_tab.do("undo")
    assert pouch_tab.draft == theirs | {"author": ""}


def test_undo_leaves_a_child_whom_a_colleague_has_made_the_host(town_tab, sam_in):
    town_tab.do("add_child")
    child = town_tab.draft["children"][-1]["id"]
    sam_in(town_tab.pack).do("set_host", child=child)
    assert town_tab.do("undo").status_code == 422
    assert town_tab.draft["children"][-1]["id"] == town_tab.draft["host"] == child


def test_the_news_tells_who_is_here_and_when_the_page_is_behind(pouch_tab, sams_tab):
    url = reverse("colleagues:news", args=[pouch_tab.pack.pk])
    shown = pouch_tab.open("figures").context["stamp"]
    sams_tab.client.get(url, {"part": "about"})
    news = pouch_tab.client.get(url, {"part": "figures"})
    assert (news.context["stamp"], "sam is in About" in news.text) == (shown, True)
    assert "robin is in" not in news.text
    sams_tab.set("author", "", "Sam")
    assert pouch_tab.client.get(url).context["stamp"] != shown


@pytest.mark.parametrize("is_her_own_tab", [False, True])
def test_undo_brings_back_the_side_that_she_gave_up(pouch_tab, sams_tab, is_her_own_tab):
    other = Tab(pouch_tab.client, pouch_tab.pack) if is_her_own_tab else sams_tab
    other.set("author", "", "M", typing="yes")
    clash = clash_in(pouch_tab.set("author", "", "Otters", typing="yes"))
    other.set("author", "M", "Mrs Smith", typing="yes")
    keep(pouch_tab, clash, "theirs")
    pouch_tab.send_again()
    assert pouch_tab.draft["author"] == "Mrs Smith"
    for way, author in [("undo", "Otters"), ("redo", "Mrs Smith")]:
        pouch_tab.travel(way)
        assert pouch_tab.draft["author"] == author


def test_undo_brings_back_an_outline_or_a_deleted_card_that_she_gave_up(pouch_tab, sams_tab):
    sams_tab.do("set_points", figure="fish", rings=SQUARE)
    keep(pouch_tab, clash_in(pouch_tab.do("set_points", figure="fish", rings=TRIANGLE)), "theirs")
    pouch_tab.travel("undo")
    assert len(figures(pouch_tab)["fish"]["outline"]["outer"]) == 3
    sams_tab.do("delete_figure", figure="fish", seen=pouch_tab.seen)
    keep(pouch_tab, clash_in(pouch_tab.set(FISH, "fish", "eel")), "theirs")
    assert "fish" not in figures(pouch_tab)
    pouch_tab.travel("undo")
    assert figures(pouch_tab)["fish"]["name"] == "eel"


def test_a_side_that_was_given_up_is_no_clash_for_the_colleague(pouch_tab, sams_tab):
    sams_tab.do("set_points", figure="fish", rings=SQUARE)
    keep(pouch_tab, clash_in(pouch_tab.do("set_points", figure="fish", rings=TRIANGLE)), "theirs")
    assert sams_tab.do("set_points", figure="fish", rings=TRIANGLE).status_code == 200

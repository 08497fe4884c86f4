import pytest

from tests.authoring.tab import Tab


@pytest.fixture
def other_tab(pouch_tab):
    return Tab(pouch_tab.client, pouch_tab.pack)


def test_changes_to_different_things_are_both_kept(pouch_tab, other_tab):
    pouch_tab.set("figures/fish/name", "fish", "cod")
    other_tab.do("wipe", figure="fish")
    fish = pouch_tab.draft["figures"][0]
    assert (fish["id"], fish["name"], fish["outline"]) == ("fish", "cod", None)


def test_a_field_that_another_tab_changed_shows_both_values(pouch_tab, other_tab):
    pouch_tab.set("author", "", "Robin")
    response = other_tab.set("author", "", "Sam")
    clash = response.context["answer"].clash
    assert (response.status_code, clash.theirs, clash.mine) == (409, "Robin", "Sam")
    assert pouch_tab.draft["author"] == "Robin"


def test_the_same_value_from_both_tabs_is_no_clash(pouch_tab, other_tab):
    pouch_tab.set("author", "", "Robin")
    assert other_tab.set("author", "", "Robin").status_code == 200


def test_deleting_what_another_tab_just_changed_asks_first(pouch_tab, other_tab):
    pouch_tab.set("figures/fish/name", "fish", "cod", label="Name")
    clash = other_tab.do("delete_figure", figure="fish").context["answer"].clash
    assert (clash.theirs, clash.mine) == ("Set Name to “cod”", "Delete “cod”")
    assert len(pouch_tab.draft["figures"]) == 10
    other_tab.do("delete_figure", figure="fish", seen=1)
    assert len(pouch_tab.draft["figures"]) == 9


def test_a_tab_never_clashes_with_its_own_unanswered_edits(pouch_tab):
    pouch_tab.set("figures/fish/name", "fish", "cod")
    assert pouch_tab.do("delete_figure", figure="fish", seen=0).status_code == 200


def test_undo_brings_back_the_other_tabs_value_that_she_typed_over(pouch_tab, other_tab):
    pouch_tab.set("author", "", "Robin", typing="yes")
    other_tab.set("author", "Robin", "Sam", typing="yes")
    other_tab.do("undo")
    assert pouch_tab.draft["author"] == "Robin"

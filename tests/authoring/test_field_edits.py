import pytest

from tests.authoring.tab import notice

MINUTES = "rules/minutes_a_turn"


@pytest.mark.parametrize(
    ("place", "old", "new", "sentence"),
    [
        ("author", "", "x" * 81, "It is too long. The limit is 80 characters."),
        (MINUTES, 20, 4, "It must be 5 or more."),
        (MINUTES, 20, 7.5, "It must be a whole number."),
        (MINUTES, 20, None, "It can’t be left empty."),
        ("children/ada/id", "ada", "eve", "It can’t be changed."),
        (
            "children/zed/name",
            "Zed",
            "Zeb",
            "That was deleted meanwhile, so “Zeb” was not saved as It.",
        ),
        (MINUTES, 20, float("nan"), "That value couldn’t be read. Please type it again."),
    ],
)
def test_a_refusal_names_the_field_and_the_cause(town_tab, place, old, new, sentence):
    before = town_tab.draft
    response = town_tab.set(place, old, new, label="It")
    assert (response.status_code, notice(response)) == (422, sentence)
    assert town_tab.draft == before


def test_a_pin_can_be_set_and_dealt_again(town_tab):
    town_tab.set("owner", None, "ada", label="Owner")
    assert town_tab.draft["owner"] == "ada"
    town_tab.set("owner", "ada", None, label="Owner")
    assert town_tab.draft["owner"] is None
    town_tab.do("undo")
    assert notice(town_tab.do("undo")) == "Undone: Set Owner to “Ada”"


def test_emptying_a_trait_removes_its_entry(town_tab):
    town_tab.set("children/ada/traits/glasses", True, None)
    assert "glasses" not in town_tab.draft["children"][0]["traits"]


def test_half_an_emoji_is_dropped(town_tab):
    town_tab.set("author", "", "Robin \ud83d")
    assert town_tab.draft["author"] == "Robin "


@pytest.mark.parametrize(
    "fields", [{"do": "juggle"}, {"do": "set"}, {"do": "wipe"}, {"token": ""}, {"seen": "x"}]
)
def test_a_request_that_no_page_sends_is_a_bad_request(pouch_tab, fields):
    assert pouch_tab.do("add_figure", **fields).status_code == 400

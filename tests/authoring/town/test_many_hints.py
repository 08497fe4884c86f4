"""Switching hints together, and typing them in a language of their own."""

import pytest

from games.town import script
from games.town.hints import true_of
from tests.authoring.town.editing import Page, codes, edit, load, refusal, starter

pytestmark = pytest.mark.on_one("It is about what is in a draft, not about how that is stored.")


def told_apart(town):
    fits = [set(true_of(town, hint)) for hint in script.hints_in_use(town)]
    return {(a, b) for each in fits for a in each for b in town.child.keys() - each}


def test_all_hints_of_a_trait_or_a_kind_are_switched_at_once(town_tab):
    after, notice = edit(town_tab, "switch_hints", about="hat", on="")
    assert notice == "8 hints are switched off."
    assert all(hint.on == (hint.trait != "hat") for hint in after.hints)

    edit(town_tab, "switch_hints", about=":off", on="yes")
    after, _ = edit(town_tab, "switch_hints", about=":not", on="")
    assert all(hint.on != hint.denies for hint in after.hints)
    assert "no longer" in refusal(town_tab, "switch_hints", about="gone", on="")


def test_choosing_french_leads_to_a_list_with_each_meaning_and_a_field(town_tab):
    load(town_tab, starter({"hint_voice": "Daniel", "hints/hat-is-cap/text": "A cap!"}))

    after, notice = edit(town_tab, "set_hint_language", language="fr")

    assert (after.language, after.hint_language, after.hint_voice) == ("en", "fr", "")
    assert notice == "1 hint has your own words. Check that they are in French."
    response = town_tab.open("hints", view="typing")
    page = Page(response)
    assert all(page.has_field(f"hints/{hint}/text") for hint in after.hint)
    assert "Your owner wears a cap." in response.text
    refusal(town_tab, "set_hint_language", language="<no language>")


def test_the_fewest_to_type_tell_as_many_children_apart_as_all_did(town_tab):
    before = starter({"hint_language": "fr", "hints/hat-is-cap/text": "Une casquette !"})
    load(town_tab, before)

    after, _ = edit(town_tab, "keep_enough_hints")

    assert told_apart(after) == told_apart(before)
    assert after.hint["hat-is-cap"].on
    assert len(script.untyped_hints(after)) < len(before.hints) / 3
    assert codes(after) == ["untyped_hints"]


def test_a_french_hint_that_becomes_a_riddle_brings_no_english_along(town_tab):
    load(town_tab, starter({"hint_language": "fr"}))

    after, _ = edit(town_tab, "set_hint_trait", hint="hat-is-cap", trait="")

    assert after.hint["hat-is-cap"].text == ""


def test_a_riddles_children_are_ticked_together(town_tab):
    load(town_tab, starter(hints=[{"id": "r", "text": "Hums.", "children": ["bo"]}]))

    after, _ = edit(town_tab, "tick_children", hint="r", which="others")

    assert after.child.keys() - set(after.hint["r"].children) == {"bo"}
    assert edit(town_tab, "tick_children", hint="r", which="none")[0].hint["r"].children == []


def test_a_story_is_previewed_from_all_cards_up_to_the_owner_alone(town_tab):
    steps = [{"id": "a", "hint": "hat-is_not-none"}, {"id": "b", "hint": "hat-is-cap"}]
    load(town_tab, starter({"owner": "bo", "story": steps}))

    shown = [town_tab.open("hints", view="story", step=n).context["heard"] for n in range(4)]

    cards = [each["spread"].cards for each in shown]
    assert [sum(card.is_ruled_out for card in each) for each in cards] == [0, 7, 2, 0]
    assert [sum(card.is_turned for card in each) for each in cards] == [0, 0, 7, 9]
    assert [each["found"] for each in shown] == ["", "", "", "bo"]
    assert town_tab.open("hints", view="story", step="99").context["heard"]["step"] == 1


def test_one_click_fills_the_untyped_hints_and_keeps_the_typed(town_tab):
    load(town_tab, starter({"hint_language": "fr", "hints/hat-is-cap/text": "Une casquette !"}))
    after, _ = edit(town_tab, "fill_untyped")
    assert "untyped_hints" not in codes(after)
    assert after.hint["hat-is-cap"].text == "Une casquette !"
    assert "No hint is left" in refusal(town_tab, "fill_untyped")

import pytest

from games.packs import limits
from games.town.hints import VALUES_NEEDED, is_complete, rules_out
from media.town.words import hint_text
from tests.authoring.town.editing import Page, codes, edit, load, refusal, starter

pytestmark = pytest.mark.on_one("It is about what is in a draft, not about how that is stored.")

AGES = {f"children/{child}/traits/age": age for age, child in enumerate(starter().child)}
AGE = {"id": "age", "name": "age", "kind": "number"}


def rows(response):
    return [row["hint"].id for row in response.context["rows"]]


def test_a_hint_from_a_trait_starts_as_one_that_the_pack_lacks(town_tab):
    edit(town_tab, "delete_hint", hint="hat-is-cap")

    after, _ = edit(town_tab, "add_hint")

    assert hint_text(after, after.hints[0]) == "Your owner wears a cap."


def test_with_no_traits_she_is_told_where_to_add_one(town_tab):
    load(town_tab, starter({"traits": [], "hints": []}))

    assert "under Children" in refusal(town_tab, "add_hint")


def test_a_new_riddle_asks_for_its_words_and_its_children(town_tab):
    assert codes(edit(town_tab, "add_riddle")[0]) == ["hint_about_nobody", "riddle_without_words"]


def test_ticking_them_myself_keeps_the_words_and_the_children(town_tab):
    after, _ = edit(town_tab, "set_hint_trait", hint="hat-is-none", trait="")

    riddle = after.hint["hat-is-none"]
    assert (riddle.trait, riddle.text) == (None, "Your owner has no hat.")
    assert rules_out(after, riddle) == ["bo", "esi", "juno"]


def test_the_products_words_do_not_stick_to_a_hint_that_goes_back_to_a_trait(town_tab):
    edit(town_tab, "set_hint_trait", hint="hat-is-none", trait="")

    after, _ = edit(town_tab, "set_hint_trait", hint="hat-is-none", trait="glasses")

    assert after.hint["hat-is-none"] == starter().hint["hat-is-none"]


@pytest.mark.parametrize("test", sorted(VALUES_NEEDED.keys() - {"is"}))
def test_every_test_of_a_number_gives_a_complete_hint(town_tab, test):
    load(town_tab, starter(AGES, traits=[AGE]))
    town_tab.open("hints")
    town_tab.url += "?open=hat-is-cap"
    town_tab.do("set_hint_trait", hint="hat-is-cap", trait="age")

    after, _ = edit(town_tab, "set_hint_test", hint="hat-is-cap", test=test)

    assert after.hint["hat-is-cap"].test == test
    assert is_complete(after, after.hint["hat-is-cap"])


def test_a_hints_numbers_are_set_one_by_one(town_tab):
    hint = {"id": "h", "trait": "age", "test": "between", "values": [1, 2]}
    load(town_tab, starter(AGES, traits=[AGE], hints=[hint]))

    after, _ = edit(town_tab, "set_hint_number", hint="h", index=1, value="8")

    assert rules_out(after, after.hint["h"]) == ["ada", "kofi"]
    assert "no longer" in refusal(town_tab, "set_hint_number", hint="h", index=2, value="8")
    assert "no longer" in refusal(town_tab, "set_hint_test", hint="hat-is-cap", test="less")


def test_her_words_can_give_way_to_the_products(town_tab):
    load(town_tab, starter({"hints/hat-is-cap/text": "A cap!"}))

    after, _ = edit(town_tab, "reword_hint", hint="hat-is-cap")

    assert hint_text(after, after.hint["hat-is-cap"]) == "Your owner wears a cap."


def test_deleting_a_hint_takes_it_out_of_the_story(town_tab):
    load(town_tab, starter({"owner": "bo", "story": [{"id": "s", "hint": "hat-is-cap"}]}))

    after, notice = edit(town_tab, "delete_hint", hint="hat-is-cap")

    assert after.story == []
    assert notice == (
        "“Your owner wears a cap.” is deleted. That also removed 1 step of the pinned story."
    )


def test_the_preview_says_whom_the_open_hint_rules_out(town_tab):
    response = town_tab.open("hints", open="hat-is-none")

    assert "<strong>Rules out 3 of 10:</strong> Bo, Esi and Juno." in response.text


def test_a_long_list_is_folded_round_the_open_hint(town_tab):
    first_five = list(starter().hint)[:5]

    assert rows(town_tab.open("hints")) == first_five
    assert rows(town_tab.open("hints", open="hat-is-brim")) == [*first_five, "hat-is-brim"]
    assert rows(town_tab.open("hints", page="1")) == list(starter().hint)
    assert len(rows(town_tab.open("hints", page="nonsense", about="hat"))) == 8


def test_the_largest_pack_is_shown_a_page_at_a_time(town_tab):
    children = [{"id": f"c{n}", "name": f"C{n}"} for n in range(limits.MAX_CHILDREN - 10)]
    riddles = [
        {"id": f"r{n}", "text": f"Riddle {n}", "children": [f"c{n % 190}"]}
        for n in range(limits.MAX_HINTS - 44)
    ]
    load(town_tab, starter(children=children, hints=riddles))

    last = town_tab.open("hints", page="34")

    assert rows(last) == [f"r{n}" for n in range(1936, 1956)]
    assert len(Page(last).tags) < 3_000
    assert "2000 hints" in refusal(town_tab, "add_riddle")

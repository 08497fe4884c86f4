from collections import Counter

import pytest
from django.http import QueryDict

from authoring.town.operations.making import make_cast
from authoring.town.rewriting import Rewrite
from games.town import cast
from games.town.hints import true_of
from media.town.dolls import doll_of
from media.town.words import hint_text
from tests.authoring.town.editing import codes, edit, load, refusal, starter

pytestmark = pytest.mark.on_one("It is about what is in a draft, not about how that is stored.")


def made(content, count, how="replace"):
    rewrite = Rewrite(content)
    make_cast(rewrite, QueryDict(f"count={count}&how={how}"))
    return rewrite.now()


@pytest.mark.parametrize("count", [3, 4, 10, 11, 17, 24, 32, 102, 200])
def test_a_made_cast_is_named_balanced_and_has_no_twins(count):
    after = made(starter(), count)

    assert len({child.name for child in after.children}) == count
    assert all(child.name.isalpha() for child in after.children)
    assert not any(cast.twins(after).values())
    assert codes(after) == []
    assert bool(after.trait_for("shirt")) == (count <= len(after.houses))
    if count >= 10:
        assert len({child.skin for child in after.children}) == 4
        assert max(max(Counter(column).values()) for column in after.columns.values()) <= (
            0.65 * count
        )


def test_traits_are_added_only_when_the_number_needs_them():
    assert made(starter(), 24).trait.keys() == starter().trait.keys() - {"shirt"}
    assert made(starter(), 200).trait.keys() - starter().trait.keys() == {"scarf"}


def test_added_children_leave_hers_as_they_were_and_fill_in_her_traits():
    own = [{"id": "age", "name": "age", "kind": "number"}, {"id": "swims", "name": "swims"}]
    before = starter({"children/bo/traits/age": 5, "children/dev/traits/age": 6}, traits=own)

    after = made(before, 6, "add")

    assert after.children[:10] == before.children
    assert (after.host, set(after.columns["age"][10:])) == ("ada", {5, 6})
    assert len(set(after.columns["shirt"])) == 16
    assert not any(cast.twins(after).values())


def test_names_suit_the_packs_language():
    names = {child.name for child in made(starter({"language": "fr-CA"}), 12).children}

    assert {"Léa", "Hugo", "Chloé", "Louis"} <= names


def test_a_cast_is_told_apart_even_if_she_had_switched_the_hints_off():
    silent = starter({f"hints/{hint}/on": False for hint in starter().hint})

    assert not any(cast.twins(made(silent, 24)).values())


def test_a_new_cast_says_what_went_and_is_one_undo(town_tab):
    load(town_tab, starter({"toys/kite/holder": "bo"}))

    after, notice = edit(town_tab, "make_cast", count="24", how="replace")

    assert notice.startswith("Made 24 children. Their shirts are dealt each game.")
    assert "That also removed 10 children" in notice
    assert notice.endswith("Now left to chance: the host and the kite.")
    assert len(after.children) == 24
    assert "each game draws 10 of these 24" in town_tab.open("children").text


def test_number_cards_come_with_number_hints_and_a_new_row_counts_on(town_tab):
    after, _ = edit(town_tab, "make_numbers", first="1", last="10")

    [even] = [hint for hint in after.hints if hint.test == "even"]
    assert [after.child[c].name for c in true_of(after, even)] == ["2", "4", "6", "8", "10"]
    assert "even" in hint_text(after, even)
    assert doll_of(after, after.children[6].id).word == "7"
    assert codes(after) == []
    eleventh = edit(town_tab, "add_child")[0].children[-1]
    assert (eleventh.name, eleventh.traits) == ("11", {"number": 11})
    for column, text in (("name", "12"), ("traits/number", "20")):
        place = f"children/{eleventh.id}/{column}"
        last = edit(town_tab, "set_cell", place=place, text=text)[0].children[-1]
        assert (last.name, last.traits) == (text, {"number": int(text)})


@pytest.mark.parametrize(
    ("operation", "fields", "words"),
    [
        ("make_cast", {"count": "2"}, "3 to 200 children, and this would make 2"),
        ("make_cast", {"count": "191", "how": "add"}, "would make 201"),
        ("make_cast", {"count": "-1", "how": "add"}, "Type how many"),
        ("make_cast", {"count": "7.5"}, "not a whole number"),
        ("make_numbers", {"first": "1", "last": "999999999"}, "would make 999999999"),
    ],
)
def test_a_cast_outside_the_limits_is_refused(town_tab, operation, fields, words):
    assert words in refusal(town_tab, operation, **fields)

import pytest

from games.town.hints import true_of
from media.town.dolls import doll_of
from media.town.words import hint_text
from tests.authoring.town.editing import codes, edit, load, refusal, starter, town

pytestmark = pytest.mark.on_one("It is about what is in a draft, not about how that is stored.")

FRUIT = {
    "id": "fruit",
    "name": "fruit",
    "kind": "choice",
    "choices": [{"id": "fig", "name": "fig"}, {"id": "plum", "name": "plum"}],
}


def hints_about(content, trait):
    return [hint for hint in content.hints if hint.trait == trait]


def test_a_yes_or_no_trait_brings_both_its_hints(town_tab):
    trait = edit(town_tab, "add_trait", kind="yes_no")[0].traits[-1].id

    after, _ = edit(town_tab, "set_value", child="bo", trait=trait, value="True")

    assert [len(true_of(after, hint)) for hint in hints_about(after, trait)] == [1, 9]
    assert edit(town_tab, "set_value", child="bo", trait=trait, value="")[0].columns[trait] == (
        [False] * 10
    )


def test_a_mistyped_number_leaves_no_hints_behind(town_tab):
    trait = edit(town_tab, "add_trait", kind="number")[0].traits[-1].id
    edit(town_tab, "set_value", child="ada", trait=trait, value="5")
    edit(town_tab, "set_value", child="bo", trait=trait, value="66")

    after, _ = edit(town_tab, "set_value", child="bo", trait=trait, value="06.0")

    assert after.child["bo"].traits[trait] == 6
    assert {value for hint in hints_about(after, trait) for value in hint.values} == {5, 6}


def test_a_choice_is_named_after_its_sticker_until_she_names_it(town_tab):
    trait = edit(town_tab, "add_trait", kind="choice")[0].traits[-1].id
    choice = edit(town_tab, "add_choice", trait=trait)[0].trait[trait].choices[2].id

    def name_with(sticker):
        after, _ = edit(town_tab, "set_sticker", trait=trait, choice=choice, picture=sticker)
        assert after.trait[trait].choices[2].picture == sticker
        return after.trait[trait].choices[2].name

    assert name_with("stickers/apple") == "apple"
    assert name_with("stickers/banana") == "banana"
    town_tab.set(f"traits/{trait}/choices/{choice}/name", "banana", "une banane")
    assert name_with("stickers/carrot") == "une banane"


def test_deleting_a_choice_takes_its_values_and_hints(town_tab):
    either = {"id": "either", "trait": "fruit", "test": "one_of", "values": ["fig", "plum"]}
    load(town_tab, starter(traits=[FRUIT], hints=[either]))
    edit(town_tab, "set_value", child="bo", trait="fruit", value="fig")

    after, notice = edit(town_tab, "delete_choice", trait="fruit", choice="fig")

    assert "fruit" not in after.child["bo"].traits
    assert [hint_text(after, h) for h in hints_about(after, "fruit")] == [
        "Your owner's fruit is plum."
    ]
    assert notice.endswith("That also removed 2 hints and what was filled in for 1 child.")
    assert codes(after) == []


def test_deleting_a_trait_takes_its_values_hints_and_steps(town_tab):
    load(town_tab, starter({"owner": "bo", "story": [{"id": "s", "hint": "hat-is-cap"}]}))

    after, notice = edit(town_tab, "delete_trait", trait="hat")

    assert '"hat"' not in after.model_dump_json()
    assert notice == (
        "“hat” is deleted. That also removed 8 hints, 1 step of the pinned story and"
        " what was filled in for 10 children."
    )
    assert codes(after) == []


def test_shirts_come_back_as_the_dolls_wore_them_with_their_hints(town_tab):
    without, _ = edit(town_tab, "delete_trait", trait="shirt")

    after, _ = edit(town_tab, "add_look", look="shirt")

    assert after.columns["shirt"] == [doll_of(without, child).shirt for child in after.child]
    assert len(hints_about(after, "shirt")) == 10
    assert "no longer" in refusal(town_tab, "add_look", look="shirt")
    assert codes(town(town_tab)) == []


def test_each_new_yes_or_no_trait_has_a_sticker_of_its_own(town_tab):
    edit(town_tab, "add_trait", kind="yes_no")
    after, _ = edit(town_tab, "add_trait", kind="yes_no")
    first, second = (trait.picture for trait in after.traits[-2:])
    assert first.startswith("stickers/")
    assert second not in ("", first)

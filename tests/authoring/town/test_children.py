import pytest

from games.packs import limits
from games.town import cast
from games.town.content import Town
from tests.authoring.tab import Tab
from tests.authoring.town.editing import codes, edit, load, refusal, starter, town

pytestmark = pytest.mark.on_one("It is about what is in a draft, not about how that is stored.")


def test_a_new_child_has_a_free_shirt_and_no_twin(town_tab):
    for _ in range(6):
        after, _notice = edit(town_tab, "add_child")

    assert len(set(after.columns["shirt"])) == 16
    assert set(codes(after)) == {"child_without_name"}


def test_a_new_child_has_no_twin_even_without_shirts(town_tab):
    edit(town_tab, "delete_trait", trait="shirt")
    for _ in range(20):
        town_tab.do("add_child")

    assert len(town(town_tab).children) == 30
    assert not any(cast.twins(town(town_tab)).values())


def test_a_full_cast_is_refused_by_its_limit(town_tab):
    load(town_tab, starter(children=[{"id": f"c{n}"} for n in range(limits.MAX_CHILDREN - 10)]))

    assert "200 children" in refusal(town_tab, "add_child")


def test_a_new_value_brings_its_hints_and_takes_them_away_again(town_tab):
    before = town(town_tab)

    after, _ = edit(town_tab, "set_value", child="bo", trait="hair_colour", value="grey")
    assert after.hint.keys() - before.hint.keys() == {
        "hair_colour-is-grey",
        "hair_colour-is_not-grey",
    }

    after, _ = edit(town_tab, "set_value", child="bo", trait="hair_colour", value="brown")
    assert after.hints == before.hints


def test_a_new_value_leaves_deleted_and_switched_off_hints_as_they_are(town_tab):
    edit(town_tab, "delete_hint", hint="hair_colour-is-black")
    town_tab.set("hints/hair_colour-is-brown/on", True, False)

    after, _ = edit(town_tab, "set_value", child="bo", trait="hair_colour", value="grey")

    assert "hair_colour-is-black" not in after.hint
    assert not after.hint["hair_colour-is-brown"].on


@pytest.mark.parametrize(
    "hers",
    [
        {"hints/hat-is-cap/text": "A cap!"},
        {"hints/hat-is-cap/on": False},
        {"story": [{"id": "s", "hint": "hat-is-cap"}]},
    ],
)
def test_a_hint_that_she_has_touched_outlives_its_value(town_tab, hers):
    load(town_tab, starter(hers))

    after, _ = edit(town_tab, "set_value", child="bo", trait="hat", value="none")

    assert "hat-is-cap" in after.hint
    assert "hat-is_not-cap" not in after.hint


@pytest.mark.parametrize(
    ("trait", "value", "words"),
    [
        ("hat", "crown", "no longer one of the choices"),
        ("age", "seven", "not a number"),
        ("age", "nan", "must lie between"),
        ("age", "1e10", "must lie between"),
        ("gone", "1", "deleted meanwhile"),
    ],
)
def test_a_value_that_the_trait_cannot_have_is_refused(town_tab, trait, value, words):
    load(town_tab, starter(traits=[{"id": "age", "name": "age", "kind": "number"}]))

    assert words in refusal(town_tab, "set_value", child="bo", trait=trait, value=value)


def test_a_new_host_lets_go_of_what_a_host_cannot_have(town_tab):
    pins = {"houses/boot/key_holder": "bo", "children/bo/home": "cake", "children/esi/friend": "bo"}
    load(town_tab, starter(pins))

    after, notice = edit(town_tab, "set_host", child="bo")

    assert after.host == "bo"
    assert codes(after) == []
    assert notice == "Now left to chance: the key to the boot, Bo’s home and Esi’s best friend."
    assert edit(town_tab, "set_host", child="")[0].host is None


def test_an_empty_pack_starts_as_the_smallest_town_that_can_be_played(editor_client):
    empty = town(Tab.on_new_pack(editor_client, game="town"))

    assert (len(empty.children), len(empty.houses), len(empty.toys)) == (3, 3, 1)
    assert codes(empty) == []


def test_three_mends_make_a_town_with_nothing_in_it_playable(town_tab):
    load(town_tab, Town(title="Bare"))

    for _ in range(3):
        mend = town_tab.open("children").context["findings"][0].advice.mend
        after, _notice = edit(town_tab, mend.operation, **mend.fields)

    assert codes(after) == []


def test_undoing_a_look_that_brought_hints_stays_with_the_child(town_tab):
    town_tab.url = f"/studio/{town_tab.pack.pk}/children/?open=bo"
    town_tab.do("set_value", child="bo", trait="hair_colour", value="grey")
    assert town_tab.do("undo").context["answer"].show is None

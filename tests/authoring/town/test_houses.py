import pytest

from authoring.town import ground
from authoring.town.empty import empty_town
from authoring.town.operations.houses import add_house
from authoring.town.operations.places import delete_crossroad
from authoring.town.rewriting import Rewrite
from authoring.town.straights import cell_at
from authoring.town.survey import survey
from tests.authoring.town.editing import codes, edit, load, refusal, starter, town

pytestmark = pytest.mark.on_one("It is about what is in a draft, not about how that is stored.")


@pytest.mark.parametrize("start", [starter, empty_town])
def test_houses_can_be_added_up_to_the_limit_with_no_problem(town_tab, start):
    load(town_tab, start().model_copy(update={"title": "Town"}))
    town_tab.open("rules")
    after, _ = edit(town_tab, "add_house")

    while len(after.houses) < 16:
        before, rewrite = after, Rewrite(after)
        add_house(rewrite, {})
        after = rewrite.now()
        new = after.houses[-1]
        joined, *_second = ground.neighbours(after, new.id)
        assert new.at in map(cell_at, survey(before).free)
        assert abs(new.at.x - after.house[joined].at.x) <= 2
        assert codes(after) == []

    load(town_tab, after)
    assert "16 houses" in refusal(town_tab, "add_house")


def test_a_name_follows_the_feature_until_she_changes_it(town_tab):
    after, _ = edit(town_tab, "set_feature", house="boot", value="castle")
    assert after.house["boot"].name == "the castle"

    town_tab.set("houses/boot/name", "the castle", "Gran’s")
    after, _ = edit(town_tab, "set_feature", house="boot", value="igloo")
    assert (after.house["boot"].name, after.house["boot"].feature) == ("Gran’s", "igloo")


def test_choosing_another_houses_feature_swaps_the_two(town_tab):
    after, notice = edit(town_tab, "set_feature", house="boot", value="cake")

    assert (after.house["boot"].feature, after.house["cake"].feature) == ("cake", "boot")
    assert notice == "“the boot” and “the cake” have swapped their looks."
    assert codes(after) == []


def test_the_new_town_hall_has_no_key_and_no_resident(town_tab):
    load(town_tab, starter({"houses/boot/key_holder": "bo", "children/dev/home": "boot"}))

    after, notice = edit(town_tab, "set_hall", house="boot")

    assert after.hall == "boot"
    assert notice == "Now left to chance: the key to the boot and Dev’s home."
    assert codes(after) == []


def test_deleting_a_house_takes_its_references_and_says_so(town_tab):
    story = [{"id": "s", "hint": "hat-is-cap", "door": "boot"}]
    load(town_tab, starter({"children/dev/home": "boot", "owner": "bo", "story": story}))

    after, notice = edit(town_tab, "delete_house", house="boot")

    assert '"boot"' not in after.model_dump_json()
    assert notice == (
        "“the boot” is deleted. That also removed 2 paths."
        " Now left to chance: Dev’s home and the door of a pinned hint."
    )


@pytest.mark.parametrize("house", list(starter().house))
def test_deleting_any_house_leaves_a_town_that_can_be_played(town_tab, house):
    assert codes(edit(town_tab, "delete_house", house=house)[0]) == []


@pytest.mark.parametrize("order", [1, -1])
def test_all_crossroads_can_be_deleted_with_no_house_cut_off(order):
    after = starter()
    while after.crossroads:
        rewrite = Rewrite(after)
        delete_crossroad(rewrite, {"crossroad": after.crossroads[::order][0].id})
        after = rewrite.now()
        assert codes(after) == []


def test_deleting_a_crossroad_says_what_goes_with_it(town_tab):
    _, notice = edit(town_tab, "delete_crossroad", crossroad="x5")

    assert notice == (
        "“crossroad 5” is deleted. That also removed 3 paths. The houses are joined up again."
    )


def test_a_new_crossroad_comes_with_its_three_paths(town_tab):
    after, _ = edit(town_tab, "add_crossroad")

    assert len(ground.neighbours(after, after.crossroads[-1].id)) == 3
    assert codes(after) == []


def test_a_path_is_added_once_and_can_be_deleted(town_tab):
    edit(town_tab, "add_path", start="teapot", end="wheels")
    town_tab.do("add_path", start="wheels", end="teapot")
    [path] = town(town_tab).paths[17:]

    after, notice = edit(town_tab, "delete_path", path=path.id)

    assert after.paths == starter().paths
    assert notice == "The path from the teapot to the house on wheels is deleted."


def test_the_one_bridge_moves_to_the_path_that_she_ticks(town_tab):
    after, notice = edit(town_tab, "set_bridge", path="boot-cake", bridge="yes")

    assert [path.id for path in after.paths if path.bridge] == ["boot-cake"]
    assert notice.endswith("The bridge is between the boot and the cake.")

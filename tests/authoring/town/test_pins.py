import pytest

from games.town import cast
from tests.authoring.town.editing import edit, load, refusal, starter


def test_toys_are_added_with_free_pictures_up_to_the_limit(town_tab):
    for _ in range(4):
        after, _notice = edit(town_tab, "add_toy")

    assert len({toy.picture for toy in after.toys}) == len({toy.name for toy in after.toys}) == 8
    assert "8 toys" in refusal(town_tab, "add_toy")


def test_a_toys_name_follows_its_picture(town_tab):
    after, _ = edit(town_tab, "set_toy_picture", toy="ball", value="robot")

    assert (after.toy["ball"].name, after.toy["ball"].picture) == ("the robot", "robot")


def test_toys_and_stars_come_and_go(town_tab):
    assert list(edit(town_tab, "delete_toy", toy="ball")[0].toy) == ["teddy", "kite", "drum"]
    assert len(edit(town_tab, "add_star")[0].stars) == 4
    assert edit(town_tab, "delete_star", star="star1")[0].stars[0].id == "star2"


def test_a_child_who_leaves_the_forest_loses_its_pinned_friend(town_tab):
    after, _ = edit(town_tab, "set_forest", child="bo", in_forest="yes")
    assert cast.forest_children(after) == ["bo"]
    town_tab.set("children/bo/friend", None, "dev")

    after, _ = edit(town_tab, "set_forest", child="bo", in_forest="")

    assert cast.forest_children(after) == []


@pytest.mark.parametrize("place", ["title", "houses/boot/name", "houses/boot", ""])
def test_only_a_pin_can_be_taken_out(town_tab, place):
    assert "no longer one of the choices" in refusal(town_tab, "unpin", place=place)


def test_the_host_is_not_offered_as_a_holder(town_tab):
    load(town_tab, starter({"host": "bo"}))

    offered = dict(town_tab.open("keys").context["keys"][0]["holders"])

    assert offered.keys() == starter().child.keys() - {"bo"}

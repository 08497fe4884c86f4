import pytest

from games.town import cast
from tests.authoring.town.editing import Page, edit, load, refusal, starter

pytestmark = pytest.mark.on_one("It is about what is in a draft, not about how that is stored.")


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


def pin(tab, place, value):
    return edit(tab, "set_pin", place=f"children/{place}", value=value)[0]


def test_a_pinned_home_is_taken_from_whoever_had_it(town_tab):
    load(town_tab, starter({"children/dev/home": "boot"}))

    after = pin(town_tab, "bo/home", "boot")

    assert (after.child["bo"].home, after.child["dev"].home) == ("boot", None)
    assert pin(town_tab, "bo/home", "") == starter()


def test_who_lives_in_the_town_hall_is_the_host_and_holds_nothing(town_tab):
    load(town_tab, starter({"toys/kite/holder": "bo"}))

    after = pin(town_tab, "bo/home", "hall")

    assert (after.host, after.child["bo"].home, after.toy["kite"].holder) == ("bo", None, None)
    assert "is the host" in refusal(town_tab, "set_pin", place="children/bo/keys", value="boot")
    after = pin(town_tab, "bo/home", "cake")
    assert (after.host, after.child["bo"].home) == (None, "cake")


def test_a_child_holds_several_keys_but_one_star(town_tab):
    pins = {"houses/boot/key_holder": "bo", "stars/star1/holder": "bo"}
    load(town_tab, starter(pins | {"houses/cake/key_holder": "dev"}))

    def keys(after):
        return {house.id: house.key_holder for house in after.houses if house.key_holder}

    assert keys(pin(town_tab, "bo/keys", "cake")) == {"boot": "bo", "cake": "bo"}
    assert keys(pin(town_tab, "bo/keys", "boot")) == {"cake": "bo"}
    assert keys(pin(town_tab, "bo/keys", "")) == {}
    assert [star.holder for star in pin(town_tab, "bo/star", "star2").stars] == [None, "bo", None]


def test_a_best_friend_puts_the_child_in_the_forest(town_tab):
    assert cast.forest_children(pin(town_tab, "bo/friend", "dev")) == ["bo"]
    assert cast.forest_children(pin(town_tab, "bo/friend", "")) == ["bo"]
    assert pin(town_tab, "bo/in_forest", "").children == starter().children
    assert "another child" in refusal(town_tab, "set_pin", place="children/bo/friend", value="bo")


def test_a_link_to_a_pin_opens_the_page_of_the_table_that_shows_it(town_tab):
    children = [{"id": f"c{n}", "name": str(n)} for n in range(190)]
    load(town_tab, starter({"houses/boot/key_holder": "c150"}, children=children))

    assert Page(town_tab.open("keys", open="boot")).has_field("houses/boot/key_holder")
    rows = town_tab.open("keys", view="pinned").context["rows"]
    assert [row["id"] for row in rows] == ["ada", "c150"]

"""Each problem that a town can have, with its severity and the place where it is mended."""

import ast
from pathlib import Path

import pytest

from games.town import checks
from games.town.checks import check
from games.town.content import Town
from tests.games.town.towns import HANAS_HINTS, STARTER, edited, story, street

FOUR = street(4, 4)
TWINS = street(4, [0, 1, 2, 2])
STORY = edited({"owner": "hana", "story": story(*HANAS_HINTS)})
BARE = {"id": "new", "name": "new"}
BOB = "hair_style-is-bob"


def path(start, end):
    return [{"id": "new", "start": start, "end": end}]


#: The code, the place, the changes that bring the problem about, and the town if not the starter.
ERRORS = [
    ("spell_is_off", "stars/star1/spell", {"stars/star1/spell": "ward", "rules/spells": ["fly"]}),
    ("no_title", "title", {"title": " "}),
    ("too_few_children", "children", {"children/c2": None, "children/c3": None}, FOUR),
    ("child_without_name", "children/bo/name", {"children/bo/name": " "}),
    ("second_look", "traits/new", {"traits/+": [{**BARE, "look": "hat"}]}),
    ("trait_without_name", "traits/new/name", {"traits/+": [{"id": "new"}]}),
    (
        "choice_without_name",
        "traits/new/choices/a/name",
        {"traits/+": [{**BARE, "kind": "choice", "choices": [{"id": "a"}]}]},
    ),
    ("odd_value", "children/bo/traits/glasses", {"children/bo/traits/glasses": 1}),
    ("no_hints", "hints", {"hints": []}),
    ("pinned_twins", "children/c3", {"owner": "c2", "children/c3/home": "h1"}, TWINS),
    ("too_few_told_apart", "children", {"children/c1/traits/number": 0}, TWINS),
    ("too_few_houses", "houses", {"houses": FOUR.houses[:2], "paths": FOUR.paths[:1]}, FOUR),
    ("no_hall", "hall", {"hall": None}),
    ("same_feature", "houses/cake/feature", {"houses/cake/feature": "boot"}),
    ("house_without_name", "houses/cake/name", {"houses/cake/name": ""}),
    ("same_cell", "houses/cake/at", {"houses/cake/at": {"x": 0, "y": 0}}),
    ("same_cell", "crossroads/x1/at", {"crossroads/x1/at": {"x": 0, "y": 0}}),
    (
        "crossroad_has_house_id",
        "crossroads/hall",
        {"crossroads/+": [{"id": "hall", "at": {"x": 0, "y": 3}}], "paths/+": path("hall", "boot")},
    ),
    ("loose_path", "paths/new", {"paths/+": path("hall", "gone")}),
    ("loose_path", "paths/new", {"paths/+": path("hall", "hall")}),
    ("double_path", "paths/new", {"paths/+": path("cake", "boot")}),
    ("second_bridge", "paths/rocket-toadstool/bridge", {"paths/boot-cake/bridge": True}),
    ("crossroad_paths", "crossroads/x1", {"paths/stilts-x1": None}),
    ("crossroad_paths", "crossroads/x1", {"paths/+": path("x1", "boot")}),
    ("unreachable_house", "houses/h3/paths", {"paths/p3": None}, FOUR),
    ("only_by_bridge", "houses/h3/paths", {"paths/p3/bridge": True}, FOUR),
    ("lost_child", "host", {"host": "gone"}),
    ("lost_child", "owner", {"owner": "gone"}),
    ("lost_child", "houses/boot/key_holder", {"houses/boot/key_holder": "gone"}),
    ("lost_child", "toys/ball/holder", {"toys/ball/holder": "gone"}),
    ("lost_child", "stars/star1/holder", {"stars/star1/holder": "gone"}),
    ("lost_child", "children/bo/friend", {"children/bo/friend": "gone"}),
    ("host_holds", "houses/boot/key_holder", {"houses/boot/key_holder": "ada"}),
    ("host_holds", "toys/ball/holder", {"toys/ball/holder": "ada"}),
    ("host_holds", "stars/star1/holder", {"stars/star1/holder": "ada"}),
    ("two_stars", "stars/star2/holder", {"stars/star1/holder": "bo", "stars/star2/holder": "bo"}),
    ("lost_house", "children/bo/home", {"children/bo/home": "gone"}),
    ("host_has_home", "children/ada/home", {"children/ada/home": "boot"}),
    ("lives_in_hall", "children/bo/home", {"children/bo/home": "hall"}),
    ("same_home", "children/dev/home", {"children/bo/home": "boot", "children/dev/home": "boot"}),
    ("host_in_forest", "children/ada/in_forest", {"children/ada/in_forest": True}),
    (
        "forest_full",
        "children/dev/in_forest",
        {f"children/{child}/in_forest": True for child in ("bo", "cleo", "dev")},
    ),
    ("host_is_friend", "children/bo/friend", {"children/bo/friend": "ada"}),
    ("friend_in_forest", "children/bo/friend", {"children/bo/friend": "bo"}),
    (
        "friend_in_forest",
        "children/bo/friend",
        {"children/bo/friend": "dev", "children/dev/in_forest": True},
    ),
    ("no_toys", "toys", {"toys": []}),
    ("toy_without_name", "toys/ball/name", {"toys/ball/name": ""}),
    (
        "too_many_pins",
        "houses",
        {"owner": "c1", "houses/h1/key_holder": "c2", "houses/h2/key_holder": "c3"},
        street(3, 5),
    ),
    ("hint_about_nobody", f"hints/{BOB}/values", {f"hints/{BOB}/values": []}),
    ("hint_about_nobody", "hints/new/children", {"hints/+": [{"id": "new", "text": "Who?"}]}),
    ("riddle_without_words", "hints/new/text", {"hints/+": [{"id": "new", "children": ["bo"]}]}),
    ("story_without_owner", "owner", {"owner": None}, STORY),
    ("lost_hint", "story/s1/hint", {"story/s1/hint": "gone"}, STORY),
    ("story_untrue", "story/s1/hint", {"story/s1/hint": "hat-is-cap"}, STORY),
    ("story_leaves_several", "story", {"story/s3": None}, STORY),
    ("lost_house", "story/s1/door", {"story/s1/door": "gone"}, STORY),
    ("hall_has_no_door", "story/s1/door", {"story/s1/door": "hall"}, STORY),
    ("same_door", "story/s2/door", {"story/s1/door": "boot", "story/s2/door": "boot"}, STORY),
    (
        "riddle_unasked",
        "hints/new/children",
        {"hints/+": [{"id": "new", "text": "Hums.", "children": ["bo"], "unasked": ["dev"]}]},
    ),
]
WARNINGS = [
    ("half_a_hat", "children/bo/traits/new", {"traits/+": [{**BARE, "look": "hat_colour"}]}),
    ("unseen_looks", "cards", {"cards": "word"}),
    ("same_card", "children/c3/traits/number", {"cards": "word", "card_trait": "number"}, TWINS),
    ("short_day", "rules/minutes_a_turn", {"rules/minutes_a_turn": 30}),
    ("short_day", "rules/real_minutes", {"rules/clock": "real", "rules/real_minutes": 10}),
    ("same_child_name", "children/dev/name", {"children/dev/name": " bo"}),
    ("same_house_name", "houses/cake/name", {"houses/cake/name": "The Boot"}),
    ("same_shirt", "children/dev/traits/shirt", {"children/dev/traits/shirt": "heart"}),
    ("twins", "children/c3", {"children/c3/traits/number": 2}, FOUR),
    ("more_twins", "children", {}, street(4, [0, 1, *[2] * 6])),
    ("idle_spell", "stars/new/spell", {"stars": [{"id": "new", "spell": "bridge"}]}, FOUR),
    ("idle_spell", "stars/new/spell", {"stars": [{"id": "new", "spell": "crossroads"}]}, FOUR),
    ("no_forest", "children/c1/in_forest", {"children/c1/in_forest": True}, FOUR),
    ("too_many_toys", "toys", {f"toys/toy{n}/holder": "c1" for n in range(3)}, FOUR),
    ("story_idle_hint", "story/new/hint", {"story/+": [{"id": "new", "hint": BOB}]}, STORY),
]


def found(town, severity):
    return [(p.message.code, p.place) for p in check(town) if p.severity == severity]


@pytest.mark.parametrize("case", ERRORS, ids=lambda case: case[0])
def test_an_error_names_its_place_and_comes_alone(case):
    assert found(edited(*case[2:]), "error") == [case[:2]]


@pytest.mark.parametrize("case", WARNINGS, ids=lambda case: case[0])
def test_a_warning_names_its_place_and_blocks_nothing(case):
    town = edited(*case[2:])
    assert case[:2] in found(town, "warning")
    assert found(town, "error") == []


def test_every_code_of_the_checks_has_a_case_here():
    # The checks of the radio's script and of questions have tests of their own.
    files = Path(checks.__file__).parent.glob("*.py")
    files = [file for file in files if file.stem not in ("script", "questions")]
    sources = [ast.parse(file.read_text("utf-8")) for file in files]
    codes = {
        node.args[1].value
        for source in sources
        for node in ast.walk(source)
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("error", "warning")
        if isinstance(node.args[1], ast.Constant)
    }
    assert len(codes) > 40
    # Those of a pack with no board are in test_no_board.py.
    assert codes - {"no_cast", "too_few_cards"} <= {case[0] for case in ERRORS + WARNINGS}


@pytest.mark.parametrize("town", [STARTER, FOUR, STORY])
def test_a_sound_town_has_no_problems(town):
    assert check(town) == []


def test_an_empty_draft_is_told_what_it_lacks():
    assert [place for _, place in found(Town(), "error")] == ["title", "children", "houses", "toys"]


def test_errors_come_before_warnings():
    town = edited({"children/dev/name": "Bo", "toys": []})
    assert [problem.severity for problem in check(town)] == ["error", "warning"]


def test_twins_and_those_whom_a_story_leaves_are_named():
    assert check(TWINS)[0].message.values == {"owner": "c2", "twin": "c3"}
    several = check(edited({"story/s3": None}, STORY))[0]
    assert several.message.values == {"children": ["cleo", "hana"]}


def test_an_unfinished_hint_that_is_switched_off_troubles_nobody():
    assert check(edited({"hints/+": [{"id": "new", "on": False}]})) == []

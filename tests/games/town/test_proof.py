"""The checks against a brute-force search. Run with `-s` to see how many packs had which fault."""

import random
from collections import Counter
from dataclasses import dataclass
from functools import cache

import pytest

from games.players import LEVELS
from games.simulation import run_trial
from games.town import cast, casting, columns
from games.town.checks import check, houses
from games.town.content import Town
from games.town.game import GAME
from games.town.largest_game import largest_without_twins
from games.town.levels import Options
from games.town.roads import roads
from tests.games.town import truth
from tests.games.town.brute_force import Search
from tests.games.town.small_packs import small_pack

#: Every error that bears on winning. Each has to be the only error of some pack.
ERRORS = {
    "no_hall", "loose_path", "double_path", "second_bridge", "crossroad_paths",
    "unreachable_house", "only_by_bridge", "too_few_houses", "too_few_children", "no_toys",
    "lost_child", "lost_house", "host_holds", "two_stars", "spell_is_off", "host_has_home",
    "lives_in_hall", "same_home", "host_in_forest", "forest_full", "host_is_friend",
    "friend_in_forest", "too_many_pins", "no_hints", "pinned_twins", "too_few_told_apart",
    "hall_has_no_door", "same_door", "story_without_owner", "lost_hint", "story_untrue",
    "story_leaves_several",
}  # fmt: skip


@dataclass
class Case:
    search: Search
    fault: str | None
    town: Town
    errors: set[str]


def errors_of(town):
    return {problem.message.code for problem in check(town) if problem.severity == "error"}


@cache
def cases():
    found = []
    for number in range(2_000):
        search = Search(small_pack(random.Random(f"proof {number}")))
        town = Town.model_validate(search.pack)
        found.append(Case(search, search.fault(), town, errors_of(town)))
    return found


@pytest.fixture(autouse=True, scope="module")
def forget_the_cases():
    """Kept, they would slow every later garbage collection of the run."""
    yield
    cases.cache_clear()


def good_cases():
    return [case for case in cases() if not case.fault]


def test_the_checks_pass_exactly_the_packs_that_the_search_can_win():
    assert [
        (n, c.fault, c.errors) for n, c in enumerate(cases()) if bool(c.fault) != bool(c.errors)
    ] == []

    faults = Counter(case.fault or "good" for case in cases())
    print(dict(faults.most_common()))
    assert 600 < faults["good"] < 1_400
    assert set(faults) == {"good", "map", "reach", "toy", "pins", "forest", "story", "hints"}


def test_without_any_one_error_the_checks_would_pass_a_pack_that_the_search_fails():
    alone = {
        code for case in cases() if case.fault and len(case.errors) == 1 for code in case.errors
    }
    assert alone == ERRORS


def greedily(free, above):
    chosen = []
    for child in free:
        if not any(child in above[other] or other in above[child] for other in chosen):
            chosen.append(child)
    return chosen


def only_doubles(town, never=cast.never_ruled_out):
    return {a: [b for b in others if a in never(town)[b]] for a, others in never(town).items()}


@pytest.mark.parametrize(
    ("module", "name", "broken"),
    [
        (casting, "largest_without_twins", greedily),
        (cast, "never_ruled_out", only_doubles),
        (cast, "clues", lambda town: cast.as_clues(town, town.hints)),
        (cast, "pinned_houses", lambda town: []),
        (columns, "bisect_left", columns.bisect_right),
        (houses, "roads", lambda town, at, bridge_open: roads(town, at, bridge_open=True)),
    ],
)
def test_the_search_notices_a_proof_that_is_broken_on_purpose(monkeypatch, module, name, broken):
    all_cases = cases()
    monkeypatch.setattr(module, name, broken)
    verdicts = ((c.fault, errors_of(Town.model_validate(c.search.pack))) for c in all_cases)
    assert any(bool(fault) != bool(errors) for fault, errors in verdicts)


def test_twins_and_the_largest_game_are_those_that_the_search_finds():
    for case in good_cases():
        twins = {frozenset((a, b)) for a, others in cast.twins(case.town).items() for b in others}
        assert twins == case.search.twins()
        assert casting.most_children(case.town) == case.search.largest_game()


def test_the_largest_game_is_found_among_200_children_where_greed_finds_two():
    """Each of two children is the twin of a hundred, none of whom are twins of each other."""
    above = {f"c{n}": [f"top{n % 2}"] for n in range(198)} | {"top0": [], "top1": []}
    free = sorted(above, reverse=True)
    assert len(greedily(free, above)) == 2
    assert sorted(largest_without_twins(free, above)) == sorted(f"c{n}" for n in range(198))


def test_a_pack_that_passes_deals_games_that_can_be_won_on_every_level():
    for number, case in enumerate(good_cases()):
        for level in LEVELS:
            game = GAME.start(case.town, Options(level=level), str(number))
            truth.check_deal(case.town, game)
            assert case.search.can_be_won(game.radio), (number, level)


def test_bots_never_get_stuck_in_a_pack_that_passes():
    for number, case in enumerate(good_cases()):
        level = LEVELS[number % len(LEVELS)]
        assert not run_trial(GAME, case.town, level, str(number)).stuck, (number, level)

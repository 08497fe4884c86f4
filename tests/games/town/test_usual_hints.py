"""The hints that traits bring tell apart any children who differ, and fit in a pack."""

import random
from collections import Counter

import pytest

from games.packs import limits
from games.town import cast
from games.town.checks import check
from games.town.content import Town
from games.town.dealing import start
from games.town.levels import Options
from games.town.looks import LOOKS
from games.town.usual_hints import usual_hints
from tests.games.town.towns import STARTER, street

_MAP = street(4, 4).model_dump(include={"title", "houses", "hall", "paths", "toys"})
_CHOICES = ["a", "A", "x" * 64]
_NUMBER = {"kind": "number"}
_KINDS = [
    ({}, [True, False]),
    (_NUMBER, [-4, 0, 0.3, 1e-7, 7, 12, 10**9, None]),
    (_NUMBER, [1, 2, 3]),
    ({"kind": "choice", "choices": [{"id": c, "name": c} for c in _CHOICES]}, [*_CHOICES, None]),
    *(({"look": look}, LOOKS[look][:3]) for look in ("shirt", "hat", "glasses", "scarf", "ball")),
]


def with_usual_hints(traits, rows):
    data = _MAP | {
        "traits": [{"id": f"t{n}", "name": "a trait", **trait} for n, trait in enumerate(traits)],
        "children": [
            {
                "id": f"c{n}",
                "name": str(n),
                "traits": {f"t{m}": v for m, v in enumerate(row) if v is not None},
            }
            for n, row in enumerate(rows)
        ],
    }
    return Town.model_validate(data | {"hints": list(usual_hints(Town(**data)).values())})


def assert_only_doubles_are_twins(town, rows):
    for n, row in enumerate(rows):
        doubles = [f"c{m}" for m, other in enumerate(rows) if other == row and m != n]
        assert cast.never_ruled_out(town)[f"c{n}"] == doubles


def test_a_cast_passes_with_its_usual_hints_exactly_if_three_children_differ():
    rng, passed = random.Random(14), Counter()
    for _ in range(300):
        kinds = rng.sample(_KINDS, rng.randint(1, 3))
        rows = [tuple(rng.choice(values) for _, values in kinds) for _ in range(rng.randint(3, 6))]
        town = with_usual_hints([trait for trait, _ in kinds], rows)

        assert_only_doubles_are_twins(town, rows)
        passes = all(problem.severity != "error" for problem in check(town))
        assert passes == (len(set(rows)) >= 3), rows
        passed[passes] += 1
    assert min(passed[True], passed[False]) > 40


def test_children_who_all_wear_one_shirt_still_make_a_whole_game():
    town = with_usual_hints([{"look": "shirt"}, _NUMBER], [("heart", n) for n in range(6)])

    assert {problem.message.code for problem in check(town)} == {"same_shirt"}
    assert len(start(town, Options(), "seed").radio.shirts) == 4


def test_a_thing_to_wear_brings_has_and_has_no_and_its_colours():
    town = with_usual_hints([{"look": "scarf"}], [("none",), ("red",), ("blue",)])

    assert {(hint.test, *hint.values) for hint in town.hints} == {
        (test, value) for test in ("is", "is_not") for value in ("none", "red", "blue")
    }


@pytest.mark.parametrize("last", [199, None])
def test_200_numbers_are_all_told_apart(last):
    rows = [(number,) for number in (*range(199), last)]
    town = with_usual_hints([_NUMBER], rows)

    assert len(town.hints) < limits.MAX_HINTS / 2
    assert_only_doubles_are_twins(town, rows)


def test_many_number_traits_leave_hints_for_the_last_trait_and_room_for_her_own():
    """Neighbours differ only in the last trait, and all the numbers ask the same questions."""
    rows = [(*[n // 2 if n > 1 else None] * 49, n % 2 == 0) for n in range(200)]
    town = with_usual_hints([*[_NUMBER] * 49, {}], rows)

    counts = Counter(hint.trait for hint in town.hints)
    assert counts.pop("t49") == 2
    assert len(counts) == 49
    assert min(counts.values()) >= 28
    assert len(town.hints) <= 1_800
    assert_only_doubles_are_twins(town, rows)


def test_the_starter_has_all_its_usual_hints():
    assert usual_hints(STARTER).keys() == STARTER.hint.keys()


def test_a_child_with_no_number_brings_no_hint_that_names_a_number_outright():
    town = with_usual_hints([_NUMBER], [(1,), (2,), (3,), (None,)])

    assert {hint.test for hint in town.hints} == {"even", "odd", "less", "more", "is_not"}

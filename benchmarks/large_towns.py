"""Towns at every limit at once, in the shapes that give the proof and the dealer most to do."""

import random
from collections.abc import Callable
from typing import Any

from games.packs.limits import MAX_CHILDREN, MAX_HINTS, MAX_HOUSES, MAX_TRAIT_VALUES, MAX_TRAITS
from games.town.content import COLUMNS, Town
from games.town.looks import FEATURES
from games.town.usual_hints import usual_hints

_Fields = dict[str, Any]
_CHILDREN = [f"c{n}" for n in range(MAX_CHILDREN)]
_CHOICES = [f"v{n}" for n in range(MAX_TRAIT_VALUES)]
_NUMBER = {"kind": "number"}


def _town(trait: _Fields, value: Callable[[], object], hint: Callable[[], _Fields]) -> _Fields:
    traits = [{"id": f"t{n}", "name": f"trait {n}", **trait} for n in range(MAX_TRAITS)]
    houses = FEATURES[:MAX_HOUSES]
    return {
        "title": "At the limits",
        "traits": traits,
        "children": [
            {"id": child, "name": child, "traits": {each["id"]: value() for each in traits}}
            for child in _CHILDREN
        ],
        "houses": [
            {
                "id": house,
                "name": house,
                "feature": house,
                "at": {"x": n % COLUMNS, "y": n // COLUMNS},
            }
            for n, house in enumerate(houses)
        ],
        "hall": houses[0],
        "paths": [{"id": end, "start": houses[n], "end": end} for n, end in enumerate(houses[1:])],
        "toys": [{"id": "teddy", "name": "the teddy"}],
        "hints": [{"id": f"h{n}", **hint()} for n in range(MAX_HINTS)],
    }


def _riddles(children: Callable[[random.Random], list[str]]) -> _Fields:
    rng = random.Random(1)
    return _town(_NUMBER, rng.random, lambda: {"text": "A riddle", "children": children(rng)})


def _any_trait(rng: random.Random) -> str:
    return f"t{rng.randrange(MAX_TRAITS)}"


def _numbers() -> Town:
    """The usual hints of fifty number traits, and riddles in the room that they leave."""
    data = _riddles(lambda rng: rng.sample(_CHILDREN, 100))
    usual = list(usual_hints(Town.model_validate(data)).values())
    return Town.model_validate(data | {"hints": [*usual, *data["hints"]][:MAX_HINTS]})


def _long_lists() -> Town:
    rng = random.Random(2)
    trait = {"kind": "choice", "choices": [{"id": each, "name": each} for each in _CHOICES]}

    def hint() -> _Fields:
        return {"trait": _any_trait(rng), "test": "one_of", "values": rng.sample(_CHOICES, 190)}

    return Town.model_validate(_town(trait, lambda: rng.choice(_CHOICES), hint))


def _decimal_multiples() -> Town:
    rng = random.Random(3)

    def hint() -> _Fields:
        return {
            "trait": _any_trait(rng),
            "test": "multiple_of",
            "values": [rng.randint(2, 40) / 100],
        }

    return Town.model_validate(_town(_NUMBER, lambda: rng.randrange(10**8) / 100, hint))


def _one_at_a_time() -> Town:
    """No short chain of hints exists, so the dealer's search runs to its end."""
    return Town.model_validate(_riddles(lambda rng: rng.sample(_CHILDREN, 196)))


def _tangled_twins() -> Town:
    """Children are points in a cube, and a hint is true of those beyond one of its planes."""
    rng = random.Random(4)
    at = {child: [rng.random() for _ in range(3)] for child in _CHILDREN}

    def beyond(rng: random.Random) -> list[str]:
        axis, edge = rng.randrange(3), at[rng.choice(_CHILDREN)]
        return [child for child in _CHILDREN if at[child][axis] >= edge[axis]]

    return Town.model_validate(_riddles(beyond))


def _all_twins() -> Town:
    return Town.model_validate(_riddles(lambda _rng: _CHILDREN))


SHAPES = (_numbers, _long_lists, _decimal_multiples, _one_at_a_time, _tangled_twins, _all_twins)

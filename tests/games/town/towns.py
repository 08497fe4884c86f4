"""Towns for tests: the starter, edits of it, and plain streets with numbered children."""

from games.town.checks import check
from games.town.content import COLUMNS, Town
from games.town.looks import FEATURES
from tests.games.random_games import starter
from tests.games.town.usual import missing_usual_hints

STARTER = starter("town")


def edited(changes, town=STARTER):
    """Each change is a place, as problems name it, and its new value. A `+` adds to a list."""
    draft = town.model_dump()
    for place, value in changes.items():
        *steps, last = place.split("/")
        part = draft
        for step in steps:
            is_list = isinstance(part, list)
            part = next(each for each in part if each["id"] == step) if is_list else part[step]
        if last == "+":
            part.extend(value)
        elif isinstance(part, list):
            part[:] = [each for each in part if each["id"] != last]
        else:
            part[last] = value
    return Town.model_validate(draft)


def sound(changes, town=STARTER):
    """An edited town that could be published."""
    town = edited(changes, town)
    assert [problem for problem in check(town) if problem.severity == "error"] == []
    return town


def street(houses, children):
    """Houses h0, h1, … in a row, with no crossroad or bridge. The hall is h0 and the host c0.

    `children` is how many there are, or a list of their numbers.
    """
    numbers = range(children) if isinstance(children, int) else children
    town = Town(
        title="A street",
        traits=[{"id": "number", "name": "number", "kind": "number"}],
        children=[
            {"id": f"c{n}", "name": f"Child {n}", "traits": {"number": number}}
            for n, number in enumerate(numbers)
        ],
        host="c0",
        houses=[
            {"id": f"h{n}", "name": f, "feature": f, "at": {"x": n % COLUMNS, "y": n // COLUMNS}}
            for n, f in enumerate(FEATURES[:houses])
        ],
        hall="h0",
        paths=[{"id": f"p{n}", "start": f"h{n - 1}", "end": f"h{n}"} for n in range(1, houses)],
        toys=[{"id": f"toy{n}", "name": f"toy {n}"} for n in range(8)],
    )
    hints = missing_usual_hints(town, town.traits[0])
    return sound({"hints": [hint.model_dump() for hint in hints]}, town)


def story(*hints, doors=()):
    doors = [*doors, *[None] * len(hints)]
    return [{"id": f"s{n}", "hint": hint, "door": doors[n]} for n, hint in enumerate(hints)]


#: In the starter these leave Hana: they rule out Ada, Dev and Ivo; Bo, Esi and Juno; Finn and
#: Kofi; and Cleo.
HANAS_HINTS = [
    "glasses-is-false",
    "hat-is-none",
    "hair_style-is_not-curls",
    "hair_style-is_not-bunches",
]

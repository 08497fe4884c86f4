"""Seeded small packs as plain dicts, made with no thought for whether they can be won."""

from itertools import combinations

_FEATURES = ("hall", "teapot", "stilts", "rocket", "toadstool", "wheels", "boot")
_SPELLS = ["fly", "bridge", "crossroads", "clock", "ward"]
_PETS = ["cat", "dog", "fish"]
_TRAITS = [
    ({"id": "sings", "name": "sings"}, [True, False]),
    ({"id": "hat", "look": "hat"}, ["none", "cap", "brim"]),
    ({"id": "shirt", "look": "shirt"}, ["circle", "heart", "triangle", "square", "tree", "fish"]),
    (
        {
            "id": "pet",
            "name": "pet",
            "kind": "choice",
            "choices": [{"id": p, "name": p} for p in _PETS],
        },
        [*_PETS, None],
    ),
    ({"id": "number", "name": "number", "kind": "number"}, [*range(1, 25), None]),
]
_NUMBER_TESTS = {
    "is": 1, "is_not": 1, "one_of": 3, "less": 1, "more": 1, "between": 2, "even": 0, "odd": 0,
    "multiple_of": 1, "ones_digit": 1, "tens_digit": 1, "digit_sum": 1,
}  # fmt: skip


def small_pack(rng):
    pack = {"title": "Somewhere", **_map(rng), **_cast(rng)}
    pack["rules"] = {
        "forest_children": rng.randint(0, 2),
        "most_toys": rng.choice([1, 8]),
        "spells": rng.sample(_SPELLS, rng.choice([0, 2, 5, 5])),
        "goblin": dict.fromkeys(("easy", "medium", "hard"), 40) if rng.random() < 0.1 else {},
        "second_child": rng.random() < 0.3,
        "small_steps": rng.random() < 0.7,
    }
    _pin(rng, pack)
    pack["story"] = _story(rng, pack) if rng.random() < 0.25 else []
    return pack


def _map(rng):
    houses = list(_FEATURES[: rng.choice([3, 4, 5, 5, 6, 6, 7, 7, *[2] * (rng.random() < 0.1)])])
    ends = [(house, rng.choice(houses[:n])) for n, house in enumerate(houses) if n]
    crossroads = [f"x{n}" for n in range(rng.randint(0, 2) if len(houses) > 2 else 0)]
    for crossroad in crossroads:
        a, b = ends.pop(rng.randrange(len(ends)))
        third = rng.choice([house for house in houses if house not in (a, b)])
        ends += [(crossroad, place) for place in (a, b, third)]
    spare = [pair for pair in combinations(houses, 2) if pair[::-1] not in ends]
    ends += rng.sample(spare, min(len(spare), rng.randint(0, 3)))
    if rng.random() < 0.05:
        ends.pop(rng.randrange(len(ends)))
    if rng.random() < 0.03:
        ends.append(tuple(rng.choices([*houses, *crossroads, "gone"], k=2)))
    bridges = rng.sample(range(len(ends)), min(len(ends), rng.choices([0, 1, 2], [68, 30, 2])[0]))
    return {
        "houses": [
            {"id": house, "name": house, "feature": house, "at": {"x": n, "y": 0}}
            for n, house in enumerate(houses)
        ],
        "hall": rng.choice(houses) if rng.random() < 0.99 else None,
        "crossroads": [{"id": c, "at": {"x": n, "y": 1}} for n, c in enumerate(crossroads)],
        "paths": [
            {"id": f"p{n}", "start": a, "end": b, "bridge": n in bridges}
            for n, (a, b) in enumerate(ends)
        ],
    }


def _cast(rng):
    traits = rng.sample(_TRAITS, rng.randint(1, 3))
    children = []
    for number in range(rng.choice([3, 4, 5, 6, 6, 7]) if rng.random() < 0.99 else 2):
        values = ((trait["id"], rng.choice(values)) for trait, values in traits)
        held = {trait: value for trait, value in values if value is not None}
        children.append({"id": f"c{number}", "name": f"Child {number}", "traits": held})
    hints = [_hint(rng, traits, children) for _ in range(rng.choice([2, 8, 12, 16, 20, 24]))]
    return {
        "traits": [trait for trait, _ in traits],
        "children": children,
        "hints": [{"id": f"h{n}", "on": rng.random() < 0.9, **h} for n, h in enumerate(hints)],
    }


def _hint(rng, traits, children):
    if rng.random() < 0.35:
        ticked = rng.sample(children, rng.randint(1, len(children)))
        return {"text": "A riddle", "children": [child["id"] for child in ticked]}
    trait, values = rng.choice(traits)
    tests = _NUMBER_TESTS if trait["id"] == "number" else {"is": 1, "is_not": 1, "one_of": 2}
    test = rng.choice(list(tests))
    offered = range(1, 5) if "digit" in test else [v for v in values if v is not None]
    return {"trait": trait["id"], "test": test, "values": rng.choices(offered, k=tests[test])}


def _pin(rng, pack):
    children = [child["id"] for child in pack["children"]]
    houses = [house["id"] for house in pack["houses"]]
    things, homes, forest = (rng.choice([0, 0, 0, 0.1, 0.3]) for _ in range(3))

    def maybe(choices, how_often):
        if rng.random() < how_often:
            return rng.choice(choices) if rng.random() < 0.98 else "gone"
        return None

    pack["host"], pack["owner"] = maybe(children, 0.4), maybe(children, 0.15)
    pack["toys"] = [
        {"id": f"toy{n}", "name": "a toy", "holder": maybe(children, things)}
        for n in range(rng.randint(1, 3) if rng.random() < 0.98 else 0)
    ]
    pack["stars"] = [
        {
            "id": f"star{n}",
            "holder": maybe(children, 2 * things),
            "spell": rng.choice(_SPELLS) if rng.random() < things else None,
        }
        for n in range(rng.randint(0, 3))
    ]
    for house in pack["houses"]:
        house["key_holder"] = maybe(children, things)
    for child in pack["children"]:
        child["home"], child["friend"] = maybe(houses, homes), maybe(children, forest / 2)
        if child["friend"] and rng.random() < 0.3:
            child["friend"] = pack["host"]
        child["in_forest"] = rng.random() < forest


def _story(rng, pack):
    """Mostly riddles that are true of the owner, and that between them leave only the owner."""
    children = [child["id"] for child in pack["children"]]
    owner, count = rng.choice(children), rng.randint(1, 3)
    pack["owner"] = owner if rng.random() < 0.95 else None
    ruled_out_by = {c: rng.randrange(count) for c in children if c != owner and rng.random() < 0.96}
    hints = [f"told{n}" for n in range(count)]
    for number, hint in enumerate(hints):
        ticked = [child for child in children if ruled_out_by.get(child) != number]
        pack["hints"].append({"id": hint, "on": False, "text": "A riddle", "children": ticked})
    if rng.random() < 0.2:
        hints.append(rng.choice(["h0", "h1", "h1", "gone"]))
    doors = [house["id"] for house in pack["houses"]]
    if rng.random() < 0.2:
        # Homes are pinned to some houses, and the doors are others, which need children too.
        homes = [house for house in rng.sample(doors, len(doors)) if house != pack["hall"]]
        steps = [{"id": hint, "hint": hint, "door": homes.pop()} for hint in hints[: len(homes)]]
        for child, home in zip(pack["children"][1:], homes, strict=False):
            child["home"] = home
        return steps
    return [
        {"id": f"s{n}", "hint": hint, "door": rng.choice(doors) if rng.random() < 0.25 else None}
        for n, hint in enumerate(hints)
    ]

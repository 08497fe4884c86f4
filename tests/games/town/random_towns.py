"""Seeded towns with random maps, casts, traits, hints and pins. Some fail their checks."""

from itertools import combinations, count, product

from games.town.checks import check
from games.town.content import COLUMNS, ROWS, Town
from games.town.hints import true_of
from games.town.looks import FEATURES, LOOKS, SHIRTS
from games.town.pack_rules import SPELLS
from tests.games.town.usual import missing_usual_hints

_LOOKS = ("hair_colour", "hair_style", "hat", "glasses", "scarf")


def random_pack(rng):
    """The first that passes its checks."""
    drafts = (random_draft(rng) for _ in count())
    return next(town for town in drafts if all(p.severity != "error" for p in check(town)))


def random_draft(rng):
    town = {"title": "Somewhere", **_map(rng)}
    size = rng.choice([3, 4, 5, 6, 7, 10, len(town["houses"]), rng.randint(3, 30)])
    town |= _cast(rng, size)
    town["toys"] = [{"id": f"toy{n}", "name": f"toy {n}"} for n in range(rng.randint(1, 8))]
    town["stars"] = [{"id": f"star{n}"} for n in range(rng.randint(0, 5))]
    town["hints"] = _hints(rng, town)
    town["rules"] = {
        "minutes_a_turn": rng.choice([5, 20, 20, 60]),
        "real_minutes": rng.choice([5, 45]),
        "forest_children": rng.randint(0, 2),
        "easy_keeps_forest_children": rng.random() < 0.3,
        "second_child": rng.random() < 0.4,
        "small_steps": rng.random() < 0.7,
        "most_toys": rng.choice([1, 2, 8, 8]),
        "spells": rng.sample(SPELLS, rng.choice([0, 1, 5, 5, 5, 5])),
    }
    _pin(rng, town, how_often=rng.choice([0, 0.05, 0.15, 0.4]))
    if rng.random() < 0.3:
        _tell_a_story(rng, town)
    return Town.model_validate(town)


def _map(rng):
    """A tree with a few more paths. A crossroad splits a path, and leads to a third place."""
    cells = [{"x": x, "y": y} for x, y in product(range(COLUMNS), range(ROWS))]
    rng.shuffle(cells)
    features = rng.sample(FEATURES, rng.choice([3, 4, 6, 8, 10, rng.randint(3, 16)]))
    ends = [(house, rng.choice(features[:n])) for n, house in enumerate(features) if n]
    crossroads = []
    for number in range(rng.choice([0, 1, 3, 5, 8])):
        a, b = ends.pop(rng.randrange(len(ends)))
        third = rng.choice([house for house in features if house not in (a, b)])
        crossroads.append({"id": f"x{number}", "at": cells.pop(), "clockwise": rng.random() < 0.5})
        ends += [(f"x{number}", place) for place in (a, b, third)]
    joined = set(map(frozenset, ends))
    spare = [pair for pair in combinations(features, 2) if frozenset(pair) not in joined]
    more = rng.sample(spare, min(len(spare), rng.randint(0, 3)))
    paths = [{"id": f"{a}-{b}", "start": a, "end": b} for a, b in ends + more]
    paths[-1]["bridge"] = bool(more) and rng.random() < 0.7
    return {
        "houses": [{"id": f, "name": f, "feature": f, "at": cells.pop()} for f in features],
        "hall": rng.choice(features),
        "crossroads": crossroads,
        "paths": paths,
    }


def _cast(rng, size):
    pets = ["cat", "dog", "fish", "bird"]
    choices = [{"id": pet, "name": pet} for pet in pets]
    kinds = [
        *(({"id": look, "look": look}, LOOKS[look]) for look in _LOOKS),
        ({"id": "sings", "name": "sings"}, [True, False]),
        ({"id": "pet", "name": "pet", "kind": "choice", "choices": choices}, [*pets, None]),
        ({"id": "age", "name": "age", "kind": "number"}, [4, 5, 5.5, 6, None]),
        ({"id": "number", "name": "number", "kind": "number"}, range(100)),
    ]
    traits = rng.sample(kinds, rng.randint(1, 4))
    children = []
    for number in range(size):
        values = {trait["id"]: rng.choice(values) for trait, values in traits}
        values = {trait: value for trait, value in values.items() if value is not None}
        children.append({"id": f"c{number}", "name": f"Child {number}", "traits": values})
    traits = [trait for trait, _ in traits]
    if rng.random() < 0.3:
        traits.append({"id": "shirt", "look": "shirt"})
        for number, child in enumerate(children):
            child["traits"]["shirt"] = SHIRTS[number % len(SHIRTS) if rng.random() < 0.9 else 0]
    return {"traits": traits, "children": children}


def _hints(rng, town):
    so_far, switched_on = Town.model_validate(town), rng.choice([1, 1, 0.8, 0.4])
    hints = [h.model_dump() for t in so_far.traits for h in missing_usual_hints(so_far, t)]
    for number in range(rng.randint(0, 3)):
        ticked = rng.sample(list(so_far.child), rng.randint(1, len(so_far.child)))
        hints.append({"id": f"riddle{number}", "text": "A riddle", "children": ticked})
    return [hint | {"on": rng.random() < switched_on} for hint in hints]


def _pin(rng, town, how_often):
    children = [child["id"] for child in town["children"]]
    town["host"] = rng.choice(children) if rng.random() < 0.6 else None
    guests = [child for child in children if child != town["host"]]
    homes = [house["id"] for house in town["houses"] if house["id"] != town["hall"]]
    rng.shuffle(homes)

    def maybe(things, times=1):
        return rng.choice(things) if rng.random() < how_often * times else None

    town["owner"] = maybe(children, 2)
    for house in town["houses"]:
        house["key_holder"] = maybe(guests)
    for toy in town["toys"]:
        toy["holder"] = maybe(guests)
    for star in town["stars"]:
        star |= {"holder": maybe(guests), "spell": maybe(SPELLS, 3)}
    for child in town["children"]:
        if child["id"] in guests and homes and maybe([True]):
            child["home"] = homes.pop()
    for child in rng.sample(town["children"], 2):
        child |= {"in_forest": bool(maybe([True], 2)), "friend": maybe(guests)}


def _tell_a_story(rng, town):
    """True hints of the pack's, then a riddle for whoever they leave. Sometimes nothing else."""
    so_far = Town.model_validate(town)
    town["owner"] = owner = rng.choice(list(so_far.child))
    true = [hint for hint in so_far.hints if owner in true_of(so_far, hint)]
    hints = rng.sample(true, min(len(true), rng.randint(0, 4)))
    left = set(so_far.child).intersection(*(true_of(so_far, hint) for hint in hints))
    ticked = [child for child in so_far.child if child == owner or child not in left]
    town["hints"].append({"id": "last", "text": "The last riddle", "children": ticked})
    if rng.random() < 0.3:
        town["hints"] = [hint | {"on": False} for hint in town["hints"]]

    doors = [house for house in so_far.house if house != so_far.hall]
    rng.shuffle(doors)
    town["story"] = [
        {"id": hint, "hint": hint, "door": doors.pop() if doors and rng.random() < 0.4 else None}
        for hint in [*(hint.id for hint in hints), "last"]
    ]

"""Towns for the map's tests: the starter, and others such as an editor might draw."""

from itertools import product
from pathlib import Path
from random import Random

from games.town.content import COLUMNS, ROWS, Town
from games.town.looks import FEATURES

_STARTER = Path(__file__).parents[3] / "authoring" / "starters" / "town.json"
STARTER = Town.model_validate_json(_STARTER.read_bytes())


def _cell(cell):
    return {"x": cell[0], "y": cell[1]}


def drawn_town(houses, seed=0):
    """Neighbours are joined, most crossroads have three paths, and some towns have a river."""
    chance = Random(seed * 100 + houses)
    cells = list(product(range(COLUMNS), range(ROWS)))
    river = [(3, 0), (3, 1)] if (houses + seed) % 2 else []
    cells = [cell for cell in cells if cell not in river]
    chance.shuffle(cells)
    at = {f"h{number}": cells.pop() for number in range(houses)}
    at |= {f"x{number}": cells.pop() for number in range(houses // 4)}

    def distance(pair):
        return abs(complex(*at[pair[0]]) - complex(*at[pair[1]]))

    pairs, joined = [], ["h0"]
    while len(joined) < len(at):
        pairs.append(min(((a, b) for a in joined for b in at if b not in joined), key=distance))
        joined.append(pairs[-1][1])
    for crossroad in (name for name in at if name.startswith("x")):
        met = {name for pair in pairs if crossroad in pair for name in pair}
        others = sorted(((crossroad, name) for name in at if name not in met), key=distance)
        pairs += others[: max(4 - len(met), 0)]
    crossing = next((p for p in pairs if (at[p[0]][0] - 3) * (at[p[1]][0] - 3) < 0), None)
    return Town(
        houses=[
            {"id": f"h{n}", "feature": FEATURES[n], "at": _cell(at[f"h{n}"])} for n in range(houses)
        ],
        crossroads=[{"id": name, "at": _cell(at[name])} for name in at if name.startswith("x")],
        paths=[
            {"id": f"{a}-{b}", "start": a, "end": b, "bridge": (a, b) == crossing} for a, b in pairs
        ],
        river=[_cell(cell) for cell in river],
        clearing=_cell(cells.pop()) if houses > 5 else None,
    )

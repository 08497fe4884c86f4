"""The heaviest town to play: sixteen houses and children, with the longest names and hints."""

from pathlib import Path
from random import Random
from typing import Any

from games.packs.limits import MAX_HOUSES, MAX_LINE, MAX_NAME
from games.town.content import Town
from games.town.looks import FEATURES, SHIRTS
from games.town.usual_hints import usual_hints

_STARTER = Path(__file__).parents[1] / "authoring" / "starters" / "town.json"
_WORDS = """old little crooked yellow sleepy windy river garden meadow bridge baker sailor painter
    apple honey winter summer paper boat behind beside under with near across the and of once never
    always sailed found carried lantern pebble blanket whistle orchard chimney ladder"""


def largest_town() -> dict[str, Any]:
    """Its words and ids don't repeat, or they would compress better than an editor's."""
    chance = Random(16)

    def new_id() -> str:
        return chance.randbytes(4).hex()

    def words(start: str, length: int) -> str:
        return " ".join([start, *chance.choices(_WORDS.split(), k=length // 3)])[: length - 1] + "x"

    town = Town.model_validate_json(_STARTER.read_bytes()).model_dump(mode="json")
    ids = {(x, y): new_id() for y in range(4) for x in (0, 1, 2, 4, 5, 6)}
    homes = [cell for cell in ids if cell[0] % 2 == 0]
    town["houses"] = [
        {"id": ids[x, y], "feature": each, "name": words(each, MAX_NAME), "at": {"x": x, "y": y}}
        for each, (x, y) in zip(FEATURES[:MAX_HOUSES], homes, strict=True)
    ]
    town["crossroads"] = [
        {"id": ids[x, y], "at": {"x": x, "y": y}} for x, y in ids if (x, y) not in homes
    ]
    steps = ((0, 1), (1, 2), (2, 4), (4, 5), (5, 6))
    ends = [((a, y), (b, y)) for y in range(4) for a, b in steps]
    ends += [((x, y), (x, y + 1)) for x, y in ((1, 0), (5, 0), (1, 2), (5, 2), (0, 1), (6, 1))]
    town["paths"] = [{"id": new_id(), "start": ids[a], "end": ids[b]} for a, b in ends]
    town["children"] += [
        {"id": new_id(), "name": shirt, "traits": {"shirt": shirt}} for shirt in SHIRTS[10:]
    ]
    for child in town["children"]:
        child["name"] = words(child["name"], MAX_NAME)
    hall = town["houses"][FEATURES.index("hall")]["id"]
    town |= {"title": "The largest town", "hall": hall, "river": [], "clearing": None}
    made = Town.model_validate(town)
    town["hints"] += [h.model_dump() for h in usual_hints(made).values() if h.id not in made.hint]
    for hint in town["hints"]:
        hint["text"] = words("Your owner", MAX_LINE)
    return town

"""Casts with no board, for games in pairs."""

from itertools import product

from games.town.content import Town
from games.town.looks import LOOKS, SHIRTS

_VALUES = {
    "hair_colour": ("brown", "black", "ginger", "blond"),
    "hat": ("none", "cap", "bobble", "brim"),
    "glasses": (False, True),
}
_NAMES = """Ada Ben Cleo Dev Elif Finn Gia Hugo Ida Jun Kim Leo Mia Noor Otto Pia
    Quin Rui Sam Tess Udo Vera Wim Xia Yara Zoe Arlo Bea Cem Dora Emil Fay"""


def faces(count=24, **more):
    """Up to 32, of which no two look alike."""
    children = [
        {
            "id": name.lower(),
            "name": name,
            "skin": at % 4,
            "traits": dict(zip(_VALUES, values, strict=True)),
            "looks": {"shirt": SHIRTS[at % 16], "hair_style": LOOKS["hair_style"][at % 7]},
        }
        for at, (name, values) in enumerate(
            zip(_NAMES.split(), product(*_VALUES.values()), strict=True)
        )
    ]
    hints = [
        {"id": f"{look}-{at}".replace("_", "-"), "trait": look.replace("_", "-"), "values": [value]}
        for look, values in _VALUES.items()
        for at, value in enumerate(values)
    ]
    for child in children:
        child["traits"] = {look.replace("_", "-"): v for look, v in child["traits"].items()}
    pack = {
        "title": "Faces",
        "has_board": False,
        "traits": [{"id": look.replace("_", "-"), "look": look} for look in _VALUES],
        "children": children[:count],
        "hints": hints,
    }
    return Town.model_validate(pack | more)


def numbers(**more):
    tests = [("even", []), ("less", [11]), ("less", [51]), ("multiple_of", [5])]
    tests += [(test, [digit]) for test in ("ones_digit", "tens_digit") for digit in range(10)]
    pack = {
        "title": "Numbers",
        "has_board": False,
        "cards": "word",
        "card_trait": "number",
        "traits": [{"id": "number", "name": "number", "kind": "number"}],
        "children": [
            {"id": f"n{n}", "name": str(n), "traits": {"number": n}} for n in range(1, 100)
        ],
        "hints": [
            {"id": f"h{at}", "trait": "number", "test": test, "values": values}
            for at, (test, values) in enumerate(tests)
        ],
    }
    return Town.model_validate(pack | more)

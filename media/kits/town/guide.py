"""The one page that says how to play on the table, with a phone as the radio."""

from typing import Any

from django.utils.translation import gettext as _

from games.town.content import Town
from media.kits.press import Press
from media.kits.town.board import has_forest

#: A drawing and a sentence, or None for what this town doesn't have.
_Step = tuple[str, str] | None
_BESIDE_THE_TITLE = ("pets/dog", "pets/cat", "things/radio", "pets/rabbit")


def guide(town: Town, press: Press, children: int) -> dict[str, Any]:
    sections = {
        _("Get ready"): _setting_up(town, children),
        _("Your turn"): _a_turn(town),
        _("Ask a child"): _actions(town),
        _("Find your owner"): _ending(),
    }
    return {
        "pictures": [press.art(name) for name in _BESIDE_THE_TITLE],
        "sections": [
            {
                "title": title,
                "steps": [
                    {"picture": press.art(name, color="#14756F"), "text": text}
                    for name, text in filter(None, steps)
                ],
            }
            for title, steps in sections.items()
        ],
        "companion": _(
            "Scan this code, and the phone is the talking radio for this very set. It keeps the "
            "secrets and the clock, can roll the die, repeats itself and pauses. It has four "
            "levels, and a memory game without the small cards."
        ),
    }


def _setting_up(town: Town, children: int) -> list[_Step]:
    has_bridge = any(path.bridge for path in town.paths)
    return [
        ("houses/hall", _(
            "1 to 4 pets play together. One of the children is their owner. But who? "
            "Stand your pets at the town hall."
        )),
        ("things/radio", _("Start the radio. It says who plays, and where each child stands.")),
        ("things/pine", _("No pet can go into the forest. A best friend calls a child out."))
        if has_forest(town, children) else None,
        ("things/card-back", _(
            "Lay the large cards in a row, face up. Put the small cards, keys, toys and the "
            "empty toolbox beside the board."
        )),
        ("things/crossroad", _("Lay each disc by its number, with its barrier by the triangle."))
        if town.crossroads else None,
        ("things/bridge-raised", _("The bridge starts closed. Only magic opens it."))
        if has_bridge else None,
    ]  # fmt: skip


def _a_turn(town: Town) -> list[_Step]:
    return [
        ("things/die-3", _(
            "Roll, and walk up to that many houses along open paths. You may take one child "
            "along, and leave it at any house on your way."
        )),
        ("pets/dog-head", _("After that you may take a second child along."))
        if town.rules.second_child else None,
        ("things/die-one-crossroad", _(
            "Turn one crossroad a quarter, the way of its arrow, and roll again. A crossroad is "
            "not a step, and nobody passes its barrier."
        )) if town.crossroads else None,
        ("things/die-all-crossroads", _("Turn every crossroad a quarter, and roll again."))
        if town.crossroads else None,
        ("things/glove", _(
            "On the radio, tap a child at your house, and then what you ask. The child in the "
            "town hall hears you from anywhere."
        )),
    ]  # fmt: skip


def _actions(town: Town) -> list[_Step]:
    return [
        ("icons/give", _(
            "A child gives you a key, a toy or advice. Keys and toys go into the toolbox."
        )),
        ("things/barrier", _("Shut in? Ask the child in the town hall, who opens a crossroad."))
        if town.crossroads else None,
        ("icons/where", _("Ask where it lives, and lay its small card on that house.")),
        ("icons/door", _(
            "Bring it home with the right key, and open the door. The key stays on the house, "
            "and you get a hint."
        )),
        ("icons/magic", _("A child with a star on the radio can do magic once."))
        if town.rules.spells else None,
    ]  # fmt: skip


def _ending() -> list[_Step]:
    return [
        ("things/hint", _("Every hint is true. Turn over the large cards that don’t fit it.")),
        ("icons/ask", _(
            "Bring a toy to the child who is left, and ask. If it is your owner, you all win. "
            "A wrong guess costs the toy and an hour."
        )),
        ("things/fairy", _("The fairy helps, and the goblin plays tricks. Do as the radio says.")),
        ("things/moon", _("The game is lost when it gets dark, or when no toy is left.")),
    ]  # fmt: skip

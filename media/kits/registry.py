"""The kit of each game, and the sheets of a town."""

from typing import Any

from games.packs.parts import Pack
from games.registry import ways_of
from media.kits.kit import Kit
from media.kits.pouch.kit import KIT as POUCH
from media.kits.sheets.kit import KIT as SHEETS
from media.kits.town.kit import KIT as TOWN

#: A game that is not here has nothing to print.
_BY_GAME: dict[str, dict[str, Kit[Any]]] = {
    "pouch": {"pouch": POUCH},
    "town": {"town": TOWN, "sheets": SHEETS},
}
KITS = {key: kit for kits in _BY_GAME.values() for key, kit in kits.items()}


def kits_of(content: Pack) -> list[str]:
    """The keys of those that this pack can print, the usual one first."""
    return [key for key in _BY_GAME.get(content.game, ()) if KITS[key].way in ways_of(content)]

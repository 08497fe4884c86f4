"""The kit of each game, and the sheets of a town."""

from typing import Any

from games.packs.parts import Pack
from games.registry import ways_of
from media.kits.kit import Kit
from media.kits.pouch.kit import KIT as POUCH
from media.kits.sheets.kit import KIT as SHEETS
from media.kits.town.kit import KIT as TOWN

KITS: dict[str, Kit[Any]] = {"pouch": POUCH, "town": TOWN, "sheets": SHEETS}


def kits_of(content: Pack) -> list[str]:
    """The keys of those that this pack can print, the usual one first."""
    return [key for key in (content.game, "sheets") if KITS[key].way in ways_of(content)]

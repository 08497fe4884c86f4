"""How a device stands in its room. It comes with the page, and with every answer."""

import json

from play.rooms import Table

HEADER = "Room-Standing"


def standing_of(table: Table) -> dict[str, object]:
    """`<game-table>` shows each entry as an attribute of its own."""
    room, device = table.room, table.device
    assert device
    others = [each for each in table.company if each.id != device.id]
    return {
        "room": room.key,
        "revision": room.revision,
        "seats": " ".join(map(str, table.seats)),
        "shared": bool(others),
        "whiteboard": device.is_whiteboard,
        "tapsForAll": table.taps_for_all,
        "adults": table.takes_adults_moves,
        "inClass": room.is_in_class,
        "held": room.is_held,
        "muted": room.is_muted,
        "volume": room.volume,
        "speaks": device.speaks,
        "resting": " ".join(pet for each in others if each.is_resting for pet in each.pets),
    }


def written(table: Table) -> str:
    return json.dumps(standing_of(table), separators=(",", ":"))

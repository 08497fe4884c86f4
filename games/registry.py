"""The games that the product has."""

from games.game import AnyGame
from games.packs.parts import Pack
from games.pouch.game import GAME as POUCH
from games.pouch.real.game import GAME as REAL
from games.town.content import Town
from games.town.game import GAME as TOWN
from games.town.pairs.game import GAME as PAIRS
from games.town.radio_only.game import GAME as RADIO
from games.town.riddle_game.game import GAME as RIDDLE

#: The way of a pack's own game, and that in which the screen only helps at a real table.
ON_SCREEN, AT_A_REAL_TABLE = "", "real"

#: For each kind of pack, the game of each way to play it. The first that suits is the usual one.
WAYS: dict[str, dict[str, AnyGame]] = {
    "pouch": {
        ON_SCREEN: POUCH,
        AT_A_REAL_TABLE: REAL,
    },
    "town": {
        ON_SCREEN: TOWN,
        AT_A_REAL_TABLE: RADIO,
        "riddle": RIDDLE,
        "pairs": PAIRS,
    },
}

#: For each kind of pack, the game that has its content and its checks.
GAMES: dict[str, AnyGame] = {kind: ways[ON_SCREEN] for kind, ways in WAYS.items()}


def ways_of(content: Pack) -> list[str]:
    """Those in which this pack can be played, the usual one first."""
    ways = list(WAYS[content.game])
    if isinstance(content, Town) and not content.has_board:
        return [way for way in ways if way not in (ON_SCREEN, AT_A_REAL_TABLE)]
    return ways

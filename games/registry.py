"""The games that the product has."""

from games.game import AnyGame
from games.pouch.game import GAME as POUCH
from games.town.game import GAME as TOWN

GAMES: dict[str, AnyGame] = {game.key: game for game in (POUCH, TOWN)}

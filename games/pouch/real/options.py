"""What the players choose, besides all that they can choose on a screen."""

from typing import Literal, TypeAlias

from games.pouch import options

#: With `bag` and `describe`, one bag holds everything.
Way: TypeAlias = Literal["pouches", "bag", "describe"]
Hand: TypeAlias = Literal["left", "right"]


class Options(options.Options):
    way: Way = "pouches"
    #: One child tries every thing with this hand, and then with the other. Nothing is scored.
    first_hand: Hand | None = None

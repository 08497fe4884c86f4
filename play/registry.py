"""The screens of each game."""

from play.pairs.screens import SCREENS as PAIRS
from play.pouch.screens import SCREENS as POUCH
from play.radio.screens import SCREENS as RADIO
from play.real.screens import SCREENS as REAL
from play.riddle.screens import SCREENS as RIDDLE
from play.screens import Screens
from play.town.screens import SCREENS as TOWN

_ALL = (
    POUCH,
    TOWN,
    REAL,
    RADIO,
    RIDDLE,
    PAIRS,
)

SCREENS: dict[str, Screens] = {screens.key: screens for screens in _ALL}

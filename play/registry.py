"""The screens of each game."""

from play.pouch.screens import SCREENS as POUCH
from play.screens import Screens
from play.town.screens import SCREENS as TOWN

SCREENS: dict[str, Screens] = {screens.key: screens for screens in (POUCH, TOWN)}

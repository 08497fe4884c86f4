"""Each game's part of the studio, by the game's key."""

from typing import Any

from authoring.plugin import Studio
from authoring.pouch.studio import POUCH
from authoring.town.studio import TOWN

STUDIOS: dict[str, Studio[Any]] = {"pouch": POUCH, "town": TOWN}

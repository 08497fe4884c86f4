"""The ways to play a version: its own game, at a real table, just the riddle, or in pairs."""

from dataclasses import dataclass
from typing import Any

from django.urls import reverse

from authoring import versions
from games.game import AnyGame
from games.registry import AT_A_REAL_TABLE, ON_SCREEN, ways_of
from play.registry import SCREENS
from play.rooms import game_of
from play.screens import Screens


@dataclass(frozen=True)
class Way:
    published: versions.Published
    key: str = ON_SCREEN

    @property
    def game(self) -> AnyGame:
        return game_of(self.published, self.key)

    @property
    def screens(self) -> Screens:
        return SCREENS[self.game.key]

    @property
    def is_at_a_real_table(self) -> bool:
        return self.key == AT_A_REAL_TABLE

    @property
    def is_offered(self) -> bool:
        return self.key in ways_of(self.published.content)

    @property
    def defaults(self) -> Any:
        """The options of a game whose set-up nobody changes."""
        return self.game.options.model_validate(self.game.usual_options(self.published.content))

    @property
    def setup_path(self) -> str:
        return self._path("setup", self.published.key)

    @property
    def start_path(self) -> str:
        return self._path("start", self.published.key)

    @property
    def ready_path(self) -> str:
        """A real table keeps to its version, as the kit that was printed from it does."""
        if self.is_at_a_real_table:
            return reverse("play:companion_ready", args=[self.published.key])
        return self._path("ready", self.published.slug)

    def _path(self, name: str, address: str) -> str:
        if self.key == ON_SCREEN:
            return reverse(f"play:{name}", args=[address])
        return reverse(f"play:way_{name}", args=[address, self.key])


def offered_ways(published: versions.Published) -> list[Way]:
    """The usual one comes first."""
    return [Way(published, key) for key in ways_of(published.content)]


def usual_way(published: versions.Published) -> Way:
    return offered_ways(published)[0]


def way_or_usual(published: versions.Published, key: str) -> Way:
    way = Way(published, key)
    return way if way.is_offered else usual_way(published)

"""Draws a part of the table again only when what it shows has changed."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache, wraps
from operator import attrgetter
from typing import Any, Concatenate, ParamSpec, TypeVar

from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.town.content import Town, once_per_town
from games.town.levels import Options
from games.town.sight import Sight
from play.fragments import Fragment, fragment

_P = ParamSpec("_P")
_T = TypeVar("_T")

#: Of each part. A room needs its newest, and one process carries some hundred rooms.
_MOST_KEPT = 600

_FREEZERS: dict[type, Callable[[Any], Hashable]] = {
    list: tuple,
    dict: lambda values: tuple(values.items()),
    Options: lambda options: tuple((vars(options) | {"pets": tuple(options.pets)}).values()),
}

NOTHING = SafeString("")


@dataclass(frozen=True, eq=False)
class Scene:
    """A town in one language. There is one of each, so it is a quick key to remember things by."""

    town: Town
    language: str

    def part(self, file: str, /, **values: Hashable) -> Fragment:
        return fragment(f"play/town/{file}", self.language, **values)

    def render(self, file: str, /, **values: object) -> SafeString:
        """Unlike `part` it is slow, takes any values, and gives the template the town."""
        return Fragment(f"play/town/{file}", content=self.town, **values).filled()


def scene_of(town: Town) -> Scene:
    scenes, language = _scenes(town), get_language()
    return scenes.get(language) or scenes.setdefault(language, Scene(town, language))


@once_per_town
def _scenes(_town: Town) -> dict[str, Scene]:
    return {}


class _Key(tuple[Any, ...]):
    """Carries the values past the cache, which compares only their frozen copies."""

    values: tuple[Any, ...]


_Draw = Callable[Concatenate[Scene, Sight, _P], _T]


def drawn_from(*fields: str) -> Callable[[_Draw[_P, _T]], _Draw[_P, _T]]:
    """Remembers a drawing by two or more fields of sight, and by its other arguments.

    The drawing gets a sight that has no other field, so it can't go stale unnoticed.
    """
    read = attrgetter(*fields)

    def decorate(draw: _Draw[_P, _T]) -> _Draw[_P, _T]:
        @lru_cache(maxsize=_MOST_KEPT)
        def kept(scene: Scene, key: _Key, *args: Any, **kwargs: Any) -> _T:
            glimpse = object.__new__(Sight)
            for name, value in zip(fields, vars(key).pop("values"), strict=True):
                setattr(glimpse, name, value)
            return draw(scene, glimpse, *args, **kwargs)

        @wraps(draw)
        def drawing(scene: Scene, sight: Sight, /, *args: Any, **kwargs: Any) -> _T:
            values = read(sight)
            key = _Key([f(each) if (f := _FREEZERS.get(type(each))) else each for each in values])
            key.values = values
            return kept(scene, key, *args, **kwargs)

        return drawing

    return decorate

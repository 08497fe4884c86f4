"""How a card is shared between its figure (a doll, a photo or a word) and its badges."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from media.town.clothes import ON_THE_HEAD, Garment
from media.town.dolls import Doll
from media.town.trait_badges import Badge

#: Round a portrait, these leave the face in sight.
_DISCS = ((-20, 22), (20, 22), (-21, -25), (21, -25), (-23, 3), (23, 3))
_STRIPS = ((0, 37), (0, -39))
_WIDTH, _HEIGHT = 54, 78
_STRIP_HEIGHT, _LOW_STRIP = 11, 7.5
#: How many across, roomiest first, and how much of the card's height each grid may take.
_GRIDS = ((2, 27), (3, 40), (4, 46), (5, 46), (6, 48))
#: A whole doll can spare only this much, or its clothes could not be made out.
_UNDER_A_DOLL = 14


@dataclass(frozen=True)
class Pinned:
    """A badge in its place. Where the doll isn't drawn whole, its parts are badges too."""

    shows: Badge | Garment | Literal["head", "shirt"]
    x: float = 0
    y: float = 0
    width: float = 19
    height: float = 19

    @property
    def kind(self) -> str:
        if isinstance(self.shows, Badge):
            return "own"
        return "garment" if isinstance(self.shows, Garment) else self.shows

    @property
    def is_empty(self) -> bool:
        """It only keeps a place, for what other children have."""
        return isinstance(self.shows, Badge) and self.shows.is_empty

    @property
    def text_width(self) -> float:
        return self.shows.room if isinstance(self.shows, Badge) else 0

    @property
    def is_strip(self) -> bool:
        return self.text_width > 0


@dataclass(frozen=True)
class _Face:
    """The front of a card. The figure has the top `height` of it, or all."""

    figure: Literal["portrait", "whole", "head", "photo", "word"]
    badges: list[Pinned]
    height: float = _HEIGHT
    #: How much of that a word under a photo takes.
    caption: float = 0

    @property
    def middle(self) -> float:
        return round((self.height - _HEIGHT) / 2, 1)

    @property
    def doll_scale(self) -> float:
        return round(self.height / _HEIGHT, 2)

    @property
    def head_scale(self) -> float:
        return round(min(self.height / 66, 0.84), 2)

    @property
    def head_y(self) -> float:
        """Hats reach further up than chins do down."""
        return self.middle + 7 * self.head_scale

    @property
    def photo_height(self) -> int:
        return int(self.height - self.caption)

    @property
    def caption_y(self) -> float:
        return self.height - (_HEIGHT + self.caption) / 2


def arrange(doll: Doll, about: str | None = None) -> _Face:
    """All cards of a cast are laid out alike. The trait that a hint is `about` always shows."""
    face = _with_empty_places(doll, about)
    return replace(face, badges=[badge for badge in face.badges if not badge.is_empty])


def _with_empty_places(doll: Doll, about: str | None) -> _Face:
    own = [Pinned(badge) for badge in doll.badges]
    if not (doll.word or doll.photo):
        if not doll.is_dressed and (round_it := _round_a_portrait(own)) is not None:
            return _Face("portrait", round_it)
        if doll.is_dressed and (grid := _grid(own, 4))[1] <= _UNDER_A_DOLL:
            return _Face("whole", grid[0], _HEIGHT - grid[1])
    figure: Literal["photo", "word", "head"]
    figure = "photo" if doll.photo else "word" if doll.word else "head"
    badges = [*_parts(doll, has_head=figure == "head"), *own]
    for across, room in _GRIDS:
        placed, height = _grid(badges, across)
        if height <= room - 8 * bool(doll.word and doll.photo):
            break
    else:
        placed, height = _as_many_as_fit([b for b in badges if not b.is_empty], about), room
    left = _HEIGHT - height
    return _Face(figure, placed, left, round(left * 0.3) if doll.word and doll.photo else 0)


def _parts(doll: Doll, has_head: bool) -> Iterator[Pinned]:
    if doll.head_is_a_clue and not has_head:
        yield Pinned("head")
    if doll.shirt and (doll.shirt_is_a_clue or not doll.word):
        yield Pinned("shirt")
    for thing in doll.things or doll.worn:
        if not (has_head and thing in ON_THE_HEAD):
            yield Pinned(doll.worn.get(thing) or Badge(thing))


def _round_a_portrait(badges: list[Pinned]) -> list[Pinned] | None:
    discs, strips = list(_DISCS), list(_STRIPS)
    placed = []
    for badge in badges:
        if not (places := strips if badge.is_strip else discs):
            return None
        x, y = places.pop(0)
        width, height = (56, 12) if badge.is_strip else (19, 19)
        placed.append(Pinned(badge.shows, x, y, width, height))
    return placed


def _grid(badges: list[Pinned], across: int) -> tuple[list[Pinned], float]:
    """Centred rows that stand on the card's lower edge, and their height. Words come last."""
    side = _WIDTH / across
    discs = [replace(b, width=side, height=side) for b in badges if not b.is_strip]
    strips = [b for b in badges if b.is_strip]
    rows = [discs[at : at + across] for at in range(0, len(discs), across)]
    while strips:
        in_pairs = across > 5 or (across > 3 and all(b.text_width < 4 for b in strips[:2]))
        row, strips = strips[: 1 + in_pairs], strips[1 + in_pairs :]
        size = {
            "width": _WIDTH / len(row),
            "height": _LOW_STRIP if across > 5 else min(side, _STRIP_HEIGHT),
        }
        rows.append([Pinned(badge.shows, **size) for badge in row])
    total = sum(row[0].height for row in rows)
    placed, top = [], _HEIGHT / 2 - total
    for row in rows:
        for at, badge in enumerate(row):
            x = (at - (len(row) - 1) / 2) * badge.width
            placed.append(replace(badge, x=round(x, 1), y=round(top + badge.height / 2, 1)))
        top += row[0].height
    return placed, total


def _as_many_as_fit(badges: list[Pinned], about: str | None) -> list[Pinned]:
    """With no room for empty places, badges close up. The last says how many are left out."""
    across, room = _GRIDS[-1]
    placed, height = _grid(badges, across)
    if height <= room:
        return placed
    kept = sorted(badges, key=lambda b: isinstance(b.shows, Badge) and b.shows.trait != about)
    del kept[across * across :]
    while True:
        kept.pop()
        more = Pinned(Badge("", text=f"+{len(badges) - len(kept)}"))
        placed, height = _grid([*kept, more], across)
        if height <= room:
            return placed

"""Where the badges of the editor's own traits go on a card, and how their writing is fitted."""

from collections.abc import Iterable
from dataclasses import dataclass

from media.town.dolls import Badge

_DISCS = ((-20, 22), (20, 22), (-21, -25), (21, -25), (-23, 3), (23, 3))
_STRIPS = ((0, 37), (0, -39))
_LETTERS_ON_A_DISC, _LETTERS_ON_A_STRIP = 3, 12


@dataclass(frozen=True)
class PinnedBadge:
    x: int
    y: int
    picture: str
    text: str
    is_strip: bool

    @property
    def font_size(self) -> float:
        return font_size(self.text, 52, 10) if self.is_strip else font_size(self.text, 17, 14)


def pin(badges: Iterable[Badge], about: str | None = None) -> list[PinnedBadge]:
    """As many as leave the face in sight. The trait that a hint is `about` always has a place."""
    discs, strips = list(_DISCS), list(_STRIPS)
    pinned = []
    for badge in sorted(badges, key=lambda badge: badge.trait != about):
        is_strip = len(badge.text) > _LETTERS_ON_A_DISC
        if places := strips if is_strip else discs:
            text = shortened(badge.text, _LETTERS_ON_A_STRIP)
            pinned.append(PinnedBadge(*places.pop(0), badge.picture, text, is_strip))
    return pinned


def shortened(text: str, letters: int) -> str:
    return text if len(text) <= letters else f"{text[: letters - 1].rstrip()}…"


def font_size(text: str, width: float, largest: float) -> float:
    """A size at which the text fits the width. A bold letter is about 0.62 of its size wide."""
    return round(min(largest, width / (0.62 * max(len(text), 1))), 1)

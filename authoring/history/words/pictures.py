"""Words for a changed photo, picture or outline."""

import math

from django.utils.translation import gettext

from authoring.history.words.glossary import Value
from games.geometry.outline import Outline

#: Points are rounded when an outline is scaled, so it is the same shape within this many mm.
_ROUNDING = 0.15


def _photo(old: str | None, new: str | None) -> str:
    return gettext("New photo") if new else gettext("Photo removed")


def _picture(old: str, new: str) -> str:
    return gettext("New picture") if new else gettext("Picture removed")


def _outline(old: Outline | None, new: Outline | None) -> str:
    if new is None:
        return gettext("Outline removed")
    return gettext("New size") if old and _is_only_scaled(old, new) else gettext("New outline")


def _is_only_scaled(old: Outline, new: Outline) -> bool:
    was, now = old.box, new.box
    old_size, new_size = max(was.width, was.height), max(now.width, now.height)
    same_points = list(map(len, old.rings)) == list(map(len, new.rings))
    if not same_points or not old_size or math.isclose(old_size, new_size, abs_tol=_ROUNDING):
        return False
    scale = new_size / old_size
    return all(
        math.dist(((x - was.left) * scale, (y - was.top) * scale), (u - now.left, v - now.top))
        <= _ROUNDING * max(1, scale)
        for old_ring, new_ring in zip(old.rings, new.rings, strict=True)
        for (x, y), (u, v) in zip(old_ring, new_ring, strict=True)
    )


PHOTO, PICTURE, OUTLINE = Value(_photo), Value(_picture), Value(_outline)

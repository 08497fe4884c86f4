"""The size of an SVG's page, in CSS pixels, and whether that is a true size."""

import re
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from games.geometry.outline import Box
from media.tracing.svg.counting import NUMBER

MM_TO_A_PIXEL = 25.4 / 96

_TRUE_UNITS = {"mm": 96 / 25.4, "cm": 96 / 2.54, "q": 96 / 101.6, "in": 96, "pt": 96 / 72, "pc": 16}
_SCREEN_UNITS = {"": 1, "px": 1, "em": 16, "rem": 16, "ex": 8}
_LENGTH = re.compile(rf"\s*({NUMBER})\s*([a-z]*)\s*")
_UNSTATED = 2000


@dataclass(frozen=True)
class Page:
    width: float
    height: float
    view: Box | None
    #: Pixels are not: Illustrator has 72 to an inch, Inkscape 96, and an icon has no size at all.
    is_true_size: bool
    #: The part of the page that the view box takes up.
    drawn: Box

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def is_an_icons(self) -> bool:
        return (
            not self.is_true_size and self.view is not None and 0.7 < self.width / self.height < 1.3
        )


def page_of(root: Element) -> Page:
    (width, true_width), (height, true_height) = _side(root, "width"), _side(root, "height")
    view = _view(root)
    if view is None:
        width, height = width or _UNSTATED, height or _UNSTATED
        return Page(width, height, None, true_width or true_height, Box(0, 0, width, height))
    width = width or (height * view.width / view.height if height else view.width)
    height = height or width * view.height / view.width
    drawn = Box(0, 0, width, height)
    if root.get("preserveAspectRatio", "xMidYMid") in ("xMidYMid", "xMidYMid meet"):
        scale = min(width / view.width, height / view.height)
        across, down = view.width * scale, view.height * scale
        drawn = Box((width - across) / 2, (height - down) / 2, across, down)
    return Page(width, height, view, true_width or true_height, drawn)


def _side(root: Element, name: str) -> tuple[float, bool]:
    """0 if it isn't stated."""
    styled = re.search(rf"(?<![\w-]){name}\s*:([^;]*)", root.get("style", ""))
    for text in (root.get(name, ""), styled[1] if styled else ""):
        if found := _LENGTH.fullmatch(text[:60].lower()):
            pixels = float(found[1]) * (_TRUE_UNITS | _SCREEN_UNITS).get(found[2], 0)
            if _is_a_size(pixels):
                return pixels, found[2] in _TRUE_UNITS
    return 0, False


def _view(root: Element) -> Box | None:
    numbers = [float(n) for n in re.findall(NUMBER, root.get("viewBox", root.get("viewbox", "")))]
    return Box(*numbers) if len(numbers) == 4 and all(map(_is_a_size, numbers[2:])) else None


def _is_a_size(number: float) -> bool:
    return 1e-6 < number < 1e9

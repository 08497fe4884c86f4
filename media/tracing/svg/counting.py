"""Counts an SVG's points and levels as they would be with every copy made, and makes none."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from media.tracing.svg.refusals import MAX_LEVELS, MAX_POINTS, BadSvg

NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"

_COMMAND = re.compile(r"([mlhvcsqta])([^mlhvcsqta]*)", re.IGNORECASE)
_NUMBERS_TO_A_POINT = {"h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "a": 7}
_BORROWS = re.compile(r"(mask|clip-path|marker)[a-z-]{0,6}\s*:\s*url\(\s*['\"]?#([^'\"()\s]+)")
_NOT_DRAWN_IN_PLACE = {"defs", "symbol", "clipPath", "mask", "marker"}


def check_size(root: Element, by_id: dict[str, Element]) -> None:
    own: dict[Element, int] = {}
    written = 0
    for element in root.iter():
        own[element] = _points(element)
        written += own[element]
        _check_points(written)

    known: dict[Element, tuple[int, int]] = {}
    entered: set[Element] = set()

    def measure(element: Element, depth: int) -> tuple[int, int]:
        """Its points, and the levels below it."""
        if element not in known and depth <= MAX_LEVELS + 1:
            if element in entered:
                raise BadSvg("svg_loop", part=element.get("id", element.tag)[:40])
            entered.add(element)
            points, levels = own[element], 0
            for part, times in _parts(element, own[element], by_id):
                part_points, part_levels = measure(part, depth + 1)
                points, levels = points + times * part_points, max(levels, part_levels + 1)
                _check_points(points)
            known[element] = max(points, 1), levels
        if element not in known or depth + known[element][1] > MAX_LEVELS + 1:
            raise BadSvg("svg_too_deep", limit=MAX_LEVELS)
        return known[element]

    measure(root, 0)


def _parts(
    element: Element, points: int, by_id: dict[str, Element]
) -> Iterator[tuple[Element, int]]:
    yield from ((child, 1) for child in element if child.tag not in _NOT_DRAWN_IN_PLACE)
    if element.tag == "use" and (name := element.get("href", "")[1:]) in by_id:
        yield by_id[name], 1
    for key, value in element.items():
        if "url(" in value:
            for kind, name in _BORROWS.findall(f"{key}:{value}"):
                if name in by_id:
                    yield by_id[name], points if kind == "marker" else 1


def _points(element: Element) -> int:
    if element.tag in ("text", "tspan", "textPath"):
        return len("".join(element.itertext()).strip())
    points = _count_numbers(element.get("points", "")) // 2
    for command in _COMMAND.finditer(element.get("d", "")):
        points += max(
            1, _count_numbers(command[2]) // _NUMBERS_TO_A_POINT.get(command[1].lower(), 2)
        )
        _check_points(points)
    return points


def _count_numbers(text: str) -> int:
    return re.subn(NUMBER, "", text, count=7 * (MAX_POINTS + 1))[1]


def _check_points(points: int) -> None:
    if points > MAX_POINTS:
        raise BadSvg("svg_too_many_points", limit=f"{MAX_POINTS:,}")

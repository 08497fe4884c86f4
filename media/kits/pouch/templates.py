"""Lays the outlines out to be cut from cardboard: many to a page, or one over several pages."""

import math
from dataclasses import dataclass

from games.pouch.content import Figure, Pouches
from media.kits.choices import Paper
from media.kits.pouch.shapes import Shape
from media.kits.press import Size, area_of

#: In millimetres: the heading of a page, the space round a template, and its name under it.
HEAD, GAP, LABEL = 19, 4, 8
_NARROWEST = 38
OVERLAP = 10
_MOST_TILES_EACH, MOST_TILES = 12, 60


@dataclass(frozen=True)
class Template:
    figure: Figure
    shape: Shape
    #: Over how many pages it goes, across and down.
    across: int = 1
    down: int = 1

    @property
    def pages(self) -> int:
        return self.across * self.down

    @property
    def cell(self) -> Size:
        width, height = self.shape.size
        return Size(max(width, _NARROWEST) + GAP, height + LABEL + GAP)


@dataclass(frozen=True)
class _Templates:
    whole: list[Template]
    tiled: list[Template]
    too_large: list[Figure]


def room_on(paper: Paper) -> Size:
    area = area_of(paper)
    return Size(area.width, area.height - HEAD)


def templates_of(content: Pouches, paper: Paper) -> _Templates:
    room, found = room_on(paper), _Templates([], [], [])
    for key, outline in content.outlines.items():
        figure, upright = content.figure[key], Shape(outline)
        if shape := upright.turned_to_fit(Size(room.width - GAP, room.height - LABEL - GAP)):
            found.whole.append(Template(figure, shape))
            continue
        ways = [_tiled(figure, shape, room) for shape in (upright, Shape(outline, -90))]
        best = min(ways, key=lambda template: template.pages)
        if best.pages <= min(_MOST_TILES_EACH, MOST_TILES - sum(t.pages for t in found.tiled)):
            found.tiled.append(best)
        else:
            found.too_large.append(figure)
    return found


def in_rows(templates: list[Template], room: Size) -> list[list[list[Template]]]:
    """Pages of rows. The tallest come first, and each goes into the first row that has room."""
    rows: list[list[Template]] = []
    for template in sorted(templates, key=lambda template: -template.cell.height):
        left = room.width - template.cell.width
        row = next((row for row in rows if sum(each.cell.width for each in row) <= left), [])
        if not row:
            rows.append(row)
        row.append(template)
    pages: list[list[list[Template]]] = []
    for row in rows:
        left = room.height - row[0].cell.height
        page = next((page for page in pages if sum(r[0].cell.height for r in page) <= left), [])
        if not page:
            pages.append(page)
        page.append(row)
    return pages


def _tiled(figure: Figure, shape: Shape, room: Size) -> Template:
    across, down = (
        max(1, math.ceil((length + GAP - OVERLAP) / (side - OVERLAP)))
        for length, side in zip(shape.size, room, strict=True)
    )
    return Template(figure, shape, across, down)

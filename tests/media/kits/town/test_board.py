"""The board's sheets join, and its discs turn as the rules do."""

import io
import math
from random import Random

import cv2
import numpy as np
import pytest
import resvg_py
from PIL import Image

from authoring.starters import read_starter
from benchmarks.largest_town import largest_town
from games.town.content import Town
from games.town.roads import POSITIONS, cut_path
from media.kits.choices import PAPERS
from media.kits.press import area_of
from media.kits.scenes.shapes import shapes_of
from media.kits.town.board import board
from media.kits.town.crossroads import junctions
from media.kits.town.tiles import OVERLAP, tiling_of
from media.town.layout import lay_out
from tests.games.town.random_towns import random_pack
from tests.games.town.towns import STARTER, edited, street
from tests.media.kits.town.paper import dots, pages_of, press_for, text_of

LARGEST = Town.model_validate(largest_town())
TOWNS = [STARTER, read_starter("numbers"), read_starter("french"), LARGEST]
TOWNS += [street(3, 3), street(16, 16)]
TOWNS += [random_pack(Random(seed)) for seed in range(3)]
DOTS = 8


def cut_out(page, is_turned):
    """The tile: the rows and columns that are mostly printed on."""
    grey = dots(page, DOTS, 90 * is_turned)
    printed = grey < 252
    rows, columns = (np.flatnonzero(printed.sum(axis) > 95 * DOTS) for axis in (1, 0))
    rows, columns = (
        max(np.split(found, np.flatnonzero(np.diff(found) > 1) + 1), key=len)
        for found in (rows, columns)
    )
    return grey[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]


def misfit(tile, next_tile):
    """How many millimetres the next tile's picture is off that of the strip it is glued onto."""
    strip, slack = OVERLAP * DOTS, 2 * DOTS
    under = tile[slack : -strip - slack, slack - strip : -slack]
    # The strip is the picture at a quarter of its strength, and anything darker is its label.
    is_picture = 1 - cv2.dilate((under < 190).astype(np.uint8), np.ones((7, 7)))
    unveiled = np.clip(255 - (255 - under.astype(int)) * 4, 0, 255).astype(np.uint8)
    errors = cv2.matchTemplate(next_tile[:, :strip], unveiled, cv2.TM_SQDIFF, mask=is_picture)
    least, most, place, _ = cv2.minMaxLoc(errors)
    assert least < most / 4
    return max(math.dist(place, (slack, slack)), abs(len(tile) - len(next_tile))) / DOTS


def misfits(town, paper):
    tiling = tiling_of(lay_out(town, "wide"), area_of(PAPERS[paper]))
    pages = pages_of(town, paper=paper, parts=("board",))[-len(tiling.tiles) :]
    sheets = {(tile.column, tile.row): page for tile, page in zip(tiling.tiles, pages, strict=True)}
    tiles = {place: cut_out(page, tiling.is_turned) for place, page in sheets.items()}
    for (x, y), tile in tiles.items():
        for onto, turned in (((x + 1, y), np.asarray), ((x, y + 1), np.transpose)):
            if onto in tiles:
                assert f"Glue sheet {tiling.name_at(*onto)} here" in text_of(sheets[x, y])
                yield misfit(turned(tile), turned(tiles[onto]))


@pytest.mark.parametrize("paper", PAPERS)
def test_each_sheet_carries_on_the_picture_of_the_strip_it_is_glued_onto(paper):
    found = list(misfits(STARTER, paper))

    assert len(found) >= 4
    assert max(found) <= 0.3


@pytest.mark.parametrize("paper", PAPERS.values())
def test_the_tiles_of_any_town_fit_the_paper_and_its_houses_have_room_for_pieces(paper):
    area = area_of(paper)
    for town in TOWNS:
        layout = lay_out(town, "wide")
        tiling = tiling_of(layout, area)
        width, height = area[::-1] if tiling.is_turned else area

        assert 130 * layout.scale * tiling.mm >= 58
        assert len(tiling.tiles) <= 12
        for x, y in (point for trail in layout.paths.values() for point in trail.points):
            assert tiling.xs[0] + 20 < x < tiling.xs[-1] - 20
            assert tiling.ys[0] + 20 < y < tiling.ys[-1] - 20
        for tile in tiling.tiles:
            assert 50 < tile.box[2] * tiling.mm <= width - 6
            assert 50 < tile.box[3] * tiling.mm <= height - 15


def way_of_the_arrows(disc):
    """1 for clockwise, and -1 for the other way."""
    shapes = shapes_of(disc, (-40, -40, 80, 80))
    frames = [shape.frame for shape in shapes if shape.drawing == "things/turntable-arrow"]
    (way,) = {math.copysign(1, (at.point(16, 14) / at.point(18, -10)).imag) for at in frames}
    return way


def test_each_quarter_turn_along_a_disc_s_arrow_cuts_off_the_path_that_the_rules_say():
    checked = 0
    for town in TOWNS:
        layout, press = lay_out(town, "wide"), press_for(town)
        for junction in junctions(town, layout):
            picture = press.scene(junction.disc, (-34, -34, 68, 68), 30)
            table, markup = junction.table, press.files[picture["file"][1:]].decode()
            disc = Image.open(
                io.BytesIO(
                    resvg_py.svg_to_bytes(svg_string=markup, width=68, skip_system_fonts=True)
                )
            )
            assert [line["text"] for line in picture["words"]] == [str(junction.number)]
            assert town.crossroads[junction.number - 1].id == table.id
            way = way_of_the_arrows(junction.disc)
            for position in range(POSITIONS):
                turned = disc.rotate(-90 * position * way)
                closed = set()
                for trail in layout.paths.values():
                    if table.id in (trail.start, trail.end):
                        x, y = trail.points[1 if trail.start == table.id else -2]
                        x, y = (x - table.x) / table.scale, (y - table.y) / table.scale
                        if turned.getpixel((34 + x * 1.3, 34 + y * 1.3))[:3] != (251, 231, 181):
                            closed.add(trail.id)
                assert closed == {cut_path(town, table.id, position)} - {None}
                checked += 1
    assert checked >= 84


def test_the_bridge_has_a_closed_and_an_open_side():
    press = press_for(STARTER)
    ((closed, lowered),) = board(STARTER, press, 10)["bridges"]

    assert closed["file"] != lowered["file"]
    assert (closed["width"], closed["height"]) == (lowered["width"], lowered["height"])


@pytest.mark.parametrize(
    ("changes", "children", "loose"),
    [
        ({}, 10, 0),
        ({"clearing": None}, 10, 1),
        ({"clearing": None}, 5, 0),
        ({"clearing": None, "rules/forest_children": 0}, 10, 0),
    ],
)
def test_forest_children_have_a_clearing_even_if_the_map_has_none(changes, children, loose):
    town = edited(changes)

    assert len(board(town, press_for(town), children)["clearings"]) == loose

"""Cut files, as another program reads them."""

import io
import random
import re
from xml.etree import ElementTree

import pytest
import shapely
import trimesh
from django.core.management import CommandError, call_command

from authoring.starters import STARTERS, read_starter
from games.geometry.outline import Outline
from games.geometry.polygons import largest_piece, outline_of
from games.pouch.content import Figure, Pouches
from media.cutting import files
from media.cutting.solids import stl

FLAG = Outline(outer=((5, 5), (65, 5), (65, 15), (15, 15), (15, 45), (5, 45)))


def read(data):
    return trimesh.load_mesh(io.BytesIO(data), file_type="stl")


def check(outline, thickness):
    solid = read(stl(outline, thickness))
    assert solid.is_volume, outline  # Watertight, and every face turned outwards.
    assert solid.volume == pytest.approx(outline.polygon().area * thickness, rel=0.01)
    assert solid.extents == pytest.approx([*outline.box[2:], thickness], abs=0.01)


def ragged_with_holes(rng):
    size = 10 ** rng.uniform(0.7, 3.3)
    spots = [(rng.uniform(0, size), rng.uniform(0, size)) for _ in range(rng.randint(8, 90))]
    shape = shapely.concave_hull(shapely.MultiPoint(spots), rng.uniform(0.2, 1))
    for spot in spots[:8]:
        hole = shapely.Point(spot).buffer(rng.uniform(0.01, 0.08) * size, rng.randint(1, 9))
        shape = largest_piece(shape - hole)
    return outline_of(shape)


def with_holes_that_touch(rng):
    """Squares off a chequered sheet meet corner to corner, and meet the rim."""
    shape = shapely.box(0, 0, 70, 70)
    for _ in range(12):
        x, y = 10 * rng.randrange(7), 10 * rng.randrange(7)
        diamond = shapely.Point(x + 5, y + 5).buffer(5, 1)
        shape = largest_piece(shape - rng.choice([shapely.box(x, y, x + 10, y + 10), diamond]))
    return outline_of(shape)


def test_200_random_outlines_with_holes_are_watertight_and_have_their_volume():
    rng, checked, touching = random.Random(7), 0, 0
    while checked < 200:
        outline = rng.choice([ragged_with_holes, with_holes_that_touch])(rng)
        if outline.holes and outline.is_valid():
            check(outline, rng.uniform(files.THINNEST, files.THICKEST))
            checked += 1
            touching += not shapely.MultiLineString([(*r, r[0]) for r in outline.rings]).is_simple
    assert touching > 30


def test_every_figure_of_the_starters_is_watertight():
    packs = [pack for pack in map(read_starter, STARTERS) if isinstance(pack, Pouches)]
    outlines = {outline for pack in packs for outline in pack.outlines.values()}
    assert len(outlines) >= 10
    for outline in outlines:
        check(outline, files.USUAL_THICKNESS)


def test_points_that_repeat_or_lie_in_line_do_no_harm():
    check(Outline(outer=((0, 0), (0, 0), (5, 0), (9, 0), (9, 9), (9, 9), (0, 9), (0, 4))), 2)


def test_the_top_of_an_stl_is_the_side_on_the_card():
    corners = {(x, y) for x, y, _ in read(stl(FLAG, 3)).vertices.tolist()}
    assert (60, 40) in corners
    assert (60, 0) not in corners


def pack_of(*names, outline=FLAG):
    return Pouches(
        figures=[Figure(id=f"f{n}", name=a, outline=outline) for n, a in enumerate(names)]
    )


def test_an_svg_is_in_millimetres_cuts_holes_first_and_keeps_the_name_as_text():
    name, outline = (
        "</title><script>&",
        Outline(outer=FLAG.outer, holes=(((7, 7), (9, 7), (9, 9)),)),
    )
    [piece] = files.pieces_of(pack_of(name, outline=outline))
    title, path = svg = ElementTree.fromstring(piece.file("svg", 0))
    assert [svg.get(key) for key in ("width", "height")] == ["60.00mm", "40.00mm"]
    assert svg.get("viewBox") == "0 0 60.00 40.00"
    assert title.text == name
    assert re.fullmatch(r"M2 2 4 2 4 4ZM0 0 60 0 .*Z", path.get("d"))


def test_any_names_give_files_that_differ_and_stay_in_their_folder():
    names = ["Cork", "cork", "cork 2", "../..\\x", "", "🙂", "NUL", "चम्मच", "匙" * 80]
    assert [piece.stem for piece in files.pieces_of(pack_of(*names))] == [
        *("Cork", "cork-2", "cork-2-2", "x", "figure", "figure-2", "NUL-1", "चम्मच", "匙" * 40)
    ]


@pytest.mark.parametrize(("text", "thickness"), [("3", 3), (" 2,5 mm", 2.5), ("50", 50)])
def test_a_thickness_is_read_as_it_is_typed(text, thickness):
    assert files.read_thickness(text) == thickness


@pytest.mark.parametrize("text", ["", "0", "-3", "nan", "inf", "51", "thick"])
def test_a_thickness_that_wont_do_is_refused_with_the_limits(text):
    with pytest.raises(files.CantCut, match=r"from 0\.4 to 50 mm"):
        files.read_thickness(text)


def test_cutpack_writes_a_file_for_each_figure(tmp_path):
    folder = tmp_path / "новая" / "folder"
    call_command("cutpack", "starter:pouch", "--format=stl", "--thickness=3", "-o", folder)
    assert len(list(folder.iterdir())) == len(read_starter("pouch").figures)
    assert read((folder / "fish.stl").read_bytes()).extents[2] == 3


def test_cutpack_refuses_in_a_sentence(tmp_path):
    with pytest.raises(CommandError, match="is for another game"):
        call_command("cutpack", "starter:town", "--format=svg", "-o", tmp_path / "town")
    assert not (tmp_path / "town").exists()
    (tmp_path / "file").touch()
    with pytest.raises(CommandError, match="file can’t be written"):
        call_command("cutpack", "starter:pouch", "--format=svg", "-o", tmp_path / "file")

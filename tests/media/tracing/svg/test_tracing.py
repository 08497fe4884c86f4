import cmath

import pytest
import shapely
from PIL import Image, ImageDraw
from shapely import Polygon, box
from shapely.affinity import rotate, scale

from media.pictures import NothingFound
from media.tracing.svg import trace_cut_out, trace_svg
from media.tracing.words import doubt_in_words
from tests.media.tracing.svg.sources import ICON, circle, disc, error, path, svg, things

# Small figures are drawn with fewer pixels, which keeps these tests quick.
TRIANGLE = Polygon([(25, 75), (75, 75), (50, 25)])
FIGURE = f'<path d="{path(TRIANGLE)}" fill="%s"/>'
SQUARE = box(30, 30, 70, 70)
RECT = '<rect x="30" y="30" width="40" height="40" %s/>'
PAGE = '<rect width="100%%" height="100%%" fill="%s"/>'
RING = disc(30) - disc(18)
WINDOW = SQUARE - box(33, 33, 48, 67) - box(51, 33, 67, 67)
CUT = 'fill="none" stroke="red" stroke-width="0.01"'

SEEN = {
    "transforms and groups": (
        (
            '<g transform="translate(50 50)"><g transform="rotate(30) scale(2 1)">'
            '<rect x="-10" y="-10" width="20" height="20"/></g></g>'
        ),
        rotate(box(30, 40, 70, 60), 30),
    ),
    "a symbol with its own backdrop": (
        (
            '<symbol id="s" viewBox="0 0 10 10"><rect width="10" height="10" fill="teal"/>'
            '<path d="M3 3h4v4h-4z"/></symbol><use xlink:href="#s" width="100" height="100"/>'
        ),
        SQUARE,
    ),
    "even-odd arcs": (f'<path fill-rule="evenodd" d="{circle(30)}{circle(18)}"/>', RING),
    "non-zero arcs that go the same way": (f'<path d="{circle(30)}{circle(18)}"/>', disc(30)),
    "a thin ring that is a fill": (
        f'<path fill-rule="evenodd" d="{circle(30)}{circle(28)}"/>',
        disc(30) - disc(28),
    ),
    "a hidden layer under a backdrop, by classes": (
        (
            '<style>.st0{display:none}.st1{fill:#036}</style><g class="st0"><circle r="9"/></g>'
            f'<path class="st1" d="M0 0h100v100H0z"/>{FIGURE % "white"}'
            '<g style="display:none"><circle r="60"/></g>'
        ),
        TRIANGLE,
    ),
    "a clip path": (
        f'<clipPath id="c">{RECT % ""}</clipPath><circle r="200" clip-path="url(#c)"/>',
        SQUARE,
    ),
    "a shadow and a huge filter": (
        '<filter id="f" width="9999" height="9999"><feMorphology radius="9999"/></filter>'
        '<ellipse cx="60" cy="72" rx="25" ry="5" opacity=".2"/>' + RECT % 'style="filter:url(#f)"',
        SQUARE,
    ),
    "a pattern": (
        '<pattern id="p" width=".1" height=".1"><circle r="1"/></pattern>'
        + RECT % 'fill="url(#p)"',
        SQUARE,
    ),
    "white on nothing": (FIGURE % "white", TRIANGLE),
    "a sky that shades, and the ground": (
        (
            '<linearGradient id="g"><stop stop-color="red"/><stop offset="1"/></linearGradient>'
            f'{PAGE % "url(#g)"}<path d="M0 70h100v30H0z" fill="green"/>{FIGURE % "gold"}'
        ),
        TRIANGLE,
    ),
    "a rounded square behind": (
        f'<rect width="100" height="100" rx="20"/>{FIGURE % "white"}',
        TRIANGLE,
    ),
    "a disc behind": (f'<circle cx="50" cy="50" r="48"/>{FIGURE % "white"}', TRIANGLE),
    "a face, which is no backdrop": (
        (
            '<circle cx="50" cy="50" r="48" fill="gold"/><circle cx="32" cy="35" r="6"/>'
            '<circle cx="68" cy="35" r="6"/><rect x="35" y="68" width="30" height="4"/>'
        ),
        disc(48),
    ),
    "a border behind": (f'<path d="M1 1H99V99H1z" {CUT}/>{FIGURE % "red"}', TRIANGLE),
    "a rectangle with an eye": (RECT % "" + '<circle cx="50" cy="50" r="8" fill="#fff"/>', SQUARE),
    "two bars of one colour on a backdrop": (
        PAGE % "white" + '<path d="M0 0h100v30H0z"/><path d="M0 0h30v60H0z"/>',
        box(0, 0, 100, 30) | box(0, 0, 30, 60),
    ),
    "a lone rectangle": (PAGE % "navy", box(0, 0, 100, 100)),
    "the white of an eye": (
        PAGE % "white" + FIGURE % "black" + '<circle cx="50" cy="55" r="6" fill="white"/>',
        TRIANGLE,
    ),
    "an eye cut out round its pupil": (
        f'<path fill-rule="evenodd" d="{circle(30)}{circle(8)}{circle(3)}"/>',
        disc(30),
    ),
    "a real hole over a backdrop": (
        PAGE % "white" + f'<path fill-rule="evenodd" d="{circle(30)}{circle(5)}"/>',
        disc(30) - disc(5),
    ),
    "a bite in the backdrop's colour": (
        PAGE % "pink" + RECT % "" + '<rect x="50" y="20" width="30" height="30" fill="pink"/>',
        SQUARE - box(50, 20, 80, 50),
    ),
    "a dashed line in the current colour": (
        (
            '<circle cx="50" cy="50" r="28" fill="none" stroke="var(--ink, currentcolor)"'
            ' stroke-width="4" stroke-dasharray="3 9"/>'
        ),
        disc(30),
    ),
    "a line icon with a detail": (
        (
            '<g fill="none" stroke="currentColor" stroke-width="4">'
            '<rect x="32" y="32" width="36" height="36"/><circle cx="50" cy="50" r="7"/></g>'
        ),
        SQUARE,
    ),
    "a line that was turned into a fill": (
        f'<path fill-rule="evenodd" d="{path(WINDOW)}"/>',
        SQUARE,
    ),
    "a cut file with a hole": (
        f'{RECT % CUT}<circle cx="45" cy="45" r="6" {CUT}/>',
        SQUARE - disc(6, 45, 45),
    ),
    "Inkscape's hairline": (
        RECT % 'style="fill:none;stroke:#000;stroke-width:1px;vector-effect:non-scaling-stroke"',
        SQUARE,
    ),
    "a figure beside the page": (
        '<rect x="130" y="30" width="40" height="40"/>',
        box(130, 30, 170, 70),
    ),
}


@pytest.mark.parametrize("case", SEEN)
def test_the_outline_is_the_figure_that_a_person_sees(case):
    body, meant = SEEN[case]
    [thing] = things(body)
    assert error(thing, meant) < 0.2
    assert thing.width_mm == pytest.approx(meant.bounds[2] - meant.bounds[0], abs=0.2)
    assert thing.sure == (not case.endswith("behind"))


def test_a_star_of_250_mm_keeps_its_points_and_its_round_hole():
    points = (cmath.rect(50 if at % 2 else 131, 0.1 + at * cmath.pi / 5) for at in range(10))
    star = Polygon([(150 + p.real, 150 + p.imag) for p in points]) - disc(30, 150, 150)
    page = 'width="30cm" height="30cm" viewBox="0 0 300 300"'
    [thing] = things(f'<path fill-rule="evenodd" d="{path(star)}"/>', page)
    assert error(thing, star) < 0.2
    assert len(thing.outline.outer) <= 20


@pytest.mark.parametrize(
    ("page", "millimetres", "is_true"),
    [
        ('width="2in" height="2in" viewBox="0 0 100 100"', 0.508, True),
        ('height="72pt" viewBox="0 0 100 100"', 0.254, True),
        ('width="1189mm" height="841mm"', 25.4 / 96, True),
        ('width="200px" height="200" viewBox="0,0,100,100"', 25.4 / 48, False),
        ('width="100%" height="100%" viewBox="0 0 100 100"', 25.4 / 96, False),
        ("", 25.4 / 96, False),
    ],
)
def test_only_real_units_give_a_true_size(page, millimetres, is_true):
    [thing] = things(FIGURE % "black", page)
    assert error(thing, scale(TRIANGLE, millimetres, millimetres, origin=(0, 0))) < 0.1
    assert thing.width_mm == (pytest.approx(50 * millimetres, abs=0.1) if is_true else None)
    assert thing.outline.box.width == pytest.approx(thing.width_mm or 60, abs=0.1)


def test_a_narrow_gap_is_bridged_and_a_wide_one_parts_two_figures():
    halves = '<path d="M10 10h19v40H10zM31 10h19v40H31z"/>'
    main, other = things(f'{halves}<circle cx="75" cy="30" r="10"/><circle cx="9" cy="70" r="1"/>')
    assert error(main, box(10, 10, 50, 50)) < 0.5
    assert error(other, disc(10, 75, 30)) < 0.2


def test_a_line_that_nearly_closes_means_its_inside():
    [thing] = things('<path d="M52 30H70V70H30V30H49" fill="none" stroke="black"/>', ICON)
    assert thing.outline.polygon().area == pytest.approx(3600, rel=0.01)


def test_text_keeps_its_holes_and_says_that_its_lettering_is_ours():
    [thing] = things('<text x="20" y="70" font-size="60" font-family="No Such">B</text>')
    assert len(thing.outline.holes) == 2
    assert "lettering" in doubt_in_words(*thing.doubts)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (RECT % 'display="none"', "shows nothing"),
        ('<image href="data:image/png;base64,AAAA"/>', "holds a picture"),
        ('<use href="sprites.svg#cat"/>', "in other files"),
        (f'<path d="M10 10L60 40" {CUT}/>', "encloses nothing"),
    ],
)
def test_an_svg_with_no_figure_says_why(body, words):
    with pytest.raises(NothingFound, match=words):
        things(body)


def test_no_file_that_an_svg_names_is_read(tmp_path):
    (other := tmp_path / "other.svg").write_bytes(svg('<rect id="r" width="100" height="100"/>'))
    (part := tmp_path / "part.xml").write_text('<rect width="100" height="100"/>')
    (sheet := tmp_path / "sheet.css").write_text("path{stroke:red;stroke-width:20}")
    Image.new("RGB", (9, 9)).save(picture := tmp_path / "picture.png")
    place = 'x="40" width="60" height="60"'
    body = (
        f'{FIGURE % "black"}<style>@import url("{sheet}");</style>&part;'
        f'<image href="{picture}" {place}/><image xlink:href="{other}" {place}/>'
        f'<s:image xmlns:s="http://www.w3.org/2000/svg" href="{picture}" {place}/>'
        f'<filter id="f"><feImage href="{picture}"/></filter>'
        f'<rect filter="url(#f)" fill="none" {place}/>'
        f'<use href="{other}#r"/>'
    )
    doctype = f'<!DOCTYPE svg [<!ENTITY part SYSTEM "{part}">]>'.encode()
    [thing] = trace_svg(doctype + svg(body)).things
    assert error(thing, TRIANGLE) < 0.2
    assert "left out" in doubt_in_words(*thing.doubts)


def test_a_transparent_picture_is_its_opaque_part():
    picture = Image.new("RGBA", (300, 200))
    pen = ImageDraw.Draw(picture)
    pen.rectangle((30, 40, 199, 169), fill=(0, 0, 0, 50))
    pen.rectangle((20, 30, 179, 149), fill="white")
    pen.rectangle((40, 50, 69, 79), fill=(0, 0, 0, 0))
    pen.rectangle((240, 30, 279, 69), fill="red")
    traced = trace_cut_out(picture)
    main, other = traced.things
    assert error(main, box(20, 30, 180, 150) - box(40, 50, 70, 80)) < 0.7
    assert shapely.Polygon(other.rings[0]).area == pytest.approx(1600, rel=0.02)
    assert (traced.kind, main.width_mm, main.outline.box.width) == ("cut_out", None, 60)
    with pytest.raises(NothingFound, match="wholly transparent"):
        trace_cut_out(Image.new("RGBA", (9, 9)))


@pytest.mark.parametrize(
    ("on_top", "size"), [('<path d="M25 80V45L50 20L75 45V80z"/>', (50, 60)), ("", (100, 100))]
)
def test_bands_of_sky_and_grass_are_a_backdrop_unless_they_are_all_there_is(on_top, size):
    bands = '<rect width="100" height="70" fill="skyblue"/>'
    bands += '<rect y="70" width="100" height="30" fill="green"/>'
    page = 'xmlns="http://www.w3.org/2000/svg" width="100mm" height="100mm" viewBox="0 0 100 100"'
    [thing] = trace_svg(f"<svg {page}>{bands}{on_top}</svg>".encode()).things
    assert thing.outline.box[2:] == pytest.approx(size, abs=0.2)


LOOP = '<circle cx="%d" cy="%d" r="%d"/>'
BODY = '<rect x="25" y="35" width="45" height="45" rx="6" %s/>'
HANDLE = '<path d="M70 44h5a12 12 0 0 1 0 24h-5"/>'
#: With a place in each of its holes.
LINE_DRAWINGS = {
    "a mug": (BODY % "" + HANDLE, [(78, 56)]),
    "a filled mug": (BODY % 'fill="red"' + HANDLE, [(78, 56)]),
    "a padlock": (BODY % "" + '<path d="M35 35v-8a12 12 0 0 1 25 0v8"/>', [(47, 26)]),
    "scissors": (
        LOOP % (25, 25, 14) + LOOP % (25, 75, 14) + '<path d="M35 35L90 85M35 65L90 15"/>',
        [(25, 25), (25, 75)],
    ),
    "two notes": (LOOP % (20, 75, 10) + LOOP % (70, 70, 10) + '<path d="M30 75V20L80 12V70"/>', []),
    "a fish": (BODY % "" + '<path d="M70 52L92 40V72L70 60"/>', []),
    "a cart": (BODY % "" + '<path d="M29 80a8 9 0 0 0 16 0M50 80a8 9 0 0 0 16 0"/>', []),
}


@pytest.mark.parametrize("case", LINE_DRAWINGS)
def test_of_a_drawings_loops_only_handles_and_finger_rings_are_holes(case):
    lines, places = LINE_DRAWINGS[case]
    [thing] = things(f'<g fill="none" stroke="black" stroke-width="4">{lines}</g>', ICON)
    holes = [scale(Polygon(ring), 96 / 25.4, 96 / 25.4, origin=(0, 0)) for ring in thing.rings[1:]]
    assert len(holes) == len(thing.outline.holes) == len(places)
    assert all(shapely.contains_xy(holes, *place).any() for place in places)
    assert "holes are a guess" in doubt_in_words(*thing.doubts)


def test_a_line_icon_that_was_turned_into_a_fill_is_not_left_hollow():
    lamp = Polygon([(15, 50), (30, 10), (70, 10), (85, 50)]).exterior
    lamp |= shapely.MultiLineString([[(50, 50), (50, 90)], [(25, 90), (75, 90)]])
    [thing] = things(f'<path fill-rule="evenodd" d="{path(lamp.buffer(2))}"/>', ICON)
    assert not thing.outline.holes
    assert thing.sure

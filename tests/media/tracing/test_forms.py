"""One photo gives one outline, however it is turned or stored, and with or without its colour."""

import io

import cv2
import numpy as np
import pillow_heif
import pytest
from PIL import Image
from shapely import box

from media.tracing import trace
from tests.media.tracing.scenes import BLUE, DARK, KEY, Scene, disc, overlap, shape

Turn = Image.Transpose
#: What a camera does to the upright picture, for each EXIF value from 2.
STORED = [
    Turn.FLIP_LEFT_RIGHT,
    Turn.ROTATE_180,
    Turn.FLIP_TOP_BOTTOM,
    Turn.TRANSPOSE,
    Turn.ROTATE_90,
    Turn.TRANSVERSE,
    Turn.ROTATE_270,
]


def saved(image, kind="JPEG", **options):
    file = io.BytesIO()
    image.save(file, kind, quality=92, **options)
    return file.getvalue()


def turned(image, value):
    exif = Image.Exif()
    exif[274] = value
    return saved(image.transpose(STORED[value - 2]) if value > 1 else image, exif=exif)


def heic(image):
    file = io.BytesIO()
    pillow_heif.from_pillow(image).save(file, quality=80, enc_params={"preset": "ultrafast"})
    return file.getvalue()


def deep(image):
    return cv2.imencode(".png", np.asarray(image, np.uint16)[..., ::-1] * 257)[1].tobytes()


FORMS = {
    **{f"turn {value}": lambda image, value=value: turned(image, value) for value in range(1, 9)},
    "HEIC": heic,
    "CMYK": lambda image: saved(image.convert("CMYK")),
    "16-bit": deep,
    "grey": lambda image: saved(image.convert("L")),
}


@pytest.fixture(scope="module")
def original():
    image = Scene([(KEY, BLUE)], tilt=10, turn=5, view=400).image()
    return image, trace(saved(image, "BMP")).things[0]


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_a_photo_gives_the_same_outline(original, form):
    image, first = original
    (thing,) = trace(FORMS[form](image)).things
    assert (shape(thing) ^ shape(first)).area < 0.03 * shape(first).area
    assert (len(thing.rings), thing.sure) == (2, True)
    assert thing.width_mm == pytest.approx(first.width_mm, rel=0.01)


def in_grey(scene):
    return trace(saved(scene.image().convert("L"))).things[0]


class SmoothTable(Scene.func):
    """The table has no grain, and in grey is a hundredth darker than the sheet."""

    def _paint(self, rgb, shape, colour):
        if colour == self.paper:
            rgb[:] = (228, 221, 206)
        super()._paint(rgb, shape, colour)


@pytest.mark.parametrize("turn", [0, 12])
def test_a_sheet_as_light_as_its_table_gives_the_size_without_colour(turn):
    scene = SmoothTable([(KEY, DARK)], size=(800, 600), view=420, turn=turn, tilt=8)
    assert in_grey(scene).width_mm == pytest.approx(90, rel=0.03)


def test_a_pen_line_in_the_shape_of_a_sheet_gives_no_size_without_colour():
    frame = box(-74, -52.5, 74, 52.5).boundary.buffer(0.3)
    assert in_grey(Scene([(disc(0, 0, 15), DARK)], ink=[frame], view=200)).width_mm is None


@pytest.mark.parametrize("colour", [(235, 195, 40), (120, 215, 235)], ids=["yellow", "sky blue"])
def test_a_light_thing_is_not_taken_for_its_shadow_without_colour(colour):
    duck = disc(0, 0, 28) | disc(25, -18, 15)
    scene = Scene([(duck, colour)], view=200, shadow=(2, 2.5), shadow_depth=0.25)
    assert overlap(in_grey(scene), scene, duck) > 0.9


def test_a_gleam_on_brass_is_no_hole_without_colour():
    things = [(disc(0, 0, 20), (175, 145, 60)), (disc(5, 0, 3), (240, 216, 140))]
    scene = Scene(things, shadow_depth=0.1)
    assert len(in_grey(scene).rings) == 1

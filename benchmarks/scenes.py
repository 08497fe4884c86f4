"""Draws photos whose true outlines are known: things on a sheet on a table, seen by a camera."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
import shapely
from PIL import Image
from shapely import Polygon
from shapely.affinity import translate

from games.geometry.polygons import pieces
from media.tracing.light import Pixels, blurred
from media.tracing.things import projected

A4, LETTER = (297.0, 210.0), (279.4, 215.9)
_Colour = tuple[int, int, int]


@dataclass(frozen=True)
class Scene:
    """Shapes are in millimetres from the middle of the sheet, and angles in degrees."""

    things: Sequence[tuple[Polygon, _Colour]] = ()
    ink: Sequence[Polygon] = ()
    sheet: tuple[float, float] = A4
    paper: _Colour = (226, 224, 218)
    table: _Colour = (140, 100, 66)
    size: tuple[int, int] = (1000, 750)
    #: How many millimetres of the table the picture's longer side takes in.
    view: float = 400
    lens: float = 27
    tilt: float = 0
    tilt_towards: float = 0
    turn: float = 0
    shadow: tuple[float, float] = (2.0, 2.5)
    shadow_blur: float = 2
    shadow_depth: float = 0.35
    #: How much of the light is lost from one side of the picture to the other.
    falloff: float = 0.25

    def seen(self, shape: Polygon) -> Polygon:
        """Where a shape lies in the picture."""
        focal = self.lens / 43.27 * float(np.hypot(*self.size))
        towards = np.radians(self.tilt_towards)
        tilted = cv2.Rodrigues(
            np.radians(self.tilt) * np.array([np.cos(towards), np.sin(towards), 0])
        )[0]
        pose = tilted @ cv2.Rodrigues(np.array([0, 0, np.radians(self.turn)]))[0]
        pose[:, 2] = (0, 0, focal * self.view / max(self.size))
        camera = np.array([[focal, 0, self.size[0] / 2], [0, focal, self.size[1] / 2], [0, 0, 1]])
        return shapely.transform(shape, lambda points: projected(points, camera @ pose))

    def image(self) -> Image.Image:
        width, height = self.size
        chance = np.random.default_rng(1)
        grain = cv2.resize(chance.normal(1, 0.05, (200, 12)).astype(np.float32), self.size)
        rgb: Pixels = grain[..., None] * np.array(self.table, np.float32)
        x, y = self.sheet[0] / 2, self.sheet[1] / 2
        self._paint(rgb, shapely.box(-x, -y, x, y), self.paper)
        for line in self.ink:
            self._paint(rgb, line, (40, 45, 90))
        if self.things:
            cast = shapely.union_all([translate(shape, *self.shadow) for shape, _ in self.things])
            shade = blurred(
                self._cover(pieces(cast)), self.shadow_blur * max(self.size) / self.view
            )
            rgb *= 1 - self.shadow_depth * shade[..., None]
        for shape, colour in self.things:
            self._paint(rgb, shape, colour)
        rgb *= np.linspace(1, 1 - self.falloff, width, dtype=np.float32)[:, None]
        rgb = blurred(rgb, 0.6) + 1.5 * chance.standard_normal((height, width, 1), np.float32)
        return Image.fromarray(np.clip(rgb, 0, 255).astype(np.uint8))

    def jpeg(self, **options: Any) -> bytes:
        file = io.BytesIO()
        self.image().save(file, "JPEG", quality=90, **options)
        return file.getvalue()

    def _paint(self, rgb: Pixels, shape: Polygon, colour: _Colour) -> None:
        rgb += self._cover(pieces(shape))[..., None] * (np.array(colour, np.float32) - rgb)

    def _cover(self, shapes: list[Polygon]) -> Pixels:
        """How much of each pixel is covered, from a drawing three times as fine."""
        fine = np.zeros((self.size[1] * 3, self.size[0] * 3), np.uint8)
        for shape in shapes:
            rings = shapely.get_rings(self.seen(shape))
            points = [(shapely.get_coordinates(ring) * 3 - 0.5) * 16 for ring in rings]
            cv2.fillPoly(fine, [np.rint(ring).astype(np.int32) for ring in points], (255,), shift=4)
        return cv2.resize(fine, self.size, interpolation=cv2.INTER_AREA).astype(np.float32) / 255


def key(x: float = 0, y: float = 0) -> Polygon:
    """A large key, 90 mm long, with a hole in its bow."""
    bow = shapely.Point(-27, 0).buffer(18).difference(shapely.Point(-30, 0).buffer(8))
    teeth = [shapely.box(left, 0, left + 7, 13) for left in (20, 34)]
    return translate(pieces(shapely.union_all([bow, shapely.box(-12, -5, 45, 5), *teeth]))[0], x, y)

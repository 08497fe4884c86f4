"""A part of the photo at the scale at which it is worked on."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from shapely import Polygon, affinity

from media.tracing.light import Edges, Pixels, edges_of, length, slopes, tones_of
from media.tracing.masks import box_of, shape_of


@dataclass(frozen=True)
class View:
    rgb: Pixels
    white: float
    #: Where it lies in the upright picture at full size: left, top, width and height.
    box: tuple[float, float, float, float]

    @cached_property
    def tones(self) -> Pixels:
        return tones_of(self.rgb, self.white)

    @cached_property
    def edges(self) -> Edges:
        return edges_of(self.tones)

    @cached_property
    def plain_slope(self) -> Pixels:
        """Not of the tones, whose logarithms move an edge towards its dark side."""
        levels = self.rgb.astype(np.float32) / self.white
        return np.asarray(np.hypot(*map(length, slopes(levels, 0.9))))

    @property
    def step(self) -> Pixels:
        """The size of one of its pixels in those of the picture, across and down."""
        return np.asarray(np.divide(self.box[2:], self.rgb.shape[1::-1]))

    def whole(self, longest: int) -> "View":
        return self.part(0, 0, self.rgb.shape[1], self.rgb.shape[0], longest)

    def round(self, patch: Pixels, seen_in: "View", longest: int, zoom: float) -> "View":
        """The surroundings of a patch of another view, at most `zoom` times as large as there."""
        left, top, width, height = box_of(patch)
        margin = 10 + 0.08 * max(width, height)
        corners = np.array([(left, top), (left + width, top + height)]) + np.array(
            [[-margin], [margin]]
        )
        corners = (corners * seen_in.step + seen_in.box[:2] - self.box[:2]) / self.step
        start, end = np.clip(np.rint(corners), 0, self.rgb.shape[1::-1]).astype(int)
        size = ((end - start) * self.step / seen_in.step).max() * zoom
        # Enlarged any further, crisp edges would look like a shadow's.
        size = min(longest, size, 1.3 * (end - start).max())
        return self.part(start[0], start[1], end[0], end[1], size)

    def part(self, left: int, top: int, right: int, bottom: int, longest: float) -> "View":
        width, height = right - left, bottom - top
        scale = longest / max(width, height)
        size = (max(1, round(width * scale)), max(1, round(height * scale)))
        method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
        rgb = cv2.resize(self.rgb[top:bottom, left:right], size, interpolation=method)
        x, y = self.step
        box = (self.box[0] + left * x, self.box[1] + top * y, width * x, height * y)
        return View(rgb, self.white, box)

    def mask_from(self, other: "View", mask: Pixels) -> Pixels:
        scale = self.step / other.step
        shift = (np.subtract(self.box[:2], other.box[:2]) + self.step / 2) / other.step - 0.5
        matrix = np.array([[scale[0], 0, shift[0]], [0, scale[1], shift[1]]])
        flags = cv2.INTER_NEAREST | cv2.WARP_INVERSE_MAP
        size = self.rgb.shape[1::-1]
        moved = cv2.warpAffine(
            mask.astype(np.uint8), matrix, size, flags=flags, borderMode=cv2.BORDER_REPLICATE
        )
        return moved > 0

    def shape_of(self, mask: Pixels) -> Polygon:
        """In the picture's pixels."""
        return self.in_picture(shape_of(mask))

    def in_picture(self, shape: Polygon) -> Polygon:
        x, y = self.step
        return affinity.affine_transform(shape, (x, 0, 0, y, *self.box[:2]))

    def mask_of(self, shape: Polygon) -> Pixels:
        mask = np.zeros(self.rgb.shape[:2], np.uint8)
        if shape.is_empty:
            return mask > 0
        rings = [
            np.rint(((np.array(ring.coords) - self.box[:2]) / self.step - 0.5) * 16).astype(
                np.int32
            )
            for ring in (shape.exterior, *shape.interiors)
        ]
        return cv2.fillPoly(mask, rings, (1,), shift=4) > 0

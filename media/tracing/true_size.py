"""From a sheet's corners, or a scan's resolution, to millimetres."""

import math

import cv2
import numpy as np

from media.pictures import Picture
from media.tracing.light import Pixels

_A4, _LETTER = (210.0, 297.0), (215.9, 279.4)
_USUAL_LENS = 27  # A phone's main camera, in millimetres as on a 35 mm camera.
_FILM_DIAGONAL = 43.27
_LEAST_DPI = 73  # 72 is what a file says when nobody measured it.


def from_sheet(corners: Pixels, picture: Picture) -> Pixels | None:
    """The matrix from pixels to millimetres, if these clockwise corners can be A4 or Letter."""
    # The side that runs most nearly to the right is the top, so nothing is turned over.
    sides = np.roll(corners, -1, axis=0) - corners
    corners = np.roll(corners, -np.argmax(sides[:, 0] / np.linalg.norm(sides, axis=1)), axis=0)
    square = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32)
    centred = (corners - (picture.width / 2, picture.height / 2)).astype(np.float32)
    view = cv2.getPerspectiveTransform(square, centred)

    # The right lens makes the corners square. From straight above any does, so the usual one wins.
    stretch = np.linspace(-0.8, 1.2, 101)
    lenses = (picture.focal_length or _USUAL_LENS) * np.exp(stretch)
    focal = lenses / _FILM_DIAGONAL * math.hypot(picture.width, picture.height)
    unseen = np.column_stack([1 / focal, 1 / focal, np.ones_like(focal)])
    across, down = view[:, 0] * unseen, view[:, 1] * unseen
    wide, high = np.linalg.norm(across, axis=1), np.linalg.norm(down, axis=1)
    skew = (across * down).sum(axis=1) / (wide * high)
    unlikely = (skew / 0.015) ** 2 + (stretch / (0.1 if picture.focal_length else 0.3)) ** 2
    proportion = np.abs(np.log(wide / high))
    misfit, best, paper = min(
        (float(misfits.min()), int(misfits.argmin()), paper)
        for paper in (_A4, _LETTER)
        for misfits in [unlikely + ((proportion - math.log(paper[1] / paper[0])) / 0.012) ** 2]
    )
    if misfit > 14:
        return None
    size = paper[::-1] if wide[best] > high[best] else paper
    return cv2.getPerspectiveTransform(
        corners.astype(np.float32), square * np.array(size, np.float32)
    )


def from_scan(picture: Picture) -> Pixels | None:
    """Cameras state a resolution too, so it counts only if it makes the picture a sheet."""
    if picture.dpi is None or picture.dpi < _LEAST_DPI or picture.focal_length:
        return None
    step = 25.4 / picture.dpi
    size = sorted((picture.width * step, picture.height * step))
    whole_glass = (_LETTER[0], _A4[1])
    if any(np.allclose(size, paper, rtol=0.02) for paper in (_A4, _LETTER, whole_glass)):
        return np.diag([step, step, 1])
    return None

"""Traces the things in a photo."""

from collections.abc import Callable, Sequence

import cv2
import numpy as np
from shapely import Polygon

from media.pictures import NothingFound, Picture, on_white
from media.tracing.results import Tap, Traced
from media.tracing.things import thing_of


def trace_photo(
    picture: Picture, drawing: bool | None, taps: Sequence[Tap], report: Callable[[float], None]
) -> Traced:
    grey = cv2.GaussianBlur(np.asarray(on_white(picture.image).convert("L")), (0, 0), 1.5)
    edges = cv2.morphologyEx(cv2.Canny(grey, 20, 50), cv2.MORPH_CLOSE, np.ones((7, 7), np.uint8))
    contours, _ = cv2.findContours(edges, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    shapes: list[Polygon] = []
    for contour in sorted(contours, key=cv2.contourArea, reverse=True):
        if 0.0005 < cv2.contourArea(contour) / grey.size < 0.3:
            shape = Polygon(contour[:, 0] * picture.width / grey.shape[1]).buffer(0)
            if not any(shape.intersects(other) for other in shapes):
                shapes.append(shape)
    things = [thing for shape in shapes if (thing := thing_of(shape, None, []))]
    if not things:
        raise NothingFound("nothing_found")
    return Traced(things, picture.width, picture.height, "drawing" if drawing else "photo")

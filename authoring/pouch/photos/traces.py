"""Fills a trace's row from what the tracer found, and stores the picture that lies under it."""

import hashlib
import io
import json
from typing import Any

from authoring.pouch.photos.models import Trace
from games.geometry.outline import Box
from media import store
from media.pictures import clean_jpeg
from media.tracing import Thing, Traced
from media.tracing.backdrops import backdrop_of
from media.tracing.words import doubt_in_words

_UNITS = 1000
#: How long a photo is on the drawing pad, when nothing in it gives a size.
_PHOTO_MILLIMETRES = 150
_CLOSEST_FRAME = 300


def digest(*values: object) -> str:
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:32]


def fill_with_thing(row: Trace, traced: Traced, thing: Thing, data: bytes) -> None:
    _set_size(row, traced.width, traced.height)
    row.kind, row.is_ready = traced.kind, True
    row.rings = rings_in_units(traced, thing)
    row.frame = _frame(row)
    row.outline = thing.outline.model_dump(mode="json")
    row.is_measured = thing.width_mm is not None
    row.doubts = [doubt_in_words(doubt) for doubt in thing.doubts]
    if traced.kind != "svg":
        row.backdrop = _backdrop(*backdrop_of(data, thing))


def fill_with_nothing(row: Trace, why: str) -> None:
    """The whole photo becomes the backdrop, to be drawn over or put on the card."""
    from PIL import Image

    jpeg = whole_photo(row)
    _set_size(row, *Image.open(io.BytesIO(jpeg)).size)
    row.kind, row.is_ready, row.doubts = "photo", True, [why]
    scale = _PHOTO_MILLIMETRES / _UNITS
    row.backdrop = _backdrop(jpeg, Box(0, 0, row.width * scale, row.height * scale))


def whole_photo(row: Trace) -> bytes:
    return clean_jpeg(store.read(row.picture), _UNITS)


def rings_in_units(traced: Traced, thing: Thing) -> list[list[list[float]]]:
    scale = _UNITS / max(traced.width, traced.height)
    return [[[round(x * scale, 1), round(y * scale, 1)] for x, y in ring] for ring in thing.rings]


def _set_size(row: Trace, width: float, height: float) -> None:
    scale = _UNITS / max(width, height)
    row.width, row.height = round(width * scale, 1), round(height * scale, 1)


def _backdrop(jpeg: bytes, box: Box) -> dict[str, Any]:
    return {"picture": store.keep(jpeg), **box._asdict()}


def _frame(row: Trace) -> list[float]:
    """The frame that it has, while the thing fits in that, or else one with room all round."""
    xs, ys = zip(*row.rings[0], strict=True)
    left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
    if (was := row.frame) and was[0] < left < right < was[2] and was[1] < top < bottom < was[3]:
        return list(was)
    half = max(1.7 * (right - left), 1.7 * (bottom - top), _CLOSEST_FRAME) / 2
    x, y = (left + right) / 2, (top + bottom) / 2
    return [max(0, x - half), max(0, y - half), min(row.width, x + half), min(row.height, y + half)]

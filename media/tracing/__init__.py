"""From a photo, a pen drawing, a transparent picture or an SVG to outlines. Light to import."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from media.pictures import BadPicture, NothingFound, Picture, read_picture
from media.tracing.model import is_installed as model_is_installed
from media.tracing.results import Correction, Thing, Traced
from media.tracing.svg import looks_like_svg, trace_cut_out, trace_svg

if TYPE_CHECKING:
    from media.tracing.photo import Survey

__all__ = [
    "BadPicture",
    "Correction",
    "NothingFound",
    "Thing",
    "Traced",
    "model_is_installed",
    "trace",
]

#: Half of a 12-megapixel photo's side, which a JPEG decodes to directly.
_LONGEST = 2000


def trace(
    data: bytes,
    *,
    drawing: bool | None = None,
    taps: Sequence[Correction] = (),
    progress: Callable[[float], None] | None = None,
    model: bool = False,
) -> Traced:
    """The kind of file is told by its content. `drawing` says whether a photo shows a pen line,
    and None leaves that to the tracer. Taps correct a photo, in their order.

    With `model`, a photo goes through the model if that is installed. That takes seconds and a
    gigabyte, so it is for jobs and commands only.

    Raises `BadPicture`, or its subclass `NothingFound`.
    """
    report = progress or (lambda share: None)
    if looks_like_svg(data):
        traced = trace_svg(data)
    elif model and model_is_installed():
        traced = _with_the_model(data, drawing, taps, report)
    else:
        from media.tracing.photo import by_edges

        seen = _seen(data, drawing, report)
        traced = seen if isinstance(seen, Traced) else by_edges(seen, taps)
    report(1)
    return traced


def _with_the_model(
    data: bytes, drawing: bool | None, taps: Sequence[Correction], report: Callable[[float], None]
) -> Traced:
    from media.tracing.model.tracer import TRACER

    key = (hashlib.sha256(data).digest(), drawing)
    seen = TRACER.recall(key) or _seen(data, drawing, lambda share: report(0.1 * share))
    if isinstance(seen, Traced):
        return seen
    return TRACER.trace(key, seen, taps, lambda share: report(0.1 + 0.9 * share))


def _seen(data: bytes, drawing: bool | None, report: Callable[[float], None]) -> "Traced | Survey":
    """A transparent picture is finished at once."""
    from media.tracing.photo import surveyed

    picture = read_picture(data, _LONGEST)
    report(0.2)
    if _is_cut_out(picture):
        return _at_full_size(trace_cut_out(picture.image), picture)
    return surveyed(picture, drawing, report)


def _is_cut_out(picture: Picture) -> bool:
    """A screenshot's rounded corners are transparent too, but they are tiny."""
    if picture.image.mode != "RGBA":
        return False
    counts = picture.image.getchannel("A").histogram()
    return sum(counts[:128]) > 0.002 * sum(counts)


def _at_full_size(traced: Traced, picture: Picture) -> Traced:
    across, down = picture.width / traced.width, picture.height / traced.height
    things = [
        replace(
            thing,
            rings=[[(x * across, y * down) for x, y in ring] for ring in thing.rings],
            to_mm=tuple((a / across, b / down, c) for a, b, c in thing.to_mm),
        )
        for thing in traced.things
    ]
    return Traced(things, picture.width, picture.height, traced.kind)

"""From a photo, a pen drawing, a transparent picture or an SVG to outlines. Light to import."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from media.pictures import BadPicture, NothingFound, Picture, read_picture
from media.tracing.results import Tap, Thing, Traced
from media.tracing.svg import looks_like_svg, trace_cut_out, trace_svg

__all__ = ["BadPicture", "NothingFound", "Tap", "Thing", "Traced", "trace"]

#: Half of a 12-megapixel photo's side, which a JPEG decodes to directly.
_LONGEST = 2000


def trace(
    data: bytes,
    *,
    drawing: bool | None = None,
    taps: Sequence[Tap] = (),
    progress: Callable[[float], None] | None = None,
) -> Traced:
    """The kind of file is told by its content. `drawing` says whether a photo shows a pen line,
    and None leaves that to the tracer. Taps correct a photo, in their order.

    Raises `BadPicture`, or its subclass `NothingFound`.
    """
    report = progress or (lambda share: None)
    if looks_like_svg(data):
        traced = trace_svg(data)
    else:
        picture = read_picture(data, _LONGEST)
        report(0.2)
        if _is_cut_out(picture):
            traced = _at_full_size(trace_cut_out(picture.image), picture)
        else:
            from media.tracing.photo import trace_photo

            traced = trace_photo(picture, drawing, taps, report)
    report(1)
    return traced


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

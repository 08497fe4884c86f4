"""From a photo, a pen drawing, a transparent picture or an SVG to outlines. Light to import."""

from collections.abc import Callable, Sequence

from media.pictures import BadPicture, NothingFound, read_picture
from media.tracing.results import Tap, Thing, Traced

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
    """The kind of file is told by its content. `drawing` says whether a photo shows a pen line.

    Raises `BadPicture`, or its subclass `NothingFound`.
    """
    from media.tracing.photo import trace_photo

    report = progress or (lambda share: None)
    picture = read_picture(data, _LONGEST)
    report(0.2)
    traced = trace_photo(picture, drawing, taps, report)
    report(1)
    return traced

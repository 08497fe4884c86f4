"""From an SVG or a transparent picture to the figure that a person sees in it. Light to import."""

from typing import TYPE_CHECKING

from media.tracing.results import Traced
from media.tracing.svg.decoding import looks_like_svg

if TYPE_CHECKING:
    from PIL.Image import Image

__all__ = ["looks_like_svg", "trace_cut_out", "trace_svg"]


def trace_svg(data: bytes) -> Traced:
    """Raises `BadPicture`, or its subclass `NothingFound`."""
    from media.tracing.svg.document import read_document

    document = read_document(data)

    from media.tracing.svg.tracing import trace_document

    return trace_document(document)


def trace_cut_out(rgba: "Image") -> Traced:
    """The rings are in the pixels of this image."""
    from media.tracing.svg.tracing import trace_transparent

    return trace_transparent(rgba)

"""What tracing is told and what it gives back. Light to import."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from games.geometry.outline import Outline, Point
from games.messages import Message

#: The longer side of an outline whose true size is unknown.
USUAL_MILLIMETRES = 60

_Matrix: TypeAlias = tuple[tuple[float, ...], ...]
_Kind: TypeAlias = Literal["photo", "drawing", "cut_out", "svg"]


class Correction(NamedTuple):
    """A correction, at a place from 0 to 1 across and down the upright picture."""

    x: float
    y: float
    belongs: bool


@dataclass(frozen=True, slots=True)
class Thing:
    #: The outer ring and then the holes, in pixels of the upright picture (mm for an SVG).
    rings: list[list[Point]]
    #: In millimetres: at true size if there is a `width_mm`, else about 60 mm long.
    outline: Outline
    #: The outline's extent along x, if its true size is known.
    width_mm: float | None
    sure: bool
    doubts: list[Message]
    #: The 3 × 3 perspective matrix that takes `rings` to `outline`.
    to_mm: _Matrix


@dataclass(frozen=True, slots=True)
class Traced:
    #: Never empty. The main thing comes first.
    things: list[Thing]
    width: float
    height: float
    kind: _Kind
    tracer: Literal["edges", "model"] = "edges"
    #: Why it was traced by edges, although the model was asked for and is installed.
    fallback: Message | None = None

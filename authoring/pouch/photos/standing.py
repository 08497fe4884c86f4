"""How a figure stands to the trace that it came from: as traced, tapped since, or hand-changed."""

import math
from dataclasses import dataclass
from functools import cached_property

from authoring.pouch.photos.models import Trace
from authoring.pouch.photos.traces import digest
from games.geometry.outline import Outline, Point
from games.pouch.content import Figure, Pouches, Source

#: Scaling rounds each point to a hundredth of a millimetre, and may do so several times.
_ROUNDING = 0.04


@dataclass(frozen=True)
class PhotoStanding:
    figure: Figure
    source: Source
    trace: Trace

    @property
    def taps(self) -> list[list[float | bool]]:
        return [list(tap) for tap in self.source.taps]

    @property
    def is_drawing(self) -> bool:
        said = self.source.drawing
        return self.trace.kind == "drawing" if said is None else said

    @property
    def is_corrected(self) -> bool:
        """She has said something that the outline doesn't show yet."""
        said = (self.taps, self.source.drawing)
        return self.trace.takes_taps and said != (self.trace.taps, self.trace.drawing)

    @cached_property
    def is_changed_by_hand(self) -> bool:
        """Giving it another size or place is no such change, and nor is rubbing it out."""
        if self.figure.outline is None or self.trace.outline is None:
            return self.figure.outline is not None
        return not _same_shape(self.figure.outline, Outline.model_validate(self.trace.outline))

    @property
    def scale(self) -> float:
        """How much she has enlarged it. Her photo was scaled too, and may have been turned."""
        under, was = self.figure.backdrop, self.trace.backdrop
        if not (under and was):
            return 1
        return math.sqrt(under.width * under.height / (was["width"] * was["height"]))

    @property
    def outline_digest(self) -> str:
        return digest(self.figure.outline and self.figure.outline.rings)

    @property
    def must_ask(self) -> bool:
        return (
            self.is_corrected
            and self.is_changed_by_hand
            and self.source.may_replace != self.outline_digest
        )

    @property
    def is_due(self) -> bool:
        return self.is_corrected and not self.must_ask

    @property
    def doubts(self) -> list[str]:
        """None once she has taken the outline in hand, or settled for the photo alone."""
        is_settled = self.figure.outline is None and self.figure.photo
        if not self.trace.doubts or is_settled or self.is_changed_by_hand:
            return []
        return list(self.trace.doubts)

    @property
    def is_as_it_came(self) -> bool:
        """She has left its outline and its size alone."""
        is_said = self.source.taps or self.source.drawing is not None or self.figure.photo
        return not (is_said or self.is_changed_by_hand) and self.scale == 1

    @property
    def is_stray(self) -> bool:
        """An unsure guess that she has made nothing of."""
        figure = self.figure
        return bool(self.doubts) and not (figure.name.strip() or figure.photo or self.source.taps)


def from_the_same_photo(content: Pouches, figure_id: str) -> list[PhotoStanding]:
    """The figure is one of them, if it came from a photo."""
    source = content.figure[figure_id].source
    picture = source and source.picture
    figures = [f for f in content.figures if picture and f.source and f.source.picture == picture]
    return list(standings(Pouches(figures=figures)).values())


def standing_of(figure: Figure) -> PhotoStanding | None:
    return standings(Pouches(figures=[figure])).get(figure.id)


def standings(content: Pouches) -> dict[str, PhotoStanding]:
    sources = [(figure, figure.source) for figure in content.figures if figure.source]
    # Most pages need the points of few of them.
    ready = Trace.objects.filter(is_ready=True).defer("rings", "outline")
    rows = ready.in_bulk([source.trace for _, source in sources])
    return {
        figure.id: PhotoStanding(figure, source, rows[source.trace])
        for figure, source in sources
        if source.trace in rows
    }


def _extent(outline: Outline) -> float:
    return max(outline.box.width, outline.box.height, 0.01)


def _same_shape(one: Outline, other: Outline) -> bool:
    if list(map(len, one.rings)) != list(map(len, other.rings)):
        return False
    allowed = _ROUNDING / min(_extent(one), _extent(other))
    pairs = zip(_in_its_box(one), _in_its_box(other), strict=True)
    return all(math.dist(a, b) <= allowed for a, b in pairs)


def _in_its_box(outline: Outline) -> list[Point]:
    box, length = outline.box, _extent(outline)
    return [
        ((x - box.left) / length, (y - box.top) / length) for ring in outline.rings for x, y in ring
    ]

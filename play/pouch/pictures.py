"""Figures as an answer carries them: with few enough points to keep it light in any pack."""

from collections.abc import Iterable

from games.geometry.outline import MAX_POINTS
from games.pouch.content import Figure
from media.pouch.svg import thumbnail

#: So many different small pictures fit into one answer.
_MOST_SMALL = 12


def large(figure: Figure) -> Figure:
    """It loses nothing that can be seen, as it is compared with what is felt."""
    return _coarse(figure, 500, MAX_POINTS)


def medium(figure: Figure) -> Figure:
    return _coarse(figure, 99, 64)


def small(figures: Iterable[Figure]) -> dict[str, Figure]:
    """By id, for as many of the first as fit. The others go without a picture."""
    first = list({figure.id: figure for figure in figures}.values())[:_MOST_SMALL]
    return {figure.id: _coarse(figure, 99, 44) for figure in first}


def _coarse(figure: Figure, side: int, most_points: int) -> Figure:
    outline = figure.outline and thumbnail(figure.outline, side, most_points)
    return figure.model_copy(update={"outline": outline})

"""A run of number cards lies as on a hundred chart: ten to a row, the same ones in a column."""

from collections.abc import Sequence

from games.town.content import Town, once_per_town

_COLUMNS = 10


def chart_columns(town: Town) -> int | None:
    """Ten for a cast that is a run of more than ten whole numbers, and else None."""
    return _COLUMNS if _places(town) else None


def chart_cells(town: Town, cards: Sequence[str]) -> list[str | None]:
    """The cards row by row, from the first one's row on. None is an empty place.

    For a cast that is no chart, they are just the cards.
    """
    places = _places(town)
    if not (places and cards):
        return list(cards)
    lying = {places[card]: card for card in cards}
    return [lying.get(at) for at in range(min(lying) // _COLUMNS * _COLUMNS, max(lying) + 1)]


def chart_column(town: Town, card: str) -> int:
    """From 0 at the left."""
    return _places(town)[card] % _COLUMNS


@once_per_town
def _places(town: Town) -> dict[str, int]:
    shown = town.shown_trait
    if not (shown and shown.is_number and len(town.children) > _COLUMNS):
        return {}
    numbers = town.columns[shown.id]
    if not isinstance(numbers[0], int | float):
        return {}
    run = range(int(numbers[0]), int(numbers[0]) + len(numbers))
    if numbers != list(run):
        return {}
    # Charts come in two kinds: rows of 1 to 10, and rows of 0 to 9.
    first, last = run[0] % _COLUMNS, run[-1] % _COLUMNS
    leftmost = 0 if first == 0 or (last == 9 and first != 1) else 1
    return {child: number - leftmost for child, number in zip(town.child, run, strict=True)}

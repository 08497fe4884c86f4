"""Lays a whole town out."""

from authoring.town.operations.houses import _build
from authoring.town.rewriting import Rewrite
from games.packs import limits


def lay_out(edit: Rewrite, houses: int | None = None, variant: int = 0) -> None:
    """Give the town so many houses, or those that it has, and join them up."""
    while len(edit.data["houses"]) < max(houses or 0, limits.MIN_HOUSES):
        _build(edit)

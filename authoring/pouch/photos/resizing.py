"""A new trace at the size that she gave the old one."""

import math

from authoring.pouch.photos.models import Trace
from authoring.pouch.photos.sheets import sheet_of
from authoring.pouch.photos.standing import PhotoStanding
from games.geometry.outline import Outline
from games.packs.changes import Document


def at_her_size(row: Trace, standing: PhotoStanding) -> Document:
    """The figure's new outline, backdrop and `true_size`.

    What she typed is the length of the real thing, whatever the old outline took in. A sheet that
    she named gives the scale instead.
    """
    if (sheet := sheet_of(standing)) and sheet.scale != 1 and row.is_measured:
        outline, backdrop = scaled(row, sheet.scale)
        return {"outline": outline, "backdrop": backdrop}
    length = _her_length(standing)
    if length is None:
        return {"outline": row.outline, "backdrop": row.backdrop, "true_size": row.is_measured}
    outline, backdrop = scaled(row, length / _length_of(Outline.model_validate(row.outline)))
    return {"outline": outline, "backdrop": backdrop}


def scaled(row: Trace, factor: float) -> tuple[Document, Document]:
    rings = [
        [[round(x * factor, 2), round(y * factor, 2)] for x, y in ring]
        for ring in Outline.model_validate(row.outline).rings
    ]
    box = {
        side: round(row.backdrop[side] * factor, 2) for side in row.backdrop.keys() - {"picture"}
    }
    return {"outer": rings[0], "holes": rings[1:]}, row.backdrop | box


def _her_length(standing: PhotoStanding) -> float | None:
    figure, was, factor = standing.figure, standing.trace, standing.scale
    is_typed = figure.true_size and not (was.is_measured and figure.backdrop)
    if not is_typed and math.isclose(factor, 1, rel_tol=1e-3):
        return None
    if figure.outline:
        return _length_of(figure.outline)
    return factor * _length_of(Outline.model_validate(was.outline)) if was.outline else None


def _length_of(outline: Outline) -> float:
    from games.geometry.feel import size_of

    return size_of(outline).length

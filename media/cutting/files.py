"""The cut files of a pack, each under a name that any system can store."""

import io
import zipfile
from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from games.geometry.outline import Outline
from games.packs.parts import Pack
from games.pouch.content import Figure, Pouches
from media.file_names import file_stem
from media.pouch.svg import path_data

_Format: TypeAlias = Literal["stl", "svg"]
FORMATS: tuple[_Format, ...] = get_args(_Format)

#: In millimetres. The usual one is easy to feel through cloth, and doesn't snap.
THINNEST, USUAL_THICKNESS, THICKEST = 0.4, 5, 50


class CantCut(Exception):
    """Its text says why."""


@dataclass(frozen=True)
class CutPiece:
    figure: Figure
    outline: Outline
    stem: str

    def file(self, kind: _Format, thickness: float) -> bytes:
        if kind == "svg":
            return _svg(self.outline, self.figure.name)
        from media.cutting.solids import stl

        return stl(self.outline, thickness)


def pieces_of(content: Pack) -> list[CutPiece]:
    if not isinstance(content, Pouches):
        raise CantCut(_("Cut files are for Feel & Find, and this pack is for another game."))
    if not content.outlines:
        raise CantCut(_("No figure in this pack has an outline, so there is nothing to cut."))
    pieces, taken = [], set[str]()
    for figure_id, outline in content.outlines.items():
        figure = content.figure[figure_id]
        stem = first_choice = file_stem(figure.name) or "figure"
        number = 1
        while stem.casefold() in taken:
            stem = f"{first_choice}-{(number := number + 1)}"
        taken.add(stem.casefold())
        pieces.append(CutPiece(figure, outline, stem))
    return pieces


def read_thickness(text: str) -> float:
    try:
        thickness = float(text.strip().removesuffix("mm").replace(",", "."))
    except ValueError:
        thickness = 0
    if not THINNEST <= thickness <= THICKEST:
        words = _("The thickness must be a number from %(least)s to %(most)s mm, not “%(text)s”.")
        raise CantCut(words % {"least": THINNEST, "most": THICKEST, "text": text[:20]})
    return thickness


def zipped(pieces: list[CutPiece], kind: _Format, thickness: float) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for piece in pieces:
            archive.writestr(f"{piece.stem}.{kind}", piece.file(kind, thickness))
    return buffer.getvalue()


def _svg(outline: Outline, name: str) -> bytes:
    box = outline.box
    # A cutter takes the rings in order, and a piece that is cut loose first would slip.
    *holes, outer = (
        tuple((x - box.left, y - box.top) for x, y in ring) for ring in reversed(outline.rings)
    )
    context = {
        "name": "".join(sign for sign in name if sign.isprintable()),
        "width": f"{box.width:.2f}",
        "height": f"{box.height:.2f}",
        "path": "".join(path_data(Outline.model_construct(outer=r)) for r in (*holes, outer)),
    }
    return render_to_string("media/cut_line.svg", context).encode()

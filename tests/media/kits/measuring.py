"""Makes a kit, and measures its pages as a ruler would on paper."""

from dataclasses import replace

import cv2
import numpy as np
import pypdfium2

from games.pouch.content import Pouches
from media.kits.choices import PAPERS
from media.kits.making import default_choices, make_kit
from tests.media.kits.town.paper import LINK, dots


def box(width, height):
    return {"outer": [[0, 0], [width, 0], [width, height], [0, height]]}


def pack_of(*figures, **about):
    numbered = [{"id": f"f{n}", "name": f"thing{n}"} | each for n, each in enumerate(figures)]
    return Pouches(**{"title": "Kitchen"} | about, figures=numbered)


def choices_for(content, paper="a4", **changes):
    return replace(default_choices(content, PAPERS[paper]), **changes)


def kit_of(content, pictures=None, **changes):
    read = (pictures or {}).__getitem__
    made = make_kit(content, choices_for(content, **changes), link=LINK, read_picture=read)
    return made, list(pypdfium2.PdfDocument(made.pdf))


def blots(page, a_millimetre=10, darker_than=130):
    """The left, top, width and height of each connected piece of dark ink, in millimetres."""
    dark = (dots(page, a_millimetre) < darker_than).astype(np.uint8)
    return [tuple(row) for row in cv2.connectedComponentsWithStats(dark)[2][1:, :4] / a_millimetre]


def sized(found, width, height, within=0.3):
    return [b for b in found if abs(b[2] - width) <= within and abs(b[3] - height) <= within]


def margin(page, a_millimetre=4):
    """The least distance from an edge to anything that is not white."""
    inked = dots(page, a_millimetre) < 255
    rows, columns = np.flatnonzero(inked.any(axis=1)), np.flatnonzero(inked.any(axis=0))
    far = (inked.shape[0] - 1 - rows[-1], inked.shape[1] - 1 - columns[-1])
    return min(rows[0], columns[0], *far) / a_millimetre

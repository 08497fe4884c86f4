"""Makes a town's kit, and reads its pages as a printer would put them on paper."""

from dataclasses import replace

import numpy as np
import pypdfium2

from media.kits.choices import PAPERS
from media.kits.making import default_choices, make_kit
from media.kits.press import Press

LINK = "https://school.example/v/abcdefgh/real/"


def choices_for(town, paper="a4", **changes):
    return replace(default_choices(town, PAPERS[paper]), **changes)


def press_for(town, **changes):
    return Press(choices_for(town, **changes), {}.__getitem__, lambda done: None)


def pages_of(town, pictures=None, **changes):
    read = (pictures or {}).__getitem__
    kit = make_kit(town, choices_for(town, **changes), link=LINK, read_picture=read)
    return list(pypdfium2.PdfDocument(kit.pdf))


def dots(page, a_millimetre, turn=0):
    """Rows of grey values."""
    picture = page.render(scale=a_millimetre * 25.4 / 72, rotation=turn, grayscale=True)
    return np.array(picture.to_pil().convert("L"))


def text_of(page):
    return " ".join(page.get_textpage().get_text_range().split())

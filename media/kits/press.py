"""What a kit is laid out with: her choices, the room on a sheet, and files for its pictures."""

import hashlib
import io
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from PIL import Image

from media import art
from media.kits.choices import Choices, Paper
from media.kits.scenes.lines import in_lines
from media.kits.scenes.pictures import Picture, as_file, words_in
from media.kits.scenes.shapes import Box, shapes_of
from media.templatetags.art import use

#: In millimetres. Office printers leave up to 8 blank, and the foot holds the ruler.
MARGIN, FOOT, CUT_MARK = 8.5, 8, 3

_DOTS_A_MILLIMETRE = 10
_PHOTO_IN_A_DRAWING_MM = 60
#: About how high a drawing by itself is shown, which settles how fine its lines are.
_ICON_MM = 14


class Size(NamedTuple):
    width: float
    height: float


class LostPicture(LookupError):
    """The pack names a picture that can't be read."""


def area_of(paper: Paper) -> Size:
    """The body of a sheet."""
    return Size(round(paper.width - 2 * MARGIN, 2), round(paper.height - 2 * MARGIN - FOOT, 2))


@dataclass
class Press:
    choices: Choices
    read_picture: Callable[[str], bytes]
    #: Takes how much of the laying out is done, from 0 to 1.
    progress: Callable[[float], None]
    files: dict[str, bytes] = field(default_factory=dict)
    _photos: dict[tuple[str, float], bytes] = field(default_factory=dict)

    @property
    def area(self) -> Size:
        return area_of(self.choices.paper)

    def art(self, name: str, color: str | None = None, *, keep_colour: bool = False) -> str:
        """The path of one of the product's drawings."""
        left, top, width, height = art.drawing(name).box
        box = (left - 2, top - 2, width + 4, height + 4)
        mm = _ICON_MM * max(1, width / height)
        return self.scene(use(name, color=color), box, mm, keep_colour=keep_colour)["file"]

    def scene(
        self, markup: str, box: Box, mm: float, *, keep_colour: bool = False, hair: str = ""
    ) -> Picture:
        """A part of what the template tags draw, `mm` wide. In lines, `hair` keeps its colour."""
        shapes = shapes_of(markup, box)
        if self.choices.saves_ink and not keep_colour:
            shapes = list(in_lines(shapes, mm / box[2], hair))
        data = as_file(shapes, box, lambda name: self._jpeg(name, _PHOTO_IN_A_DRAWING_MM))
        height = mm * box[3] / box[2]
        return Picture(
            file=self.file(data, "svg"), width=mm, height=height, words=words_in(shapes, box)
        )

    def photo(self, name: str, millimetres: float) -> str:
        """The path of a stored picture, with no more dots than it needs at this length."""
        return self.file(self._jpeg(name, millimetres), "jpg")

    def file(self, data: bytes, ending: str) -> str:
        """The path of a picture that is ready as it is."""
        name = f"{hashlib.sha256(data).hexdigest()[:20]}.{ending}"
        self.files[name] = data
        return f"/{name}"

    def _jpeg(self, name: str, millimetres: float) -> bytes:
        if (name, millimetres) not in self._photos:
            side, small = round(millimetres * _DOTS_A_MILLIMETRE), io.BytesIO()
            try:
                with Image.open(io.BytesIO(self.read_picture(name))) as picture:
                    picture.thumbnail((side, side), reducing_gap=1)
                    picture.convert("RGB").save(small, "JPEG", quality=85)
            except OSError as fault:
                raise LostPicture(name) from fault
            self._photos[name, millimetres] = small.getvalue()
        return self._photos[name, millimetres]

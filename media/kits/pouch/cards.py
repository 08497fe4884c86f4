"""Which card each figure gets. All cards of the stack are of one size, so no back gives one away.

A thing that is too large for that size has a marked, smaller picture in the stack, and lies on a
large card of its own.
"""

from dataclasses import dataclass

from games.pouch.content import Figure, Pouches
from media.kits.kit import Options
from media.kits.pouch.choosing import shown_on
from media.kits.pouch.shapes import Shape
from media.kits.press import Size

#: Nine, six and four to a page; then two and one. They fit both papers.
_STACK_SIZES = (Size(62, 82), Size(93, 82), Size(93, 124))
LARGE_SIZES = (Size(186, 124), Size(186, 248))
#: Between a card's edge and its picture.
RIM = 6

_LONG_NAME = 24


@dataclass(frozen=True)
class Face:
    """What a figure's card shows."""

    figure: Figure
    shape: Shape | None
    photo: str | None
    word: str

    def foot(self, card: Size) -> float:
        """The height of the strip for the word and, under an outline, the photo."""
        if self.shape and self.photo:
            return 23 if card.height < 100 else 30
        if not self.word:
            return 0
        return 12 if card.height < 100 and len(self.word) <= _LONG_NAME else 18

    def room(self, card: Size) -> Size:
        return Size(card.width - 2 * RIM, card.height - 2 * RIM - self.foot(card))

    def shape_on(self, card: Size) -> Shape | None:
        return self.shape and self.shape.turned_to_fit(self.room(card))

    def large_card(self) -> Size | None:
        return next((size for size in LARGE_SIZES if self.shape_on(size)), None)


def faces_of(content: Pouches, options: Options) -> list[Face]:
    return [_face(content, figure, shown_on(figure, options)) for figure in content.figures]


def stack_size(faces: list[Face]) -> Size:
    """The smallest that takes the things upright, leaving aside a few that are far larger."""
    largest, half_a_page = _STACK_SIZES[-1], LARGE_SIZES[0]
    taken = [(face, face.shape) for face in faces if face.shape and face.shape_on(largest)]
    if sum(bool(face.shape_on(half_a_page)) for face in faces) > 2 * len(taken):
        return half_a_page
    fitting = (size for size in _STACK_SIZES if all(s.fits(face.room(size)) for face, s in taken))
    return next(fitting, largest)


def _face(content: Pouches, figure: Figure, shows: list[str]) -> Face:
    outline = content.outlines.get(figure.id)
    word = figure.name if "word" in shows or figure.is_just_a_word else ""
    shape = Shape(outline) if outline and "outline" in shows else None
    photo = figure.photo if "photo" in shows else None
    if not (shape or photo) and shows != ["word"]:
        # She wants a picture, and a child who can't read needs one, so the other kind stands in.
        shape, photo = Shape(outline) if outline else None, figure.photo
    return Face(figure, shape, photo, word)

"""The data of the Feel & Find kit's pages."""

from typing import Any

from django.utils.translation import gettext

from games.pouch.content import Figure, Pouches
from media import svg
from media.kits.pouch import cards, guide, templates
from media.kits.pouch.cards import Face
from media.kits.pouch.shapes import Shape
from media.kits.pouch.templates import Template
from media.kits.press import Press, Size
from media.kits.scenes.lines import INK
from media.pouch.svg import path_data

#: Round a shape in its file, so that its line is not cut off.
_BLEED = 1
_LINE = 0.45
_THUMBNAIL = 16


def lay_out(content: Pouches, press: Press) -> dict[str, Any]:
    parts, faces = press.choices.parts, cards.faces_of(content, press.choices.options)
    size = cards.stack_size(faces)
    printed = faces if "cards" in parts else []
    stack = []
    for face in printed:
        stack.append(_card(face, size, press))
        press.progress(0.8 * len(stack) / len(faces))
    large = [(face, face.large_card()) for face in printed if not face.shape_on(size)]
    beyond = {face.figure.id for face, its_size in large if face.shape and not its_size}
    return {
        "rim": cards.RIM,
        "stack": {**size._asdict(), "cards": stack},
        "large": [
            {**size._asdict(), "cards": [_card(f, size, press) for f, its in large if its == size]}
            for size in cards.LARGE_SIZES
        ],
        "templates": _templates(content, press, beyond),
        "things": [_thing(content, f, press) for f in content.figures if "list" in parts],
        "pouch": press.art("things/pouch"),
        **guide.texts(press),
    }


def _card(face: Face, size: Size, press: Press) -> dict[str, Any]:
    true_shape, room = face.shape_on(size), face.room(size)
    shape = true_shape or face.shape
    return {
        "shape": shape and _picture(shape, press, is_solid=not press.choices.saves_ink),
        "is_smaller": bool(shape and not true_shape),
        "photo": face.photo and press.photo(face.photo, face.foot(size) if shape else max(room)),
        "word": face.word,
        "foot": face.foot(size),
    }


def _templates(content: Pouches, press: Press, beyond_a_card: set[str]) -> dict[str, Any]:
    """A thing that no card can take is printed here even if she wants only the cards."""
    found = templates.templates_of(content, press.choices.paper)
    is_wanted, room = "templates" in press.choices.parts, templates.room_on(press.choices.paper)
    whole, tiled = (
        [each for each in some if is_wanted or each.figure.id in beyond_a_card]
        for some in (found.whole, found.tiled)
    )

    def shown(template: Template) -> dict[str, Any]:
        return {
            "name": template.figure.name,
            "shape": _picture(template.shape, press, is_solid=False),
            "cell": template.cell._asdict(),
            "across": template.across,
            "down": template.down,
        }

    return {
        "part": "templates" if is_wanted else "cards",
        "head": templates.HEAD,
        "gap": templates.GAP,
        "label": templates.LABEL,
        "overlap": templates.OVERLAP,
        "pages": [
            [list(map(shown, row)) for row in page] for page in templates.in_rows(whole, room)
        ],
        "tiled": list(map(shown, tiled)),
    }


def _thing(content: Pouches, figure: Figure, press: Press) -> dict[str, Any]:
    outline = content.outlines.get(figure.id)
    if figure.is_just_a_word:
        about = gettext("Only a word: find the real thing")
    elif outline is None:
        about = gettext("Only a photo: find the real thing")
    else:
        size = {"width": round(outline.box.width), "height": round(outline.box.height)}
        measured = gettext("Measured: %(width)d × %(height)d mm")
        about = (
            measured if figure.true_size else gettext("Drawn: %(width)d × %(height)d mm")
        ) % size
    picture = outline and _picture(Shape(outline), press, is_solid=True)["file"]
    return {
        "name": figure.name,
        "about": about,
        "picture": press.photo(figure.photo, _THUMBNAIL) if figure.photo else picture,
    }


def _picture(shape: Shape, press: Press, *, is_solid: bool) -> dict[str, Any]:
    """A file, and the millimetres at which it is at true size."""
    width, height = (length + 2 * _BLEED for length in shape.size)
    # The line's outer edge is the outline's, so that a line drawing measures the same.
    drawn = svg.render(
        "pouch/printed",
        box=svg.numbers((-_BLEED, -_BLEED, width, height)),
        path=path_data(shape.outline),
        transform=shape.transform(),
        ink=INK,
        line=0 if is_solid else svg.number(_LINE * 2),
    )
    return {"file": press.file(drawn.encode(), "svg"), "width": width, "height": height}

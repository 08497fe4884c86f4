"""Gives a figure its true size, from one length that the editor types."""

from django.http import QueryDict
from django.utils.formats import number_format
from django.utils.text import Truncator
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from authoring.plugin import CannotEdit, Draft, Plan
from games.geometry.lengths import LONGEST, SHORTEST, BadLength, read_length
from games.geometry.outline import Outline, Point
from games.packs.changes import Document
from games.pouch.content import Backdrop, Figure, Pouches

_REFUSALS = {
    "no_length": _("Measure the thing with a ruler, and type its length, such as 4.5 cm."),
    "not_a_length": _("“%(text)s” isn’t a length. Type one such as 4.5 cm, 45 mm or 1 3/4 in."),
    "no_unit": _("Is “%(text)s” in cm, mm or inches? Type the unit after the number."),
    "unknown_unit": _("“%(unit)s” isn’t a unit that Pouchtown knows. Use cm, mm or in."),
    "several_lengths": _("“%(text)s” has more than one length. Type one, and the rest follows."),
    "thousands_or_decimals": _(
        "“%(text)s” could be about one millimetre or about a thousand. Type it in cm."
    ),
    "unclear_fraction": _(
        "The fraction in “%(text)s” is unclear. Put a space after the whole number, as in 1 3/4."
    ),
    "out_of_range": _(
        "With “%(text)s” the thing would not be between %(least)d mm and %(most)d mm long."
        " Check the number and its unit."
    ),
}


def set_size(draft: Draft[Pouches], form: QueryDict) -> Plan:
    from games.geometry.feel import size_of

    place = f"figures/{form['figure']}"
    draft.read(place)
    outline = draft.content.outlines.get(str(form["figure"]))
    if outline is None:
        raise CannotEdit(gettext("This card needs an outline before it can have a size."))
    figure, box, text = draft.content.figure[str(form["figure"])], outline.box, str(form["length"])
    length = size_of(outline).length
    side = {"width": box.width, "height": box.height}.get(form.get("side", ""), length)
    try:
        factor = read_length(text, form.get("unit", "")) / side
        if not SHORTEST <= round(length * factor, 2) <= LONGEST:
            raise BadLength("out_of_range", least=SHORTEST, most=LONGEST)
    except BadLength as bad:
        values = {**bad.message.values, "text": Truncator(" ".join(text.split())).chars(30)}
        raise CannotEdit(str(_REFUSALS[bad.message.code]) % values) from None

    fields = scaled_fields(figure, factor) | {"true_size": True}
    size = size_in_words(Outline.model_validate(fields["outline"]))
    words = {"name": figure.name.strip() or gettext("new figure"), **size}
    return Plan(
        [draft.put(f"{place}/{field}", value) for field, value in fields.items()],
        gettext("Set the size of “%(name)s”") % words,
        notice=gettext("“%(name)s” is now %(width)s × %(height)s mm.") % words,
    )


def scaled_fields(figure: Figure, factor: float) -> Document:
    """Whichever it has of outline and backdrop, scaled together."""
    fields: Document = {}
    centre = (0.0, 0.0)
    if figure.outline:
        box = figure.outline.box
        centre = (box.left + box.width / 2, box.top + box.height / 2)
        fields["outline"] = _scaled(figure.outline, factor, centre).model_dump(mode="json")
    if figure.backdrop:
        fields["backdrop"] = _scaled_backdrop(figure.backdrop, factor, centre).model_dump()
    return fields


def size_in_words(outline: Outline) -> dict[str, str]:
    sides = {"width": outline.box.width, "height": outline.box.height}
    tenths = {side: round(length, 1) for side, length in sides.items()}
    return {side: number_format(mm, 1 if mm % 1 else 0) for side, mm in tenths.items()}


def _moved(point: Point, factor: float, centre: Point) -> Point:
    x, y = (
        round(about + (at - about) * factor, 4) for at, about in zip(point, centre, strict=True)
    )
    return x, y


def _scaled(outline: Outline, factor: float, centre: Point) -> Outline:
    outer, *holes = (tuple(_moved(p, factor, centre) for p in ring) for ring in outline.rings)
    scaled = Outline(outer=outer, holes=tuple(holes))
    if not scaled.is_valid():
        raise CannotEdit(gettext("This outline has too much detail to be as small as that."))
    return scaled


def _scaled_backdrop(backdrop: Backdrop, factor: float, centre: Point) -> Backdrop:
    left, top = _moved((backdrop.left, backdrop.top), factor, centre)
    sides = {"width": backdrop.width * factor, "height": backdrop.height * factor}
    return backdrop.model_copy(update={"left": left, "top": top, **sides})

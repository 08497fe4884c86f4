"""What an editor does to figures, beyond typing their names."""

from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from pydantic import FiniteFloat, TypeAdapter, ValidationError

from authoring.plugin import CannotEdit, Draft, Plan, Spot, new_id
from games.packs import limits
from games.pouch.content import Pouches

_STROKES = TypeAdapter(list[list[tuple[FiniteFloat, FiniteFloat]]])

# She may be half-way through a drawing of several strokes, so these are no refusals.
_NOT_YET = {
    "nothing_drawn": _("Draw round the thing’s edge."),
    "only_a_line": _("Keep going, all the way round."),
    "too_small": _("Draw it larger, so that it fills most of the card."),
}
_REFUSALS = {
    "off_the_card": _("That drawing lies far off the card. Choose “Draw again”."),
    "too_much_drawn": _(
        "That is too much ink. Choose “Draw again”, and draw only the edge,"
        " in no more than %(strokes)d strokes."
    ),
}


def add_figure(draft: Draft[Pouches], form: QueryDict) -> Plan:
    _refuse_a_full_pack(draft)
    figure_id = new_id()
    change = draft.insert("figures", {"id": figure_id, "favourite": True})
    return Plan([change], gettext("Add a blank card"), show=_at(figure_id, "outline"))


def draw(draft: Draft[Pouches], form: QueryDict) -> Plan:
    from games.geometry.cleaning import NoShape, outline_from_strokes

    place, words = _figure(draft, form)
    label = gettext("Draw “%(name)s”") % words
    try:
        outline = outline_from_strokes(_STROKES.validate_json(str(form["strokes"])))
    except ValidationError:
        raise CannotEdit(gettext("That drawing couldn’t be read. Please draw it again.")) from None
    except NoShape as no_shape:
        why = no_shape.message
        if why.code in _NOT_YET:
            return Plan([], label, notice=str(_NOT_YET[why.code]))
        raise CannotEdit(str(_REFUSALS[why.code]) % why.values) from None
    return Plan([draft.put(f"{place}/outline", outline.model_dump(mode="json"))], label)


def wipe(draft: Draft[Pouches], form: QueryDict) -> Plan:
    place, words = _figure(draft, form)
    return Plan([draft.put(f"{place}/outline", None)], gettext("Rub out “%(name)s”") % words)


def move_figure(draft: Draft[Pouches], form: QueryDict) -> Plan:
    place, words = _figure(draft, form)
    change = draft.move(place, -1 if form["way"] == "earlier" else 1)
    return Plan([change], gettext("Move “%(name)s”") % words)


def duplicate_figure(draft: Draft[Pouches], form: QueryDict) -> Plan:
    _refuse_a_full_pack(draft)
    place, words = _figure(draft, form)
    copy = draft.read(place) | {"id": new_id()}
    return Plan(
        [draft.insert("figures", copy, draft.index_of(place) + 1)],
        gettext("Duplicate “%(name)s”") % words,
        show=_at(copy["id"], "name"),
    )


def delete_figure(draft: Draft[Pouches], form: QueryDict) -> Plan:
    place, words = _figure(draft, form)
    return Plan(
        [draft.delete(place)],
        gettext("Delete “%(name)s”") % words,
        notice=gettext("“%(name)s” is deleted.") % words,
    )


def _figure(draft: Draft[Pouches], form: QueryDict) -> tuple[str, dict[str, str]]:
    """The place of the figure that the form names, and its name for a sentence."""
    figure = draft.content.figure.get(str(form["figure"]))
    if figure is None:
        raise CannotEdit(gettext("That card was deleted meanwhile, so nothing was changed."))
    return f"figures/{figure.id}", {"name": figure.name.strip() or gettext("new item")}


def _at(figure_id: str, field: str) -> Spot:
    return Spot("figures", figure_id, f"figures/{figure_id}/{field}")


def _refuse_a_full_pack(draft: Draft[Pouches]) -> None:
    if len(draft.content.figures) >= limits.MAX_FIGURES:
        words = gettext("A pack holds up to %(limit)d figures. Delete one to make room.")
        raise CannotEdit(words % {"limit": limits.MAX_FIGURES})

"""What an editor does to figures, beyond typing their names."""

from django.http import QueryDict
from django.utils.translation import gettext

from authoring.plugin import CannotEdit, Draft, Plan, Spot, new_id
from games.packs import limits
from games.pouch.content import Figure, Pouches


def add_figure(draft: Draft[Pouches], form: QueryDict) -> Plan:
    refuse_a_full_pack(draft)
    figure_id = new_id()
    change = draft.insert("figures", {"id": figure_id, "favourite": True})
    return Plan([change], gettext("Add a blank card"), show=_at(figure_id, "outline"))


def move_figure(draft: Draft[Pouches], form: QueryDict) -> Plan:
    place, words = figure_named(draft, form)
    change = draft.move(place, -1 if form["way"] == "earlier" else 1)
    return Plan([change], gettext("Move “%(name)s”") % words)


def duplicate_figure(draft: Draft[Pouches], form: QueryDict) -> Plan:
    refuse_a_full_pack(draft)
    place, words = figure_named(draft, form)
    copy = draft.read(place) | {"id": new_id()}
    return Plan(
        [draft.insert("figures", copy, draft.index_of(place) + 1)],
        gettext("Duplicate “%(name)s”") % words,
        show=_at(copy["id"], "name"),
    )


def delete_figure(draft: Draft[Pouches], form: QueryDict) -> Plan:
    place, words = figure_named(draft, form)
    return Plan(
        [draft.delete(place)],
        gettext("Delete “%(name)s”") % words,
        notice=gettext("“%(name)s” is deleted.") % words,
    )


def figure_named(draft: Draft[Pouches], form: QueryDict) -> tuple[str, dict[str, str]]:
    """The place of the figure that the form names, and its name for a sentence."""
    figure = figure_in(draft, form)
    return f"figures/{figure.id}", words_for(figure)


def figure_in(draft: Draft[Pouches], form: QueryDict) -> Figure:
    figure = draft.content.figure.get(str(form["figure"]))
    if figure is None:
        raise CannotEdit(gettext("That card was deleted meanwhile, so nothing was changed."))
    return figure


def words_for(figure: Figure) -> dict[str, str]:
    return {"name": figure.name.strip() or gettext("new figure")}


def _at(figure_id: str, field: str) -> Spot:
    return Spot("figures", figure_id, f"figures/{figure_id}/{field}")


def refuse_a_full_pack(draft: Draft[Pouches]) -> None:
    if len(draft.content.figures) >= limits.MAX_FIGURES:
        words = gettext("A pack holds up to %(limit)d figures. Delete one to make room.")
        raise CannotEdit(words % {"limit": limits.MAX_FIGURES})

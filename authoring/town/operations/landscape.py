"""What an editor does to the river and the forest clearing."""

from django.http import QueryDict
from django.utils.translation import gettext

from authoring.plugin import CannotEdit, Plan
from authoring.town import ground, joining, map_words, rivers
from authoring.town.rewriting import Rewrite, not_a_choice
from authoring.town.straights import cell_at
from authoring.town.survey import survey


def _draw_river(edit: Rewrite, form: QueryDict) -> Plan:
    """From its spring to its pond, in place of the old one."""
    return _lead(edit, [map_words.chosen_square(form, "from_"), map_words.chosen_square(form)])


def _move_river(edit: Rewrite, form: QueryDict) -> Plan:
    river, old = survey(edit.before).river, map_words.chosen_square(form, "from_")
    if old not in river:
        raise not_a_choice()
    return _lead(edit, rivers.with_one_moved(river, old, map_words.chosen_square(form)))


def _delete_river(edit: Rewrite, form: QueryDict) -> Plan:
    edit.data["river"] = []
    said = [gettext("The river is deleted.")]
    if survey(edit.before).bridge:
        said.append(gettext("The bridge stays, over a pool of its own."))
    return edit.plan(gettext("Delete the river"), notice=" ".join(said))


def _place_clearing(edit: Rewrite, form: QueryDict) -> Plan:
    land, square = survey(edit.before), map_words.chosen_square(form)
    if square != land.clearing and square not in ground.squares_for_clearing(land):
        raise map_words.not_free(land, square)
    edit.data["clearing"] = cell_at(square).model_dump()
    words = gettext("The forest clearing is in column %(column)d, row %(row)d.")
    return edit.plan(
        gettext("Place the forest clearing"), notice=words % map_words.position(square)
    )


def _delete_clearing(edit: Rewrite, form: QueryDict) -> Plan:
    edit.data["clearing"] = None
    notice = gettext(
        "The forest clearing is deleted. Children who wait there are now out of sight."
    )
    return edit.plan(gettext("Delete the forest clearing"), notice=notice)


def _lead(edit: Rewrite, stops: list[complex]) -> Plan:
    land = survey(edit.before)
    for stop in stops:
        if not (rivers.can_be_pond if stop == stops[-1] else rivers.can_flow)(land, stop):
            raise map_words.not_free(land, stop)
    if (river := rivers.course(land, stops)) is None:
        raise CannotEdit(
            gettext("The river finds no way there. It needs free squares, side by side.")
        )
    edit.data["river"] = [cell_at(square).model_dump() for square in river]
    joining.bridge_the_river(edit)
    words = gettext("The river ends in a pond in column %(column)d, row %(row)d.")
    said = [words % map_words.position(river[-1]), map_words.side_effects(edit)]
    return edit.plan(gettext("Change the river"), notice=" ".join(said).strip())


OPERATIONS = [_draw_river, _move_river, _delete_river, _place_clearing, _delete_clearing]

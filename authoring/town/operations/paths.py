"""What an editor does to paths and the bridge."""

from django.http import QueryDict
from django.utils.translation import gettext

from authoring.plugin import CannotEdit, Plan
from authoring.town import joining, map_words, rivers
from authoring.town.map_words import ends
from authoring.town.names import place_name
from authoring.town.rewriting import Rewrite, not_a_choice
from authoring.town.straights import fords
from authoring.town.survey import resurvey, survey
from media.town.words import listed


def _add_path(edit: Rewrite, form: QueryDict) -> Plan:
    town, land = edit.before, survey(edit.before)
    start, end = str(form["start"]), str(form["end"])
    if not (start and end) or start == end:
        raise CannotEdit(gettext("A path has to end at another house or crossroad."))
    if not {start, end} <= land.at.keys():
        raise not_a_choice()
    words = ends(town, start, end)
    if end in land.neighbours(start):
        raise CannotEdit(gettext("A path joins %(start)s and %(end)s already.") % words)
    if full := [place for place in (start, end) if not land.has_room(place)]:
        refusal = gettext("“%(name)s” has its three paths. Delete one of them first.")
        raise CannotEdit(refusal % {"name": place_name(town, full[0])})
    if (obstacle := land.obstacle(land.at[start], land.at[end])) is not None:
        raise map_words.blocked(land, obstacle)
    joining.join(edit, start, end)
    if not land.bridge and fords(land.at[start], land.at[end], land.river):
        joining.bridge_the_river(edit)
    said = [
        gettext("A path now joins %(start)s and %(end)s.") % words,
        map_words.side_effects(edit),
    ]
    return edit.plan(gettext("Join %(start)s to %(end)s") % words, notice=" ".join(said).strip())


def _reach_house(edit: Rewrite, form: QueryDict) -> Plan:
    house = edit.part("houses", form["house"])["id"]
    if house not in survey(edit.before).reached():
        joining.bring_within_reach(edit, house)
    return edit.plan(gettext("Join up “%(name)s”") % {"name": place_name(edit.before, house)})


def _delete_path(edit: Rewrite, form: QueryDict) -> Plan:
    path = edit.take("paths", form["path"])
    words = ends(edit.before, path["start"], path["end"])
    return edit.plan(
        gettext("Delete the path from %(start)s to %(end)s") % words,
        notice=gettext("The path from %(start)s to %(end)s is deleted.") % words,
    )


def _set_bridge(edit: Rewrite, form: QueryDict) -> Plan:
    chosen = edit.part("paths", form["path"])
    if form["bridge"]:
        return _move_bridge(edit, chosen["start"], chosen["end"])
    chosen["bridge"] = False
    words = ends(edit.before, chosen["start"], chosen["end"])
    label = gettext("Take away the bridge between %(start)s and %(end)s") % words
    return edit.plan(label, notice=map_words.side_effects(edit))


def _place_bridge(edit: Rewrite, form: QueryDict) -> Plan:
    """On a square of the river, or on one that a path runs through."""
    land, square = survey(edit.before), map_words.chosen_square(form)
    if pair := rivers.crossing_at(land, square) or next(
        (w.ends for w in land.through(square)), None
    ):
        return _move_bridge(edit, *pair)
    if square in land.river[:-1]:
        raise CannotEdit(gettext("No two houses face each other across the river there."))
    raise CannotEdit(gettext("The bridge goes on the river or on a path. Choose a marked place."))


def _move_bridge(edit: Rewrite, start: str, end: str) -> Plan:
    """A town has one bridge, so it moves here from wherever it was."""
    joining.join(edit, start, end)
    land = resurvey(edit)
    chosen = next((way for way in land.ways if {*way.ends} == {start, end}), None)
    if chosen is None:
        raise not_a_choice()
    if cut_off := rivers.cut_off_by_bridge(land, chosen):
        words = gettext("The bridge starts closed, so no pet could get to %(houses)s.")
        raise CannotEdit(words % {"houses": listed([place_name(land.town, h) for h in cut_off])})
    if (old := rivers.left_behind(land)) and old != chosen:
        edit.take("paths", old.path.id)
    for path in edit.data["paths"]:
        path["bridge"] = path["id"] == chosen.path.id
    label = gettext("Put the bridge between %(start)s and %(end)s") % ends(land.town, start, end)
    return edit.plan(label, notice=map_words.side_effects(edit))


OPERATIONS = [_add_path, _reach_house, _delete_path, _set_bridge, _place_bridge]

"""What an editor does to houses."""

from zlib import crc32

from django.http import QueryDict
from django.utils.translation import gettext, ngettext

from authoring.plugin import Plan, Spot
from authoring.town import ground, joining, map_words, planning, references
from authoring.town.building import make_hall, new_house
from authoring.town.locating import locate
from authoring.town.names import place_name
from authoring.town.operations.rules import turns_notice
from authoring.town.rewriting import Rewrite
from authoring.town.straights import square_of
from authoring.town.survey import resurvey, survey
from games.packs import limits
from media.town.words import listed


def add_house(edit: Rewrite, form: QueryDict) -> Plan:
    """On the square that she chose, or else on the best."""
    is_placed = "x" in form
    house = build(edit, map_words.chosen_square(form) if is_placed else None)
    label = gettext("Add “%(name)s”") % {"name": edit.part("houses", house)["name"]}
    show = Spot("houses", house) if is_placed else locate(edit.before, f"houses/{house}")
    return edit.plan(label, show, map_words.arrival(edit, house))


def fill_town(edit: Rewrite, form: QueryDict) -> Plan:
    """As many houses as a game needs, joined up."""
    while len(edit.data["houses"]) < limits.MIN_HOUSES:
        build(edit, None)
    return edit.plan(gettext("Add houses"), locate(edit.before, "houses"))


def lay_out_town(edit: Rewrite, form: QueryDict) -> Plan:
    town, asked = edit.before, str(form.get("houses", ""))
    if asked and not (asked.isdecimal() and len(asked) < 3):
        raise planning.wrong_number()
    # The map as it stands picks the variant, so each press gives another.
    was = town.model_dump_json(include={"houses", "paths"})
    planning.lay_out(edit, int(asked) if asked else None, variant=crc32(was.encode()))
    after = resurvey(edit).town
    count = len(after.houses)
    words = ngettext(
        "Here is a new map with %(count)d house.", "Here is a new map with %(count)d houses.", count
    )
    said = [words % {"count": count}]
    if gone := [place_name(town, house) for house in town.house if house not in after.house]:
        said.append(gettext("Deleted: %(houses)s.") % {"houses": listed(gone)})
        # The old paths and crossroads are no loss to tell of.
        told = Rewrite(town.model_copy(update={"paths": [], "crossroads": []}))
        told.data = edit.data
        said.append(references.consequences(told))
    minutes = edit.data["rules"]["minutes_a_turn"]
    if minutes != town.rules.minutes_a_turn and town.rules.clock == "turns":
        said.append(turns_notice(minutes))
    return edit.plan(gettext("Lay the town out"), notice=" ".join(filter(None, said)))


def _set_hall(edit: Rewrite, form: QueryDict) -> Plan:
    house = edit.part("houses", form["house"])["id"]
    make_hall(edit, house)
    label = gettext("Make “%(name)s” the town hall") % {"name": place_name(edit.before, house)}
    return edit.plan(label, notice=references.consequences(edit))


def _delete_house(edit: Rewrite, form: QueryDict) -> Plan:
    town, house = edit.before, edit.take("houses", form["house"])["id"]
    references.empty_house(edit, house)
    joining.take_paths(edit, house)
    said = []
    if town.hall == house:
        edit.data["hall"] = None
        others = [other for other in town.house if other != house]
        for heir in ground.nearest(town, town.house[house].at, others)[:1]:
            make_hall(edit, heir)
            words = gettext("“%(name)s” is now the town hall.")
            said.append(words % {"name": place_name(town, heir)})
    joining.close_gaps(edit)
    if survey(town).bridge and not resurvey(edit).bridge:
        said.append(gettext("The bridge is gone."))
    if {path["id"] for path in edit.data["paths"]} - {path.id for path in town.paths}:
        said.append(gettext("The other houses are joined up again."))
    return references.deletion(edit, place_name(town, house), "houses", more=" ".join(said))


def build(edit: Rewrite, square: complex | None) -> str:
    """A new house, joined to the town. With no square it gets the best."""
    edit.check_room("houses")
    land = resurvey(edit)
    if square is None:
        if (cell := ground.cell_near(land.town, land.reached())) is None:
            return _squeeze_in(edit)
        square = square_of(cell)
    elif square not in ground.squares_for_house(land):
        raise map_words.not_free(land, square)
    house = new_house(edit, square).id
    joining.settle(edit, land, house, square)
    return house


def _squeeze_in(edit: Rewrite) -> str:
    """On a full map a house takes a crossroad's place and paths, or the top of the river."""
    if edit.data["crossroads"]:
        crossroad = edit.now().crossroads[-1]
        edit.take("crossroads", crossroad.id)
        house = new_house(edit, square_of(crossroad.at)).id
        for path in edit.data["paths"]:
            path.update({end: house for end in ("start", "end") if path[end] == crossroad.id})
        joining.close_gaps(edit, also=house)
        return house
    del edit.data["river"][0]
    return build(edit, None)


OPERATIONS = [add_house, fill_town, lay_out_town, _set_hall, _delete_house]

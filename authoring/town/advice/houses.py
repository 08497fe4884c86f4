"""Words for the problems of the map."""

from django.utils.translation import gettext, ngettext_lazy
from django.utils.translation import gettext_lazy as _

from authoring.plugin import Advice, Mend
from authoring.town import ground, pictures
from authoring.town.building import free_feature
from authoring.town.names import crossroad_name, place_name
from authoring.town.stock_names import stock_name
from authoring.town.survey import survey
from games.packs.problems import Problem
from games.town.content import Town

WORDS = {
    "too_few_houses": (
        ngettext_lazy(
            "A town needs at least %(fewest)d house.",
            "A town needs at least %(fewest)d houses.",
            "fewest",
        ),
        _("Add some. Each comes with a path and a key."),
    ),
    "no_hall": (_("No house is the town hall."), _("The pets start there. Choose one.")),
    "same_feature": (
        _("“%(house)s” and “%(other)s” look the same."),
        _("A child who can’t read knows a house and its key only by the picture."),
    ),
    "house_without_name": (
        _("The house “%(house)s” has no name."),
        _("Type one that fits in “I live in …”."),
    ),
    "same_house_name": (
        _("Two houses are called “%(house)s”."),
        _("Rename one, so that the players can tell them apart by ear."),
    ),
    "crossroad_has_house_id": (
        _("The pack mixes up %(crossroad)s with a house."),
        _("Delete the crossroad, and add a new one."),
    ),
    "same_cell": (
        _("“%(spot)s” and “%(other)s” stand on the same square."),
        _("Move one of them to a free square."),
    ),
    "loose_path": (_("A path leads nowhere."), _("A path has to join two different places.")),
    "double_path": (_("Two paths join %(start)s and %(end)s."), _("One is enough.")),
    "second_bridge": (
        _("There is a second bridge, between %(start)s and %(end)s."),
        _("A town has one bridge at most."),
    ),
    "crossroad_paths": (
        ngettext_lazy(
            "There is %(count)d path at %(crossroad)s.",
            "There are %(count)d paths at %(crossroad)s.",
            "count",
        ),
        _("A crossroad joins exactly three."),
    ),
    "unreachable_house": (
        _("No pet can get to %(house)s."),
        _("No path leads there from the town hall."),
    ),
    "only_by_bridge": (
        _("The only way to %(house)s is over the bridge."),
        _("The bridge starts closed, so every house needs another way."),
    ),
}


def explain(town: Town, problem: Problem) -> Advice:
    values = dict(problem.message.values)
    for path in town.paths:
        if path.id == values.get("path"):
            values |= {"start": path.start, "end": path.end}
    roles = [r for r in ("house", "crossroad", "spot", "other", "start", "end") if r in values]
    names: dict[str, object] = dict(values)
    names |= {role: place_name(town, values[role]) for role in roles}
    if "crossroad" in values:
        names["crossroad"] = crossroad_name(town, str(values["crossroad"]))
    title, detail = WORDS[problem.message.code]
    picture = pictures.side_by_side(pictures.place_picture(town, values[role]) for role in roles)
    return Advice(title % names, detail % names, _mend(town, problem), picture)


def _mend(town: Town, problem: Problem) -> Mend | None:
    ids = {name: str(value) for name, value in problem.message.values.items()}
    match problem.message.code:
        case "too_few_houses":
            return Mend(gettext("Add houses"), "fill_town")
        case "no_hall":
            house = min(town.houses, key=lambda house: house.feature != "hall")
            label = gettext("Use “%(name)s”") % {"name": place_name(town, house.id)}
            return Mend(label, "set_hall", {"house": house.id})
        case "same_feature":
            feature = free_feature(town)
            label = gettext("Make one %(name)s") % {"name": stock_name(town, feature)}
            return Mend(label, "set_feature", {"house": ids["house"], "value": feature})
        case "house_without_name":
            feature = town.house[ids["house"]].feature
            label = gettext("Use “%(name)s”") % {"name": stock_name(town, feature)}
            return Mend(label, "set_feature", {"house": ids["house"], "value": feature})
        case "crossroad_has_house_id":
            return Mend(gettext("Delete the crossroad"), "delete_crossroad", ids)
        case "same_cell" if ids["spot"] in town.crossroad:
            # It can't simply be moved, as its three paths would cross others.
            fields = {"crossroad": ids["spot"]}
            return Mend(gettext("Delete the crossroad"), "delete_crossroad", fields)
        case "same_cell" if cell := ground.cell_near(town, list(town.house)):
            fields = {"place": ids["spot"], "x": str(cell.x), "y": str(cell.y)}
            return Mend(gettext("Move it to a free square"), "move_place", fields)
        case "loose_path" | "double_path":
            return Mend(gettext("Delete the path"), "delete_path", ids)
        case "second_bridge":
            return Mend(gettext("Make it a plain path"), "set_bridge", ids | {"bridge": ""})
        case "crossroad_paths":
            return _crossroad_mend(town, ids["crossroad"])
        case "unreachable_house" | "only_by_bridge":
            other = ground.way_in(town, ids["house"])
            label = _join_to(town, other) if other else gettext("Make it a plain path")
            return Mend(label, "reach_house", ids)
    return None


def _crossroad_mend(town: Town, crossroad: str) -> Mend:
    joined = ground.neighbours(town, crossroad)
    if len(joined) < 3 and (places := ground.places_to_join(survey(town), crossroad)):
        house = places[0]
        return Mend(_join_to(town, house), "add_path", {"start": crossroad, "end": house})
    return Mend(gettext("Delete the crossroad"), "delete_crossroad", {"crossroad": crossroad})


def _join_to(town: Town, house: str) -> str:
    return gettext("Join it to %(house)s") % {"house": place_name(town, house)}

"""Words for the problems of pins and toys."""

from django.utils.translation import gettext, ngettext_lazy
from django.utils.translation import gettext_lazy as _

from authoring.plugin import Advice, Mend
from authoring.town import pictures
from authoring.town.names import child_name, place_name, toy_name
from authoring.town.stock_names import stock_name
from games.packs import limits
from games.packs.problems import Problem
from games.town.content import Town

_OR_DEAL = _("Choose another, or leave it to be dealt.")

WORDS = {
    "lost_child": (_("A pin names a child who was deleted."), _OR_DEAL),
    "lost_house": (_("A pin names a house that was deleted."), _OR_DEAL),
    "host_holds": (_("%(child)s is the host, and the host holds nothing."), _OR_DEAL),
    "two_stars": (_("%(child)s has two stars, and a child can have only one."), _OR_DEAL),
    "idle_spell": (
        _("A star’s spell has nothing to open."),
        _("It is for a bridge or crossroads that this town doesn’t have."),
    ),
    "spell_is_off": (
        _("A star is pinned to a spell that the rules switch off."),
        _("Choose another spell, or switch this one on under Rules."),
    ),
    "host_has_home": (
        _("%(child)s is the host, but is pinned to a home."),
        _("The host always lives in the town hall."),
    ),
    "lives_in_hall": (
        _("%(child)s is pinned to live in the town hall."),
        _("Only the host lives there."),
    ),
    "same_home": (
        _("%(child)s and %(other)s are both pinned to live in %(house)s."),
        _("A house is home to one child."),
    ),
    "hall_has_no_door": (
        _("A hint of the story waits behind the door of the town hall."),
        _("That door is never opened. Choose another."),
    ),
    "same_door": (
        _("Two hints of the story wait behind the door of %(house)s."),
        _("A door gives one hint. Choose another for this one."),
    ),
    "host_in_forest": (
        _("%(child)s is the host, but is pinned to the forest."),
        _("The host never leaves the town hall."),
    ),
    "forest_full": (
        _("There is no room for %(child)s in the forest."),
        _("Two children at most can start there."),
    ),
    "no_forest": (
        _("%(child)s will start in town, and not in the forest."),
        ngettext_lazy(
            "The forest needs at least %(fewest)d child that hints tell apart, and as many houses.",
            "The forest needs at least %(fewest)d children that hints tell apart,"
            " and as many houses.",
            "fewest",
        ),
    ),
    "host_is_friend": (
        _("%(child)s’s best friend is %(friend)s, the host."),
        _("The host can’t call anyone out of the forest."),
    ),
    "friend_in_forest": (
        _("%(child)s’s best friend, %(friend)s, is in the forest too."),
        _("Only a friend in town can call a child out."),
    ),
    "no_toys": (
        _("The town has no toy."),
        _("The pets need one to ask “Are you our owner?”"),
    ),
    "toy_without_name": (
        _("The toy “%(toy)s” has no name."),
        _("Type one. The radio says it when the toy is given."),
    ),
    "too_many_toys": (
        ngettext_lazy(
            "A game in this town has only %(most)d toy.",
            "A game in this town has only %(most)d toys.",
            "most",
        ),
        _("You have pinned more, so some will be left out."),
    ),
    "too_many_pins": (
        ngettext_lazy(
            "Your pins need %(needed)d house.", "Your pins need %(needed)d houses.", "needed"
        ),
        _(
            "Every pinned child needs a home, and every hint of a story a door."
            " Add a house, or take out some pins."
        ),
    ),
}


def explain(town: Town, problem: Problem) -> Advice:
    values = problem.message.values
    roles = [role for role in ("child", "other", "friend") if role in values]
    names: dict[str, object] = dict(values)
    names |= {role: child_name(town, values[role]) for role in roles}
    shown = [pictures.face(town, values[role]) for role in roles]
    if "house" in values:
        names["house"] = place_name(town, values["house"])
        shown.append(pictures.place_picture(town, values["house"]))
    if toy := town.toy.get(str(values.get("toy", ""))):
        names["toy"] = toy_name(toy)
        shown.append(pictures.drawing(f"toys/{toy.picture}"))
    title, detail = WORDS[problem.message.code]
    return Advice(title % names, detail % names, _mend(town, problem), pictures.side_by_side(shown))


def _mend(town: Town, problem: Problem) -> Mend | None:
    ids = {name: str(value) for name, value in problem.message.values.items()}
    match problem.message.code:
        case "host_in_forest" | "forest_full" | "no_forest":
            fields = {"child": ids["child"], "in_forest": ""}
            return Mend(gettext("Take out this pin"), "set_forest", fields)
        case "no_toys":
            return Mend(gettext("Add a toy"), "add_toy")
        case "toy_without_name":
            picture = town.toy[ids["toy"]].picture
            label = gettext("Use “%(name)s”") % {"name": stock_name(town, picture)}
            return Mend(label, "set_toy_picture", ids | {"value": picture})
        case "too_many_toys":
            toy = [toy for toy in town.toys if toy.holder][-1]
            label = gettext("Leave %(toy)s to be dealt") % {"toy": toy_name(toy)}
            return Mend(label, "unpin", {"place": f"toys/{toy.id}/holder"})
        case "too_many_pins":
            has_room = len(town.houses) < limits.MAX_HOUSES
            return Mend(gettext("Add a house"), "add_house") if has_room else None
    return Mend(gettext("Take out this pin"), "unpin", {"place": problem.place})

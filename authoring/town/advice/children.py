"""Words for the problems of the cast."""

from django.utils.translation import gettext, ngettext_lazy
from django.utils.translation import gettext_lazy as _

from authoring.plugin import Advice, Mend
from authoring.town import pictures
from authoring.town.advice.twins import change_label
from authoring.town.dressing import rarest_value
from authoring.town.names import child_name, trait_name, value_name
from authoring.town.stock_names import free_child_name
from authoring.town.twins import NewValue
from games.packs.problems import Problem
from games.town.content import Town

WORDS = {
    "too_few_children": (
        ngettext_lazy(
            "A game needs at least %(fewest)d child.",
            "A game needs at least %(fewest)d children.",
            "fewest",
        ),
        _("Add some. You can change their names and looks afterwards."),
    ),
    "no_cast": (
        _("There is nobody in the cast yet."),
        _("Paste a list, or have numbers or faces made."),
    ),
    "too_few_cards": (
        ngettext_lazy(
            "A riddle needs at least %(fewest)d card.",
            "A riddle needs at least %(fewest)d cards.",
            "fewest",
        ),
        _("Add some. You can change their names and looks afterwards."),
    ),
    "child_without_name": (
        _("%(child)s has no name."),
        _("Type one. The radio calls every child by name."),
    ),
    "same_child_name": (
        _("Two children are called %(child)s."),
        _("Rename one, so that the players can tell them apart by ear."),
    ),
    "second_look": (
        _("The trait “%(trait)s” repeats another built-in trait."),
        _("A doll can show only one of the two. Delete this one."),
    ),
    "trait_without_name": (
        _("A trait has no name."),
        _("Type what it is, such as “likes apples”. Its hints use that name."),
    ),
    "choice_without_name": (
        _("A choice of “%(trait)s” has no name."),
        _("Type one, or choose a sticker for it."),
    ),
    "odd_value": (
        _("%(child)s has a value that “%(trait)s” doesn’t offer."),
        _("Choose it again."),
    ),
    "same_shirt": (
        _("%(child)s and %(other)s wear the same shirt."),
        _("Cards are known by their shirts, so games leave one of them out if they can."),
    ),
    "half_a_hat": (
        _("%(child)s wears a hat, but “%(trait)s” says none."),
        _("A hint would then deny the hat on the card."),
    ),
    "same_card": (
        _("The cards of %(child)s and %(other)s show the same."),
        _("The players couldn’t tell which one to turn over. Change one, or show their names."),
    ),
    "unseen_looks": (
        _("Some hints tell of dolls, and the cards show only words."),
        _("The players can’t see hair or hats on a word, so the game has to point at the cards."),
    ),
}


def explain(town: Town, problem: Problem) -> Advice:
    values = problem.message.values
    roles = [role for role in ("child", "other") if role in values]
    names: dict[str, object] = dict(values)
    names |= {role: child_name(town, values[role]) for role in roles}
    shown = [pictures.face(town, values[role]) for role in roles]
    if trait := town.trait.get(str(values.get("trait", ""))):
        names["trait"] = trait_name(trait)
        shown.append(pictures.trait_picture(trait))
    title, detail = WORDS[problem.message.code]
    return Advice(title % names, detail % names, _mend(town, problem), pictures.side_by_side(shown))


def _mend(town: Town, problem: Problem) -> Mend | None:
    ids = {name: str(value) for name, value in problem.message.values.items()}
    match problem.message.code:
        case "too_few_children" | "too_few_cards":
            return Mend(gettext("Add children"), "fill_cast")
        case "child_without_name":
            label = gettext("Use “%(name)s”") % {"name": free_child_name(town)}
            return Mend(label, "name_child", ids)
        case "second_look":
            return Mend(gettext("Delete the trait"), "delete_trait", ids)
        case "choice_without_name":
            return Mend(gettext("Delete the choice"), "delete_choice", ids)
        case "odd_value":
            return Mend(gettext("Clear it"), "set_value", ids | {"value": ""})
        case "same_shirt":
            return _shirt_mend(town, ids["child"])
        case "half_a_hat":
            trait = town.trait[ids["trait"]]
            value = rarest_value(town, trait, but="none")
            label = change_label(town, ids["child"], NewValue(trait, value, is_gift=False))
            return Mend(label, "set_value", ids | {"value": str(value)})
        case "same_card":
            return Mend(gettext("Show their names"), "set_cards", {"shows": "word"})
        case "unseen_looks":
            return Mend(gettext("Delete the dolls’ traits and hints"), "delete_looks")
    return None


def _shirt_mend(town: Town, child: str) -> Mend | None:
    if (shirt := town.trait_for("shirt")) is None:
        return None
    value = rarest_value(town, shirt, but=town.child[child].value_of(shirt))
    words = {"child": child_name(town, child), "shape": value_name(shirt, value)}
    fields = {"child": child, "trait": shirt.id, "value": str(value)}
    return Mend(gettext("Give %(child)s the %(shape)s shirt") % words, "set_value", fields)

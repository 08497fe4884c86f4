"""Words for children whom hints can't tell apart, and the smallest change that would."""

from django.utils.translation import gettext, ngettext_lazy
from django.utils.translation import gettext_lazy as _

from authoring.plugin import Advice, Mend
from authoring.town import default_hints, pictures
from authoring.town.names import child_name, hint_name, trait_name, value_name
from authoring.town.twins import NewValue, remedy
from games.packs import limits
from games.packs.problems import Problem
from games.town import cast
from games.town.content import Town

WORDS = {
    "no_hints": (
        _("There is no hint to give."),
        _("The players need hints to find the owner. Switch some on, or add your own."),
    ),
    "twins": (
        _("No hint tells %(twin)s from %(owner)s."),
        _("If %(owner)s is the owner, %(twin)s is never ruled out, so no game will hold both."),
    ),
    "more_twins": (
        ngettext_lazy(
            "%(count)d more pair of children can’t be told apart.",
            "%(count)d more pairs of children can’t be told apart.",
            "count",
        ),
        _("More hints, or another trait, would help."),
    ),
    "pinned_twins": (
        _("%(child)s and %(other)s are both pinned, but can’t be in one game."),
        _("They are too much alike. Tell them apart, or take out the pins of one."),
    ),
    "too_few_told_apart": (
        ngettext_lazy(
            "A game needs %(fewest)d child that hints can tell from the rest.",
            "A game needs %(fewest)d children that hints can tell apart.",
            "fewest",
        ),
        _("Give them different looks or traits, and switch on hints about those."),
    ),
}

_HAT = (_("Give one of them a hat?"), _("Give %(child)s a hat"))
#: For a trait's look, the question and its button. A trait with no look is a sticker.
_GIFTS = {
    "hat": _HAT,
    "hat_colour": _HAT,
    "glasses": (_("Give one of them glasses?"), _("Give %(child)s glasses")),
    None: (_("Give one of them a sticker?"), _("Give %(child)s a sticker")),
}


def explain(town: Town, problem: Problem) -> Advice:
    code, values = problem.message.code, problem.message.values
    roles = [role for role in ("child", "other", "twin", "owner") if role in values]
    names: dict[str, object] = dict(values)
    names |= {role: child_name(town, values[role]) for role in roles}
    title, detail = WORDS[code]
    if code == "twins" and not town.has_board:
        detail = _("%(twin)s would never be ruled out, so %(owner)s can’t be the answer beside it.")
    question, mend = _offer(town, code, [str(values[role]) for role in reversed(roles)])
    picture = pictures.side_by_side(pictures.face(town, values[role]) for role in roles)
    return Advice(title % names, f"{detail % names} {question}".strip(), mend, picture)


def twins_mend(town: Town, owner: str, twin: str) -> Mend | None:
    return _telling_apart(town, owner, twin)[1]


def change_label(town: Town, child: str, new: NewValue) -> str:
    return gettext("Change %(child)s’s %(trait)s to “%(value)s”") % {
        "child": child_name(town, child),
        "trait": trait_name(new.trait),
        "value": value_name(new.trait, new.value),
    }


def _offer(town: Town, code: str, pair: list[str]) -> tuple[str, Mend | None]:
    never = cast.never_ruled_out(town)
    if pair:
        owner, twin = pair if pair[1] in never[pair[0]] else pair[::-1]
        return _telling_apart(town, owner, twin)
    has_room = len(town.hints) < limits.MAX_HINTS
    if default_hints.can_bring_back(town) or (has_room and not town.traits):
        return "", Mend(gettext("Bring back the usual hints"), "restore_hints")
    owners = [owner for owner, twins in never.items() if twins]
    if code == "more_twins" or not owners:
        return "", None
    return _telling_apart(town, owners[0], never[owners[0]][0])


def _telling_apart(town: Town, owner: str, twin: str) -> tuple[str, Mend | None]:
    found, question = remedy(town, owner, twin), ""
    if found is None:
        return "", None
    if not isinstance(found, NewValue):
        is_there = found.id in town.hint
        words = gettext("Switch on “%(hint)s”") if is_there else gettext("Add “%(hint)s”")
        label = words % {"hint": hint_name(town, found).rstrip(".")}
    elif found.is_gift and found.trait.look in _GIFTS:
        asked, button = _GIFTS[found.trait.look]
        question, label = str(asked), button % {"child": child_name(town, twin)}
    else:
        question = gettext("Change how one of them looks?")
        label = change_label(town, twin, found)
    return question, Mend(label, "tell_apart", {"owner": owner, "twin": twin})

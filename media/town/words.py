"""Words for traits and their values, and the product's own wording of a hint."""

from collections.abc import Iterable

from django.utils import formats
from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.town.content import Hint, Test, Town, Trait, TraitValue
from games.town.hints import VALUES_NEEDED, is_complete
from games.town.looks import Look
from media.town.look_words import LOOK_WORDS

_Words = str | Promise

LOOK_NAMES: dict[Look, _Words] = {
    "shirt": gettext_lazy("shirt"),
    "hair_colour": gettext_lazy("hair colour"),
    "hair_style": gettext_lazy("hair style"),
    "hat": gettext_lazy("hat"),
    "glasses": gettext_lazy("glasses"),
}

_TRAIT_HINTS: dict[Test, _Words] = {
    "is": gettext_lazy("Your owner's %(trait)s is %(value)s."),
    "is_not": gettext_lazy("Your owner's %(trait)s is not %(value)s."),
    "one_of": gettext_lazy("Your owner's %(trait)s is %(value)s."),
    "less": gettext_lazy("Your owner's %(trait)s is less than %(value)s."),
    "more": gettext_lazy("Your owner's %(trait)s is more than %(value)s."),
    "between": gettext_lazy("Your owner's %(trait)s is from %(value)s to %(other)s."),
    "even": gettext_lazy("Your owner's %(trait)s is even."),
    "odd": gettext_lazy("Your owner's %(trait)s is odd."),
    "multiple_of": gettext_lazy("Your owner's %(trait)s is a multiple of %(value)s."),
    "ones_digit": gettext_lazy("The ones digit of your owner's %(trait)s is %(value)s."),
    "tens_digit": gettext_lazy("The tens digit of your owner's %(trait)s is %(value)s."),
    "digit_sum": gettext_lazy("The digits of your owner's %(trait)s add up to %(value)s."),
}


def trait_name(trait: Trait) -> str:
    return trait.name.strip() or (str(LOOK_NAMES[trait.look]) if trait.look else "")


def value_name(trait: Trait, value: TraitValue | None) -> str:
    if value is None or not trait.allows(value):
        return ""
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if trait.look:
        return str(LOOK_WORDS[value][0])
    if isinstance(value, str):
        return next(choice.name for choice in trait.choices if choice.id == value)
    return formats.number_format(int(value) if float(value).is_integer() else value)


def hint_text(town: Town, hint: Hint) -> str:
    """The editor's words, or else the product's. An unfinished hint may have none."""
    return hint.text.strip() or default_text(town, hint)


def default_text(town: Town, hint: Hint) -> str:
    if hint.trait is None or not is_complete(town, hint):
        return ""
    trait = town.trait[hint.trait]
    values = hint.values[: VALUES_NEEDED[hint.test]]
    if hint.test == "one_of":
        values = list(dict.fromkeys(hint.values))
    has = hint.test != "is_not"
    if trait.look and len(values) == 1:
        return str(LOOK_WORDS[values[0]][1 if has else 2])
    if trait.values == (False, True) and len(values) == 1:
        # "likes apples" and "a scarf" are both names that editors give, so no verb would fit all.
        if has == values[0]:
            return _("This fits your owner: %(trait)s.") % {"trait": trait_name(trait)}
        return _("This does not fit your owner: %(trait)s.") % {"trait": trait_name(trait)}

    names = [value_name(trait, value) for value in values]
    if hint.test == "between":
        names = [value_name(trait, value) for value in sorted(values, key=float)]
    return str(_TRAIT_HINTS[hint.test]) % {
        "trait": trait_name(trait),
        "value": names[0] if hint.test == "between" else _either(names),
        "other": names[-1] if names else "",
    }


def _either(names: list[str]) -> str:
    if len(names) < 2:
        return "".join(names)
    return _("%(others)s or %(last)s") % {"others": ", ".join(names[:-1]), "last": names[-1]}


def listed(names: Iterable[str]) -> str:
    """Such as "Bo, Esi and Juno"."""
    *others, last = list(names) or [""]
    if not others:
        return last
    return _("%(others)s and %(last)s") % {"others": ", ".join(others), "last": last}

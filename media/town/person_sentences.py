"""Says "is a girl", "is left-handed" and "is tall", whatever the table's spelling."""

from collections.abc import Sequence

from django.utils.translation import gettext, pgettext, pgettext_lazy

from games.town.content import Town, Trait, TraitValue, once_per_town
from media.town import grammar, kinds_of_people, signs

_WORDS = {
    "boy": pgettext_lazy("what somebody is", "a boy"),
    "girl": pgettext_lazy("what somebody is", "a girl"),
    "man": pgettext_lazy("what somebody is", "a man"),
    "woman": pgettext_lazy("what somebody is", "a woman"),
    "male": pgettext_lazy("what somebody is", "male"),
    "female": pgettext_lazy("what somebody is", "female"),
    "left": pgettext_lazy("what somebody is", "left-handed"),
    "right": pgettext_lazy("what somebody is", "right-handed"),
    "both": pgettext_lazy("what somebody is", "ambidextrous"),
    "tall": pgettext_lazy("what somebody is", "tall"),
    "short": pgettext_lazy("what somebody is", "short"),
    "middling": pgettext_lazy("what somebody is", "of medium height"),
}
_AS_A_CHILD = {"male": "boy", "female": "girl"}
_GROWN_UP = 18


def sentence(town: Town, trait: Trait, values: Sequence[TraitValue], has: bool) -> str:
    """It is "" for a trait of any other kind."""
    if trait.kind == "yes_no" and len(values) == 1:
        kinds, has = [kinds_of_people.kind_of_yes(trait)], has == values[0]
    elif kinds_of_people.is_about_the_person(trait):
        names = {choice.id: choice.name for choice in trait.choices}
        kinds = [kinds_of_people.kind_of_choice(trait, names.get(str(v), "")) for v in values]
    else:
        return ""
    if not (kinds and all(kinds)):
        return ""
    if trait.kind != "yes_no" and _are_children(town):
        kinds = [_AS_A_CHILD.get(kind, kind) for kind in kinds]
    *others, kind = (str(_WORDS[kind]) for kind in kinds)
    if others:
        kind = gettext("%(others)s or %(last)s") % {"others": ", ".join(others), "last": kind}
    if has:
        does = pgettext("what somebody is", "is %(kind)s")
    else:
        does = pgettext("what somebody is", "is not %(kind)s")
    return grammar.negated(gettext("Your owner %(does)s.") % {"does": does % {"kind": kind}})


@once_per_town
def _are_children(town: Town) -> bool:
    """Nobody with a beard, or of forty, is called a boy."""
    for trait in town.traits:
        sign, column = signs.sign_of(trait), town.columns[trait.id]
        is_facial = sign in ("signs/beard", "signs/moustache") and trait.kind == "yes_no"
        if (is_facial or trait.look in ("beard", "moustache")) and any(column):
            return False
        is_age = trait.is_number and sign == "signs/cake"
        if is_age and any(float(age or 0) >= _GROWN_UP for age in column):
            return False
    return True

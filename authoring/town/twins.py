"""Finds the smallest change that lets a true hint rule one child out when another is the owner."""

from dataclasses import dataclass

from authoring.plugin import new_id
from authoring.town.dressing import rarest_value
from games.packs import limits
from games.town.content import Hint, Test, Town, Trait, TraitValue, once_per_town
from games.town.hints import true_of


@dataclass(frozen=True)
class NewValue:
    """The twin gets this, because the two are alike in every trait."""

    trait: Trait
    value: TraitValue


def remedy(town: Town, owner: str, twin: str) -> Hint | NewValue | None:
    """A hint is one of the pack's to switch on, or else a new one."""
    for hint, fits in _resting_hints(town):
        if owner in fits and twin not in fits:
            return hint
    for trait in town.traits:
        if hint_or_none := _telling(trait, *(town.child[c].value_of(trait) for c in (owner, twin))):
            return hint_or_none if len(town.hints) < limits.MAX_HINTS else None
    for look in ("shirt", "hair_style", "hat", "hair_colour", "glasses"):
        if built_in := town.trait_for(look):
            value = rarest_value(town, built_in, but=town.child[twin].value_of(built_in))
            return NewValue(built_in, value)
    return None


def _telling(trait: Trait, owners: TraitValue | None, twins: TraitValue | None) -> Hint | None:
    test: Test
    if owners == twins:
        return None
    if twins is None or isinstance(twins, bool):
        test, value = "is", owners
    else:
        test, value = "is_not", twins
    return Hint(id=new_id(), trait=trait.id, test=test, values=[] if value is None else [value])


@once_per_town
def _resting_hints(town: Town) -> list[tuple[Hint, set[str]]]:
    return [(hint, set(true_of(town, hint))) for hint in town.hints if not hint.on]

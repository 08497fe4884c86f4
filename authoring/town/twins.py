"""Finds the smallest change that lets a true hint rule one child out when another is the owner."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext, override

from authoring.plugin import new_id
from authoring.town.dressing import HAIR, new_look
from games.packs import limits
from games.town.content import Child, Hint, Test, Town, Trait, TraitValue, once_per_town
from games.town.hints import true_of
from games.town.looks import FACIAL_HAIR, LOOKS, Look
from media import art
from media.languages import product_language

_STICKER_TRAIT = "sticker-"
_NOT_AGAIN = ("shirt", "hat", "hat_colour", "glasses", *FACIAL_HAIR)
_NO_HAIR = ("hairless", "bald")


@dataclass(frozen=True)
class NewValue:
    """The twin gets this, because the two are alike in every trait. The trait may be new."""

    trait: Trait
    value: TraitValue
    #: The twin has nothing of the kind so far.
    is_gift: bool


def remedy(town: Town, owner: str, twin: str) -> Hint | NewValue | None:
    """A hint is one of the pack's to switch on, or else a new one."""
    for hint, fits in _resting_hints(town):
        if owner in fits and twin not in fits:
            return hint
    if len(town.hints) >= limits.MAX_HINTS:
        return None
    for trait in town.traits:
        if new_hint := telling(town, trait, owner, twin):
            return new_hint
    child = town.child[twin]
    is_doll = town.cards == "doll" and not child.photo
    offers = _things_to_wear(town, child) if is_doll else _stickers(town, child)
    has_room = len(town.traits) < limits.MAX_TRAITS
    possible = (offer for offer in offers if has_room or offer.trait.id in town.trait)
    return next((offer for offer in possible if _makes_no_new_twin(town, child, offer)), None)


def telling(town: Town, trait: Trait, owner: str, twin: str) -> Hint | None:
    """A new hint about this trait that is true of the owner and not of the twin."""
    test: Test
    owners, twins = (town.child[child].value_of(trait) for child in (owner, twin))
    if owners == twins:
        return None
    if twins is None or isinstance(twins, bool):
        test, value = "is", owners
    else:
        test, value = "is_not", twins
    return Hint(id=new_id(), trait=trait.id, test=test, values=[] if value is None else [value])


def _things_to_wear(town: Town, child: Child) -> Iterator[NewValue]:
    """A hat before all, then whatever else the child lacks. Last, what it has is changed."""
    changes = []
    is_hat_a_colour = town.trait_for("hat_colour") and not town.trait_for("hat")
    first: tuple[Look, ...] = ("hat_colour" if is_hat_a_colour else "hat", "glasses")
    for look in (*first, *(look for look in LOOKS if look not in _NOT_AGAIN)):
        trait = town.trait_for(look)
        if look in HAIR and (trait is None or child.value_of(trait) in _NO_HAIR):
            continue
        trait = trait or new_look(town, look, town.trait)
        has = child.value_of(trait)
        values = [value for value in trait.values if value not in (has, *_NO_HAIR)]
        if look not in HAIR and has == trait.values[0]:
            yield from (NewValue(trait, value, is_gift=True) for value in values)
        else:
            changes += [NewValue(trait, value, is_gift=False) for value in values]
    yield from changes


def _stickers(town: Town, child: Child) -> Iterator[NewValue]:
    """For a card that shows no doll. Her own traits are facts, which no mend may change."""
    used = {trait.picture for trait in town.traits}
    used |= {choice.picture for trait in town.traits for choice in trait.choices}
    for picture in art.names("stickers"):
        trait_id = _STICKER_TRAIT + picture.partition("/")[2]
        trait = town.trait.get(trait_id)
        if trait is None and picture not in used:
            with override(product_language(town.language)):
                name = gettext("%(thing)s sticker") % {"thing": art.label(picture).lower()}
            trait = Trait(id=trait_id, name=name, picture=picture)
        if trait and child.value_of(trait) is False:
            yield NewValue(trait, value=True, is_gift=True)


def _makes_no_new_twin(town: Town, child: Child, offer: NewValue) -> bool:
    if offer.trait.id not in town.trait:
        return True
    rest = [trait for trait in town.traits if trait.id != offer.trait.id]
    return not any(
        value == offer.value and all(other.value_of(t) == child.value_of(t) for t in rest)
        for other, value in zip(town.children, town.columns[offer.trait.id], strict=True)
    )


@once_per_town
def _resting_hints(town: Town) -> list[tuple[Hint, set[str]]]:
    return [(hint, set(true_of(town, hint))) for hint in town.hints if not hint.on]

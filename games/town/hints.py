"""Whom a hint is true of, and whether the players can see that on the cards."""

from collections.abc import Iterable

from games.town.columns import as_bits, as_children, columns
from games.town.content import Hint, Test, Town, Trait, TraitValue, once_per_town

#: How many values each test needs. `one_of` takes that many or more.
VALUES_NEEDED: dict[Test, int] = {
    "is": 1, "is_not": 1, "one_of": 1,
    "less": 1, "more": 1, "between": 2, "even": 0, "odd": 0, "multiple_of": 1,
    "ones_digit": 1, "tens_digit": 1, "digit_sum": 1,
}  # fmt: skip


def tests_for(trait: Trait) -> tuple[Test, ...]:
    if trait.is_number:
        return tuple(VALUES_NEEDED)
    return ("is", "is_not") if len(trait.values) <= 2 else ("is", "is_not", "one_of")


def is_complete(town: Town, hint: Hint) -> bool:
    """Whether the editor has said whom the hint is about. If not, it is true of nobody."""
    if hint.trait is None:
        return any(child in town.child for child in hint.children)
    trait = town.trait.get(hint.trait)
    if trait is None or not (trait.is_number or hint.test in ("is", "is_not", "one_of")):
        return False
    values = tested_values(hint)
    if len(values) < VALUES_NEEDED[hint.test] or (hint.test == "multiple_of" and values == [0]):
        return False
    # Python holds 1 equal to True, and a pack doesn't.
    kinds = set(map(type, values))
    if trait.is_number:
        return kinds <= {int, float}
    return kinds <= {bool, str} and _offered(town)[trait.id].issuperset(values)


def fits(town: Town, hint: Hint) -> int:
    """The children whom this hint is true of, as bits."""
    if hint.trait is None:
        return as_bits(town, hint.children)
    if not is_complete(town, hint):
        return 0
    trait, values = town.trait[hint.trait], tested_values(hint)
    if trait.nothing:
        values = list(map(trait.counted_as, values))
    return columns(town)[hint.trait].passing(hint.test, values)


def true_of(town: Town, hint: Hint) -> list[str]:
    """The children whom this hint fits, in the cast's order."""
    return as_children(town, fits(town, hint))


def rules_out(town: Town, hint: Hint) -> list[str]:
    return as_children(town, ~fits(town, hint))


def unanswered(town: Town, hint: Hint) -> list[str]:
    """The new children of whom the editor has yet to say whether this riddle is true."""
    if hint.trait is not None or not hint.unasked:
        return []
    new = set(hint.unasked).difference(hint.children)
    return [child for child in town.child if child in new]


def shows_on_cards(town: Town, hint: Hint, children: Iterable[str]) -> bool:
    """Whether a look at these children's cards tells whom the hint is true of."""
    trait = town.trait.get(hint.trait or "")
    if trait is None:
        return False
    if town.cards == "word":
        return trait.id == town.card_trait
    is_under_photo = trait.look and any(town.child[child].photo for child in children)
    return trait.on_cards and not is_under_photo


def tested_values(hint: Hint) -> list[TraitValue]:
    return hint.values if hint.test == "one_of" else hint.values[: VALUES_NEEDED[hint.test]]


@once_per_town
def _offered(town: Town) -> dict[str, frozenset[TraitValue]]:
    return {trait.id: frozenset(trait.values) for trait in town.traits}

"""Whom a hint is true of, and the hints that every trait brings."""

from collections.abc import Iterator
from fractions import Fraction
from hashlib import blake2b
from itertools import pairwise

from games.packs import limits
from games.town.content import Child, Hint, Test, Town, Trait, TraitValue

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
    values = _values(hint)
    if hint.test == "multiple_of" and values == [0]:
        return False
    return len(values) >= VALUES_NEEDED[hint.test] and all(map(trait.allows, values))


def true_of(town: Town, hint: Hint) -> list[str]:
    """The children whom this hint fits, in the cast's order."""
    if not is_complete(town, hint):
        return []
    if hint.trait is None:
        ticked = set(hint.children)
        return [child.id for child in town.children if child.id in ticked]
    values = _values(hint)
    column = town.columns[hint.trait]
    passing = {value for value in set(column) if _passes(value, hint.test, values)}
    return [c.id for c, value in zip(town.children, column, strict=True) if value in passing]


def rules_out(town: Town, hint: Hint) -> list[str]:
    fits = set(true_of(town, hint))
    return [child.id for child in town.children if child.id not in fits]


def _values(hint: Hint) -> list[TraitValue]:
    return hint.values if hint.test == "one_of" else hint.values[: VALUES_NEEDED[hint.test]]


def _passes(value: TraitValue | None, test: Test, values: list[TraitValue]) -> bool:
    if test in ("is", "one_of"):
        return value in values
    if test == "is_not":
        return value not in values
    if value is None:
        return False
    return _number_passes(float(value), test, [float(each) for each in values])


def _number_passes(number: float, test: Test, values: list[float]) -> bool:
    match test:
        case "less":
            return number < values[0]
        case "more":
            return number > values[0]
        case "between":
            return min(values) <= number <= max(values)
        case "multiple_of":
            # As the decimals that were typed, of which 0.3 is a multiple of 0.1.
            return Fraction(str(number)) % Fraction(str(values[0])) == 0
    whole = abs(int(number))
    found, wanted = {
        "even": (whole % 2, [0.0]),
        "odd": (whole % 2, [1.0]),
        "ones_digit": (whole % 10, values),
        "tens_digit": (whole // 10 % 10, values),
        "digit_sum": (sum(map(int, str(whole))), values),
    }[test]
    return number.is_integer() and found in wanted


def missing_default_hints(town: Town, trait: Trait) -> list[Hint]:
    """The hints that the trait brings for this cast and that the pack doesn't have yet.

    With all of them switched on, any two children who differ in the trait can be told apart.
    """
    have = [(hint.test, _values(hint)) for hint in town.hints if hint.trait == trait.id]
    hints = [
        Hint(id=_hint_id(trait, test, values), trait=trait.id, test=test, values=values)
        for test, values in _default_tests(trait, town.children)
        if (test, values) not in have
    ]
    new = [hint for hint in hints if hint.id not in town.hint]
    return new[: limits.MAX_HINTS - len(town.hints)]


def _default_tests(trait: Trait, children: list[Child]) -> Iterator[tuple[Test, list[TraitValue]]]:
    held = {child.value_of(trait) for child in children}
    if trait.is_number:
        numbers = sorted(value for value in held if isinstance(value, int | float))
        if len(numbers) > 2 and all(float(number).is_integer() for number in numbers):
            yield from (("even", []), ("odd", []))
        for smaller, larger in pairwise(numbers):
            yield "less", [larger]
            yield "more", [smaller]
        # A child with no number passes none of those, so nothing would rule the others out.
        for number in numbers if None in held else ():
            yield "is", [number]
            yield "is_not", [number]
    elif trait.values == (False, True):
        yield "is", [True]
        yield "is", [False]
    else:
        for value in trait.values:
            if value in held:
                # "Your owner wears the heart" would name the owner, as no shirt repeats.
                if trait.look != "shirt":
                    yield "is", [value]
                yield "is_not", [value]


def _hint_id(trait: Trait, test: Test, values: list[TraitValue]) -> str:
    # A choice keeps its capitals, as "A" and "a" are two choices.
    words = (value if isinstance(value, str) else str(value).lower() for value in values)
    plain = "-".join([trait.id, test, *words])
    if len(plain) <= 64 and "." not in plain and "+" not in plain:
        return plain
    return blake2b(plain.encode(), digest_size=8).hexdigest()

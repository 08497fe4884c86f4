"""Keeps the hints that traits bring in step with the cast, and leaves the editor's own alone."""

from authoring.town.rewriting import Rewrite
from games.packs import limits
from games.town.content import Hint, Town, once_per_town
from games.town.hints import tested_values
from games.town.usual_hints import usual_hints


def follow_the_cast(edit: Rewrite) -> None:
    """Add the hints that this edit calls for, and drop untouched ones that it made pointless.

    A hint that was already called for, and is missing, was deleted on purpose: it stays away.
    """
    town = edit.now()
    were, are = usual_hints(edit.before), usual_hints(town)
    unwanted = were.keys() - are.keys() - {step.hint for step in town.story}
    pointless = {hint for hint in unwanted if town.hint.get(hint) == were[hint]}
    edit.remove("hints", lambda hint: hint["id"] in pointless)
    _add(edit, [hint for hint in _missing(town) if hint.id not in were])


def bring_back(edit: Rewrite) -> None:
    """Every default hint is there again, and switched on."""
    town = edit.now()
    for hint in edit.data["hints"]:
        hint["on"] = hint["on"] or hint["id"] in _switched_off(town)
    _add(edit, all_missing(town))


def can_bring_back(town: Town) -> bool:
    return bool(_switched_off(town) or all_missing(town))


@once_per_town
def all_missing(town: Town) -> list[Hint]:
    """As many of them as there is room for."""
    return _missing(town)[: limits.MAX_HINTS - len(town.hints)]


def _missing(town: Town) -> list[Hint]:
    absent = [hint for hint in usual_hints(town).values() if hint.id not in town.hint]
    have = set(map(_test_of, town.hints)) if absent else set()
    return [hint for hint in absent if _test_of(hint) not in have]


@once_per_town
def _switched_off(town: Town) -> set[str]:
    tests = set(map(_test_of, usual_hints(town).values()))
    return {hint.id for hint in town.hints if not hint.on and _test_of(hint) in tests}


def _test_of(hint: Hint) -> tuple[object, ...]:
    return (hint.trait, hint.test, *tested_values(hint))


def _add(edit: Rewrite, hints: list[Hint]) -> None:
    for hint in hints[: limits.MAX_HINTS - len(edit.data["hints"])]:
        edit.add("hints", hint)

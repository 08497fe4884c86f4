"""Keeps the hints that traits bring in step with the cast, and leaves the editor's own alone."""

from authoring.town.rewriting import Rewrite
from games.packs import limits
from games.town.content import Hint, Town, once_per_town
from games.town.hints import tested_values
from games.town.number_hints import USUAL_KINDS, Kind, kind_of, kinds_in_use, number_hints
from games.town.usual_hints import usual_hints


def follow_the_cast(edit: Rewrite) -> None:
    """Add the hints that this edit calls for, and drop untouched ones that it made pointless.

    A hint that was already called for, and is missing, was deleted on purpose: it stays away.
    """
    town = edit.now()
    ticked = kinds_in_use(edit.before)
    were, are = _called_for(edit.before, ticked), _called_for(town, ticked)
    unwanted = were.keys() - are.keys() - {step.hint for step in town.story}
    pointless = {hint for hint in unwanted if town.hint.get(hint) == were[hint]}
    edit.remove("hints", lambda hint: hint["id"] in pointless)
    unticked = {kind_of(edit.before, hint) for hint in edit.before.hints} - {None, *ticked}
    new = [hint for hint in _missing(town, are) if hint.id not in were]
    _add(edit, [_off(hint) if kind_of(town, hint) in unticked else hint for hint in new])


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
    return _missing(town, usual_hints(town))[: limits.MAX_HINTS - len(town.hints)]


def _called_for(town: Town, ticked: set[Kind]) -> dict[str, Hint]:
    """Number cards also bring the further kinds of hint that are ticked."""
    further = ticked.difference(USUAL_KINDS)
    made = number_hints(town) if further else {}
    more = {hint.id: hint for kind in made if kind in further for hint in made[kind]}
    return usual_hints(town) | more


def _off(hint: Hint) -> Hint:
    return hint.model_copy(update={"on": False})


def _missing(town: Town, wanted: dict[str, Hint]) -> list[Hint]:
    absent = [hint for hint in wanted.values() if hint.id not in town.hint]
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

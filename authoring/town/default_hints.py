"""Keeps the hints that traits bring in step with the cast, and leaves the editor's own alone."""

from collections.abc import Collection

from authoring.town.rewriting import Rewrite
from games.packs import limits
from games.town.content import Hint, Town, Trait, once_per_town
from games.town.hints import missing_default_hints


def follow_the_cast(edit: Rewrite, only: Collection[str] | None = None) -> None:
    """Add the hints that this edit calls for, and drop untouched ones that it made pointless.

    A hint that was already called for, and is missing, was deleted on purpose: it stays away.
    """
    town = edit.now()
    traits = [trait for trait in town.traits if only is None or trait.id in only]
    earlier = [edit.before.trait[trait.id] for trait in traits if trait.id in edit.before.trait]
    were, are = defaults(edit.before, earlier), defaults(town, traits)
    pinned = {step.hint for step in town.story}
    pointless = {
        hint_id
        for hint_id, hint in were.items()
        if hint_id not in are and hint_id not in pinned and town.hint.get(hint_id) == hint
    }
    edit.remove("hints", lambda hint: hint["id"] in pointless)
    missing = (hint for trait in traits for hint in missing_default_hints(town, trait))
    _add(edit, [hint for hint in missing if hint.id not in were])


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
    return [hint for trait in town.traits for hint in missing_default_hints(town, trait)]


@once_per_town
def _switched_off(town: Town) -> set[str]:
    tests = {(h.trait, h.test, *h.values) for h in defaults(town, town.traits).values()}
    return {h.id for h in town.hints if not h.on and (h.trait, h.test, *h.values) in tests}


def defaults(town: Town, traits: list[Trait]) -> dict[str, Hint]:
    cast = Town(traits=traits, children=town.children)
    return {hint.id: hint for trait in traits for hint in missing_default_hints(cast, trait)}


def _add(edit: Rewrite, hints: list[Hint]) -> None:
    for hint in hints[: limits.MAX_HINTS - len(edit.data["hints"])]:
        edit.add("hints", hint)

"""A town's cast by names instead of ids, as a person would write it down."""

from collections.abc import Sequence

from games.town.content import Child, Town, Trait, TraitValue


def cast_table(town: Town) -> dict[str, dict[str, TraitValue | None]]:
    traits = dict(zip(_distinct_names(town.traits), town.traits, strict=True))
    return {
        name: {trait_name: _value(child, trait) for trait_name, trait in traits.items()}
        for name, child in zip(_distinct_names(town.children), town.children, strict=True)
    }


def _value(child: Child, trait: Trait) -> TraitValue | None:
    value = child.value_of(trait)
    if trait.look or trait.kind != "choice":
        return value
    return next((choice.name or choice.id for choice in trait.choices if choice.id == value), None)


def _distinct_names(parts: Sequence[Child | Trait]) -> list[str]:
    """The second Ada is "Ada (2)", unless someone is really called that."""
    own = [part.name or part.id for part in parts]
    names: list[str] = []
    for wanted in own:
        name, number = wanted, 1
        while name in names or (number > 1 and name in own):
            number += 1
            name = f"{wanted} ({number})"
        names.append(name)
    return names

"""A town's cast by names instead of ids, as a person would write it down."""

from collections.abc import Sequence

from authoring.town.tables.values import value_for_yes
from games.town.content import Child, Town, Trait, TraitValue
from media.town.look_words import value_word


def cast_table(town: Town) -> dict[str, dict[str, TraitValue | None]]:
    traits = dict(zip(_distinct_names(town.traits), town.traits, strict=True))
    return {
        name: {
            trait_name: written_value(town, child, trait) for trait_name, trait in traits.items()
        }
        for name, child in zip(_distinct_names(town.children), town.children, strict=True)
    }


def written_value(town: Town, child: Child, trait: Trait) -> TraitValue | None:
    """For a doll's trait that came from a table, in that table's words."""
    value = child.value_of(trait)
    if not isinstance(value, str):
        return value
    look = trait.look if trait.kind == "yes_no" else None
    if look and set(town.columns[trait.id]) <= {"none", value_for_yes(look)}:
        return value != "none"
    own = next((choice.name for choice in trait.choices if choice.id == value), "")
    return own or (value_word(trait.look, value) if trait.look else value)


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

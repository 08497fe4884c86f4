"""What the studio calls the parts of a town, also those that have no name yet."""

from collections.abc import Iterable, Sequence

from django.utils.text import Truncator
from django.utils.translation import gettext, ngettext

from games.town.content import Hint, Town, Toy, Trait, TraitValue
from media.art import label
from media.town import words

_MOST_LISTED = 12


def child_name(town: Town, child_id: object) -> str:
    if not (child := town.child.get(str(child_id))):
        return gettext("a deleted child")
    return child.name.strip() or gettext("Child %(number)d") % _number(town.child, child.id)


def children_names(town: Town, children: Sequence[str]) -> str:
    """Such as "Bo, Esi and Juno". A long list ends with a count."""
    names = [child_name(town, child) for child in children[:_MOST_LISTED]]
    if more := len(children) - len(names):
        names.append(ngettext("%(count)d more", "%(count)d more", more) % {"count": more})
    return words.listed(names)


def place_name(town: Town, place_id: object) -> str:
    """A house or a crossroad."""
    if house := town.house.get(str(place_id)):
        if house.photo or house.outline:
            return house.name.strip() or gettext("House %(number)d") % _number(town.house, house.id)
        return house.name.strip() or label(f"houses/{house.feature}")
    if place_id in town.crossroad:
        return crossroad_name(town, str(place_id))
    return gettext("nowhere")


def crossroad_name(town: Town, crossroad_id: str) -> str:
    return gettext("crossroad %(number)d") % _number(town.crossroad, crossroad_id)


def toy_name(toy: Toy) -> str:
    return toy.name.strip() or label(f"toys/{toy.picture}")


def trait_name(trait: Trait) -> str:
    return words.trait_name(trait) or gettext("new trait")


def value_name(trait: Trait, value: TraitValue | None) -> str:
    if value is None or not trait.allows(value):
        return gettext("not set")
    name = words.value_name(trait, value).strip()
    return name or gettext("choice %(number)d") % _number(trait.values, value)


def hint_name(town: Town, hint: Hint, letters: int = 60) -> str:
    blank = gettext("New riddle") if hint.trait is None else gettext("Unfinished hint")
    return Truncator(words.hint_text(town, hint) or blank).chars(letters)


def question_name(town: Town, question_id: str, letters: int = 60) -> str:
    blank = gettext("Question %(number)d") % _number(town.question, question_id)
    return Truncator(town.question[question_id].text.strip() or blank).chars(letters)


def _number(among: Iterable[object], one: object) -> dict[str, int]:
    return {"number": list(among).index(one) + 1}

"""Words a hint with no grammar, for a language that the product doesn't speak: "yeux : bleus".

The names are the editor's. "Yes", "no" and "or" come from Django's own catalogues.
"""

from django.utils import translation

from games.packs import limits
from games.town.content import Hint, Town, Trait, TraitValue
from games.town.hints import is_complete, tested_values, true_of
from games.town.script import hints_language
from media.town import words

_MOST_LISTED = 5


def short_wording(town: Town, hint: Hint) -> str:
    """It is "" for a hint that has no such wording."""
    if hint.trait is None or not is_complete(town, hint):
        return ""
    language = hints_language(town)
    trait, (yes, no, either) = town.trait[hint.trait], _small_words(language)
    values, is_denied = tested_values(hint), hint.test == "is_not"
    space = "\N{NO-BREAK SPACE}" if language.partition("-")[0] == "fr" else ""
    is_nothing = all(value in trait.nothing or value == "none" for value in values)
    if trait.is_number and hint.test not in ("is", "is_not", "one_of"):
        said = _numbers(town, hint, trait, either)
    elif len(values) == 1 and isinstance(values[0], bool):
        said = yes if values[0] != is_denied else no
    elif is_nothing:
        said = yes if is_denied else no
    else:
        said = either.join(_word(trait, value) for value in values)
        said += f"{space}? {no.capitalize()}" if is_denied else ""
    text = f"{words.trait_label(trait)}{space}: {said}"
    return text if said and len(text) <= limits.MAX_LINE else ""


def _small_words(language: str) -> tuple[str, str, str]:
    """Signs, in a language that Django doesn't know either."""
    if not translation.check_for_language(language.partition("-")[0]):
        return "✓", "✗", " / "
    look_up = translation.gettext  # These are not for the product's catalogue.
    with translation.override(language):
        either = look_up("or")
        yes, no = look_up("Yes").lower(), look_up("No").lower()
    return yes, no, " / " if either == "or" else f" {either} "


def _word(trait: Trait, value: TraitValue) -> str:
    """A trait of the dolls keeps the words of the table that it came from."""
    own = next((choice.name for choice in trait.choices if choice.id == value), "")
    return (own.strip() if trait.look else "") or words.value_name(trait, value)


def _numbers(town: Town, hint: Hint, trait: Trait, either: str) -> str:
    """Those of the cast that fit, as voices differ on signs such as "<"."""
    held = {town.child[child].value_of(trait) for child in true_of(town, hint)}
    numbers = sorted(float(value) for value in held if value is not None)
    names = [words.value_name(trait, number) for number in numbers]
    if len(names) > _MOST_LISTED:
        if hint.test in ("less", "more", "between") or (
            hint.test == "tens_digit" and numbers[-1] - numbers[0] < 10
        ):
            return f"{names[0]} – {names[-1]}"
        if hint.test in ("even", "odd", "multiple_of", "ones_digit"):
            first, step = {"even": (2.0, 2.0), "odd": (1.0, 2.0)}.get(hint.test) or (
                float(hint.values[0]),
                10 if hint.test == "ones_digit" else float(hint.values[0]),
            )
            row = (words.value_name(trait, round(first + step * n, 9)) for n in range(_MOST_LISTED))
            return f"{', '.join(row)} …"
    return either.join(filter(None, (", ".join(names[:-1]), "".join(names[-1:]))))

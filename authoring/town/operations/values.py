"""Reads the value of a trait from a form."""

from django.utils.translation import gettext

from authoring.plugin import CannotEdit
from authoring.town.rewriting import not_a_choice
from games.town.content import Trait, TraitValue

_LARGEST = 10**9


def read_value(trait: Trait, text: str) -> TraitValue | None:
    if not text.strip():
        return None
    if trait.is_number:
        return read_number(text)
    for value in trait.values:
        if str(value) == text:
            return value
    raise not_a_choice()


def read_number(text: str) -> int | float:
    try:
        number = float(text)
    except ValueError:
        raise CannotEdit(gettext("That is not a number. Try one such as 7.")) from None
    if not abs(number) <= _LARGEST:
        words = gettext("A number must lie between -%(limit)d and %(limit)d.")
        raise CannotEdit(words % {"limit": _LARGEST})
    return int(number) if number.is_integer() else number

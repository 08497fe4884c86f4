"""Fits the name that an editor gave a trait into a sentence, by the grammar of each language.

Where a name can't be read with confidence there is no answer, and a sentence that suits any name
is used.
"""

import re
from collections.abc import Callable

from django.utils.translation import get_language

from media.town.grammar import english, german

_PREDICATES: dict[str, Callable[[str], tuple[str, str] | None]] = {
    "en": english.predicates,
    "de": german.predicates,
}


def tidy(name: str) -> str:
    """A column's heading as it is spoken: `has_a_dog?` is "has a dog"."""
    name = re.sub(r"\(?\b(y(es)?/no?|j(a)?/n(ein)?)\b\)?", "", name, flags=re.IGNORECASE)
    return " ".join(name.replace("_", " ").split()).rstrip("?:. ") or name


def predicates(name: str) -> tuple[str, str] | None:
    """What follows "Your owner" for a yes and for a no: "has a dog", "has no dog"."""
    read = _PREDICATES.get(_language())
    return read(tidy(name)) if read and tidy(name).strip() else None


def in_sentence(name: str) -> str:
    return english.lowered(tidy(name)) if _language() == "en" else tidy(name)


def as_value(name: str) -> str:
    """After "is": "a dog" for "Dog"."""
    return english.as_value(name.strip()) if _language() == "en" else name.strip()


def is_plural(name: str) -> bool:
    """Only where the language's sentences differ by it."""
    return _language() == "en" and english.is_plural(in_sentence(name))


def means_none(value: str) -> bool:
    return value.strip().casefold() in english.NONE | german.NONE


def _language() -> str:
    return (get_language() or "").partition("-")[0]

"""Fits the name that an editor gave a trait into a sentence, by the grammar of each language.

Where a name can't be read with confidence there is no answer, and a sentence that suits any name
is used.
"""

import re
from collections.abc import Callable

from django.utils.translation import get_language

from games.town.nothing import means_nothing
from media.town.grammar import english, german

_PREDICATES: dict[str, Callable[[str], tuple[str, str] | None]] = {
    "en": english.predicates,
    "de": german.predicates,
}


def tidy(name: str) -> str:
    """A column's heading as it is spoken: `has_a_dog?` is "has a dog"."""
    name = re.sub(r"\(?\b(y(es)?/no?|j(a)?/n(ein)?)\b\)?", "", name, flags=re.IGNORECASE)
    if name.isalpha():  # "BigNose"
        name = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z]{2})", " ", name)
    return " ".join(name.replace("_", " ").split()).rstrip("?:. ") or name


def predicates(name: str) -> tuple[str, str] | None:
    """What follows "Your owner" for a yes and for a no: "has a dog", "has no dog"."""
    read = _PREDICATES.get(_language())
    return read(tidy(name)) if read and tidy(name).strip() else None


def in_sentence(name: str) -> str:
    words = tidy(name)
    return english.lowered(words) if _language() == "en" else words[:1].upper() + words[1:]


def with_article(name: str) -> str:
    """To begin a sentence, where the language needs a gender and it is known. Else ""."""
    return german.with_article(tidy(name)) if _language() == "de" else ""


def as_heading(name: str, value: str) -> str:
    """A name for `predicates` that says that the trait has this value, if that reads better."""
    heading = german.as_heading(tidy(name), value.strip()) if _language() == "de" else ""
    return heading if heading and predicates(heading) else ""


def needs_a_list(name: str, values: list[str]) -> bool:
    """Whether "is" can't join them: "ohne oder rot" follows only a colon."""
    return _language() == "de" and any(
        means_nothing(value)
        or german.as_heading(tidy(name), value)
        or german.lacks_an_article(tidy(name), value)
        for value in values
    )


def as_value(name: str) -> str:
    """After "is": "a dog" for "Dog"."""
    fit = {"en": english.as_value, "de": german.as_value}.get(_language(), str)
    return fit(name.strip())


def as_question(sentence: str) -> str:
    """One of the product's own hints, turned round. It is "" where that can't be done."""
    turn = {"en": english.as_question, "de": german.as_question}.get(_language())
    return turn(sentence) if turn else ""


def negated(sentence: str) -> str:
    """Where "not a" is one word."""
    return german.negated(sentence) if _language() == "de" else sentence


def is_plural(name: str) -> bool:
    read = {"en": english.is_plural, "de": german.is_plural}.get(_language())
    return bool(read and read(in_sentence(name)))


def _language() -> str:
    return (get_language() or "").partition("-")[0]

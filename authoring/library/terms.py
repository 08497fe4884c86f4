"""What a pack is found by. A term is a kind and a text."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import TypeAlias

from django.conf import settings
from django.utils.translation import override
from pydantic import BaseModel

from authoring.library.names import SUBJECTS, languages_of, subjects_of
from authoring.library.words import findable_in
from games.packs.licences import allows_remix
from games.packs.parts import Pack

#: Raise it when packs get other terms than before. Each site then indexes anew at its start.
SCHEME = 2

Key: TypeAlias = tuple[str, str]

LISTED: Key = ("shelf", "listed")
WAITING: Key = ("shelf", "waiting")

_MOST_NAMES = 600


def terms_of(content: Pack) -> set[Key]:
    names = islice(filter(None, _names_in(content)), _MOST_NAMES)
    subjects = map(_in_every_language, subjects_of(content))
    text = " ".join([content.title, content.description, content.author, *subjects, *names])
    youngest, oldest = sorted((content.age_from, content.age_to))
    return {
        LISTED,
        ("game", content.game),
        *(("age", str(age)) for age in range(youngest, oldest + 1)),
        *(("language", language) for language in languages_of(content)),
        *(("subject", subject) for subject in subjects_of(content)),
        *([("may", "remix")] if allows_remix(content.licence) else []),
        *(("title", word) for word in findable_in(content.title)),
        *(("word", word) for word in findable_in(text)),
    }


@cache
def _in_every_language(subject: str) -> str:
    names = []
    for language, _name in settings.LANGUAGES:
        with override(language):
            names.append(str(SUBJECTS[subject]))
    return " ".join(names)


def _names_in(record: BaseModel) -> Iterator[str]:
    """Of figures, children, houses and whatever else a game lists. Outer parts come first."""
    lists = [getattr(record, field) for field in type(record).model_fields]
    parts = [p for each in lists if isinstance(each, list) for p in each if hasattr(p, "name")]
    yield from (part.name for part in parts)
    for part in parts:
        yield from _names_in(part)

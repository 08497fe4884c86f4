"""The trait that a column becomes, with drawings for the words that the product has one for."""

from collections.abc import Collection, Mapping
from functools import cache

from django.conf import settings
from django.utils.translation import override

from authoring.plugin import new_id
from authoring.town.tables.columns import Column
from authoring.town.tables.spelling import folded, plain, plain_heading
from games.packs import limits
from games.town.content import Choice, Town, Trait
from games.town.looks import LOOKS
from media import art


def trait_for(town: Town, column: Column, old: Trait | None, others: Collection[str]) -> Trait:
    """An `old` trait of the same kind lives on, with its pictures and hints.

    `others` are the children who stay, though the table lacks them.
    """
    look = next((look for look in LOOKS if look == column.role), None)
    kind = "number" if column.role == "name_number" else column.role
    if look:
        kind = "yes_no" if column.values.is_yes_no else "choice"
    if old is None or old.look != look or (not look and old.kind != kind):
        picture = _drawing_in(column.label) if kind == "yes_no" and not look else ""
        is_free = look and look not in town.trait
        old = Trait(id=str(look) if is_free else new_id(), look=look, picture=picture)
    choices = []
    if look:
        # One new coat in navy must not make navy of all the blue ones.
        shades = {column.values.by_row[row] for row in column.values.shades}
        shared = shades & {town.child[child].value_of(old) for child in others}
        words = column.values.words
        choices = [Choice(id=str(v), name=word) for v, word in words.items() if v not in shared]
    elif kind == "choice":
        choices = _choices(column, old)
    name = column.label
    return Trait.model_validate(old.model_dump() | {"name": name, "kind": kind, "choices": choices})


def _choices(column: Column, old: Trait) -> list[Choice]:
    words = [str(word) for word in dict.fromkeys(column.values.by_row.values()) if word]
    choices = list(old.choices)
    for word in words:
        free = [c for c in choices if c.name == word] or [
            c for c in choices if folded(c.name) == folded(word) and c.name not in words
        ]
        if free:
            choices[choices.index(free[0])] = free[0].model_copy(update={"name": word})
        else:
            choices.append(Choice(id=new_id(), name=word, picture=_drawings().get(plain(word), "")))
    if len(choices) > limits.MAX_TRAIT_VALUES:
        return [choice for choice in choices if choice.name in words]
    return choices


def _drawing_in(label: str) -> str:
    """An apple for "likes apples"."""
    words = plain_heading(label)
    endings = (words, words.partition(" ")[2], words.rpartition(" ")[2])
    return next(filter(None, map(_drawings().get, endings)), "")


@cache
def _drawings() -> Mapping[str, str]:
    found: dict[str, str] = {}
    for language, _ in settings.LANGUAGES:
        with override(language):
            for name in (
                name for sheet in ("toys", "pets", "stickers") for name in art.names(sheet)
            ):
                word = plain(art.label(name))
                found = {word: name, f"{word}s": name} | found
    return found

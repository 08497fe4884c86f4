"""Finds the characters that no font can print, and says where they are."""

import unicodedata
from collections.abc import Callable, Iterator
from typing import Any, TypedDict

from django.utils.text import Truncator
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.packs.parts import Pack
from media.kits import fonts

_PLACES = {
    "title": _("Title"),
    "author": _("Author"),
    "credits": _("Credits"),
    "figures": _("Figures"),
    "children": _("Children"),
    "traits": _("Traits"),
    "houses": _("Houses"),
    "toys": _("Toys"),
    "hints": _("Hints"),
    "questions": _("Questions"),
    "riddle": _("Face sheet"),
}
_NEVER_PRINTED = {"description", "recordings"}
_MOST_SHOWN = 12


class Unprintable(TypedDict):
    #: The pack's field, such as "figures".
    place: str
    text: str
    characters: str


def printable(data: Any, content: Pack) -> tuple[Any, list[Unprintable]]:
    """The JSON as it can be set, and the pack's texts that have lost something by that."""
    data = _changed(data, lambda text: unicodedata.normalize("NFC", text))
    lacking = fonts.lacking(filter(_is_drawn, set("".join(_texts(data)))))
    if not lacking:
        return data, []
    # A lost letter leaves a box, so that no child learns a misspelt word. An emoji just goes.
    gone = {ord(each): "□" if each.isalnum() else None for each in lacking}
    return _changed(data, lambda text: text.translate(gone)), list(_places(content, lacking))


def in_words(found: Unprintable) -> str:
    shown = " ".join(map(_shown, found["characters"][:_MOST_SHOWN]))
    return gettext("%(place)s: “%(text)s” has %(characters)s") % {
        "place": _PLACES.get(found["place"], found["place"]),
        "text": Truncator(found["text"]).chars(80),
        "characters": shown + " …" * (len(found["characters"]) > _MOST_SHOWN),
    }


def _shown(character: str) -> str:
    is_plain = unicodedata.category(character)[0] in "LNPS"
    return character if is_plain else f"U+{ord(character):04X}"


def _places(content: Pack, lacking: set[str]) -> Iterator[Unprintable]:
    for place, value in content.model_dump(mode="json", exclude=_NEVER_PRINTED).items():
        for text in dict.fromkeys(unicodedata.normalize("NFC", each) for each in _texts(value)):
            if characters := "".join(each for each in dict.fromkeys(text) if each in lacking):
                yield {"place": place, "text": text, "characters": characters}


def _is_drawn(character: str) -> bool:
    """Spaces, joiners, marks of direction and choosers of a variant need no glyph."""
    is_a_chooser = "VARIATION SELECTOR" in unicodedata.name(character, "")
    return not (character.isspace() or unicodedata.category(character) == "Cf" or is_a_chooser)


def _texts(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for member in data.values() if isinstance(data, dict) else data:
            yield from _texts(member)


def _changed(data: Any, change: Callable[[str], str]) -> Any:
    if isinstance(data, str):
        return change(data)
    if isinstance(data, dict):
        return {key: _changed(member, change) for key, member in data.items()}
    return [_changed(member, change) for member in data] if isinstance(data, list) else data

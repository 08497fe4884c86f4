"""Reads the value of a trait from a menu, or from what was typed in a cell."""

from django.utils.formats import sanitize_separators
from django.utils.text import Truncator
from django.utils.translation import gettext

from authoring.plugin import CannotEdit, new_id
from authoring.town.rewriting import Rewrite, not_a_choice
from games.packs import limits
from games.packs.changes import Document
from games.town.content import Choice, Trait, TraitValue
from media import art
from media.town.words import trait_name, value_name

_LARGEST = 10**9
_YES = {"x", "✓", "1", "true", "yes", "y", "ja", "oui", "sí", "si", "wahr", "vrai"}
_NO = {"-", "0", "false", "no", "n", "nein", "non", "falsch", "faux"}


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


def read_typed(edit: Rewrite, trait: Trait, text: str) -> TraitValue | None:
    """A word that one of her own traits doesn't offer yet becomes a new choice."""
    if not (text := read_name(text)):
        return None
    if trait.is_number:
        return read_number(sanitize_separators(text))
    word = text.casefold()
    if trait.kind == "choice" and not trait.look:
        return _choice_called(edit.part("traits", trait.id), text)
    for value in trait.values:
        if word in (value_name(trait, value).casefold(), str(value).casefold()):
            return value
    if trait.values == (False, True) and word in _YES | _NO:
        return word in _YES
    raise CannotEdit(
        gettext("“%(trait)s” can’t be “%(text)s”. Choose one of these: %(values)s.")
        % {
            "trait": trait_name(trait),
            "text": Truncator(text).chars(30),
            "values": ", ".join(value_name(trait, value) for value in trait.values),
        }
    )


def read_name(text: str) -> str:
    name = " ".join(text.replace("\0", "").split())
    if len(name) > limits.MAX_NAME:
        raise CannotEdit(
            gettext("A cell holds up to %(limit)d letters.") % {"limit": limits.MAX_NAME}
        )
    return name


def new_choice(trait: Document, name: str = "") -> str:
    if len(trait["choices"]) >= limits.MAX_TRAIT_VALUES:
        words = gettext("A trait holds up to %(limit)d choices. Delete one to make room.")
        raise CannotEdit(words % {"limit": limits.MAX_TRAIT_VALUES})
    # A child who can't read needs a picture, so a word that has a sticker gets it.
    stickers = (s for s in art.names("stickers") if art.label(s).casefold() == name.casefold())
    choice = Choice(id=new_id(), name=name, picture=next(stickers, ""))
    trait["choices"].append(choice.model_dump(mode="json"))
    return choice.id


def _choice_called(trait: Document, name: str) -> str:
    """Capitals count only where two choices differ in nothing else."""
    like = [c for c in trait["choices"] if c["name"].strip().casefold() == name.casefold()]
    if like:
        return str(min(like, key=lambda choice: choice["name"].strip() != name)["id"])
    return new_choice(trait, name)

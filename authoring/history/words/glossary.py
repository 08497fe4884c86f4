"""The shapes in which words are given for a pack's fields. Every field needs one of them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

from django.utils.translation import gettext

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

#: (the content, a record in it) -> words.
Teller: TypeAlias = Callable[[Any, Any], object]


@dataclass(frozen=True)
class Value:
    """A field that changes as a whole. Changes with the same label share a line."""

    #: Or, from the old value and the new, the label that fits.
    label: "StrOrPromise | Callable[[Any, Any], str]"
    #: Its value, for "old → new". A dict of values by name is compared name by name.
    say: Teller | None = None
    #: What its part is called on this line, if not as usual.
    name: Teller | None = None


@dataclass(frozen=True)
class Parts:
    """A list whose members come, go, move and change."""

    #: What they are called together.
    plural: "StrOrPromise"
    name: Teller
    fields: "Fields"


@dataclass(frozen=True)
class Within:
    """A record of further fields."""

    fields: "Fields"


#: None is for a field that can't differ between versions.
Fields: TypeAlias = Mapping[str, Value | Parts | Within | None]


@dataclass(frozen=True)
class Topic:
    title: "StrOrPromise"
    fields: Fields


def as_it_is(field: str) -> Teller:
    def say(content: Any, record: Any) -> str:
        value = getattr(record, field)
        if isinstance(value, bool):
            return gettext("on") if value else gettext("off")
        return "" if value is None else str(value)

    return say


def nameless(content: Any, record: Any) -> str:
    """For a line whose old and new value say which part it is about."""
    return ""


def quoted(text: str) -> str:
    return gettext("“%(text)s”") % {"text": text.strip()} if text.strip() else ""

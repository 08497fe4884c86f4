"""An edit of a draft is a list of changes, applied whole. Each has an inverse, for undo.

A place is a path with ids for the members of lists: `houses/boot/name`. A field that is absent
and one that is None are the same thing here.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field, TypeAdapter

from games.messages import Refused

Document: TypeAlias = dict[str, Any]


@dataclass(frozen=True)
class Put:
    """A field gets a new value."""

    place: str
    old: Any
    new: Any
    kind: Literal["put"] = "put"


@dataclass(frozen=True)
class Insert:
    """A part joins a list. Its place ends with its id."""

    place: str
    part: Document
    index: int
    kind: Literal["insert"] = "insert"


@dataclass(frozen=True)
class Delete:
    place: str
    part: Document
    index: int
    kind: Literal["delete"] = "delete"


@dataclass(frozen=True)
class Reorder:
    """A part goes from one index of its list to another."""

    place: str
    old: int
    new: int
    kind: Literal["move"] = "move"


Change: TypeAlias = Put | Insert | Delete | Reorder

#: Reads and writes the JSON of an edit.
EDIT = TypeAdapter(list[Annotated[Change, Field(discriminator="kind")]])


def identical(one: object, other: object) -> bool:
    """Implies `same`, and is many times quicker on the bulk of a draft, which no edit touches."""
    return one == other and repr(one) == repr(other)


def same(one: object, other: object) -> bool:
    """Equality of JSON values. Python holds True equal to 1, and a pack doesn't."""
    if identical(one, other):
        return True
    if isinstance(one, dict) and isinstance(other, dict):
        return all(same(one.get(key), other.get(key)) for key in one.keys() | other.keys())
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(same, one, other))
    return one == other and isinstance(one, bool) == isinstance(other, bool)


def read(document: Document, place: str) -> Any:
    """The value at a place. Refuses with `gone` if a part on the way there doesn't exist."""
    value: Any = document
    for step in place.split("/"):
        value = (
            value[_key(value, step, place)] if isinstance(value, list) else _get(value, step, place)
        )
    return value


def index_of(document: Document, place: str) -> int:
    """Where a part stands in its list."""
    list_place, _, part_id = place.rpartition("/")
    return _key(read(document, list_place), part_id, place)


def apply(document: Document, changes: Iterable[Change]) -> Document:
    """The document after all the changes. The one given is left as it was.

    Refuses with `clash` where the old value is not what the change expects.
    """
    for change in changes:
        document = _changed(document, change.place.split("/"), change)
    return document


def inverse(changes: Sequence[Change]) -> list[Change]:
    return [_inverse(change) for change in reversed(changes)]


def _inverse(change: Change) -> Change:
    match change:
        case Put(place, old, new):
            return Put(place, new, old)
        case Insert(place, part, index):
            return Delete(place, part, index)
        case Delete(place, part, index):
            return Insert(place, part, index)
        case Reorder(place, old, new):
            return Reorder(place, new, old)


def _get(record: object, name: str, place: str) -> Any:
    if not isinstance(record, dict):
        raise Refused("gone", place=place)
    return record.get(name)


def _key(parts: object, part_id: str, place: str) -> int:
    for index, part in enumerate(parts if isinstance(parts, list) else []):
        if isinstance(part, dict) and part.get("id") == part_id:
            return index
    raise Refused("gone", place=place)


def _changed(value: Any, steps: list[str], change: Change) -> Any:
    """Copies only what lies on the way to the place: outlines make a draft large."""
    step, *deeper = steps
    if not isinstance(value, list):
        old = _get(value, step, change.place)
        new = _changed(old, deeper, change) if deeper else _replacement(old, change)
        return (
            {**value, step: new} if new is not None else {k: value[k] for k in value if k != step}
        )
    parts = list(value)
    if isinstance(change, Insert) and not deeper:
        parts.insert(change.index, change.part)
        return parts
    index = _key(parts, step, change.place)
    if deeper:
        parts[index] = _changed(parts[index], deeper, change)
    elif isinstance(change, Reorder):
        parts.insert(change.new, parts.pop(index))
    elif isinstance(change, Delete):
        if not same(parts.pop(index), change.part):
            raise Refused("clash", place=change.place)
    else:
        parts[index] = _replacement(parts[index], change)
    return parts


def _replacement(old: object, change: Change) -> Any:
    if not isinstance(change, Put):
        raise Refused("gone", place=change.place)
    if not same(old, change.old):
        raise Refused("clash", place=change.place)
    return change.new

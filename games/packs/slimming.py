"""Halves the memory of a pack that is kept for long, as a server keeps each that is in play."""

from pydantic import BaseModel

_SHARED: dict[frozenset[str], set[str]] = {}


def slim(record: BaseModel) -> None:
    """Pydantic gives each record a set of its fields' names. Frozen records can share theirs."""
    given = record.model_fields_set
    shared = _SHARED.setdefault(frozenset(given), given)
    object.__setattr__(record, "__pydantic_fields_set__", shared)
    for value in vars(record).values():
        parts = value if type(value) is list else [value]
        if parts and BaseModel in type(parts[0]).__mro__:
            for part in parts:
                slim(part)

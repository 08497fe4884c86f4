"""Finds the changes that turn one draft into another."""

from collections.abc import Iterator
from typing import Any

from games.packs.changes import Change, Delete, Document, Insert, Put, Reorder, identical, same


def differences(before: Document, after: Document) -> list[Change]:
    """Each change is as narrow as it can be, so that edits of different things don't clash."""
    return list(_between("", before, after))


def _between(place: str, before: Any, after: Any) -> Iterator[Change]:
    if identical(before, after):
        return
    if isinstance(before, dict) and isinstance(after, dict):
        for name in before | after:
            inner = f"{place}/{name}" if place else name
            yield from _between(inner, before.get(name), after.get(name))
    elif _are_parts(before) and _are_parts(after):
        yield from _between_parts(place, before, after)
    elif not same(before, after):
        yield Put(place, before, after)


def _are_parts(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(p, dict) and "id" in p for p in value)


def _between_parts(place: str, before: list[Document], after: list[Document]) -> Iterator[Change]:
    was = {part["id"]: part for part in before}
    staying = {part["id"] for part in after}
    order: list[str] = []
    for part in before:
        if part["id"] in staying:
            order.append(part["id"])
        else:
            yield Delete(f"{place}/{part['id']}", part, len(order))
    for index, part in enumerate(after):
        inner = f"{place}/{part['id']}"
        if part["id"] not in was:
            order.insert(index, part["id"])
            yield Insert(inner, part, index)
            continue
        if order[index] != part["id"]:
            old = order.index(part["id"])
            order.insert(index, order.pop(old))
            yield Reorder(inner, old, index)
        yield from _between(inner, was[part["id"]], part)

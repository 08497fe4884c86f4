"""What importing a table would do to a town, for its preview."""

from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext

from authoring.plugin import CannotEdit
from authoring.town import pictures
from authoring.town.names import children_names, trait_name
from authoring.town.rewriting import Rewrite
from authoring.town.tables.merging import merge
from authoring.town.tables.reading import Reading
from games.town.content import Town
from media.town.words import listed

_MOST_CARDS, _MOST_TWINS = 32, 3


def outcome(town: Town, reading: Reading, *, replace: bool) -> dict[str, Any]:
    edit = Rewrite(town)
    try:
        children = merge(edit, reading, replace=replace)
    except CannotEdit as refusal:
        return {"obstacle": str(refusal)}
    after = edit.now()
    return {
        "count": len(children),
        "dolls": [pictures.doll(after, child) for child in children[:_MOST_CARDS]],
        "more": len(children[_MOST_CARDS:]),
        "changes": list(_changes(town, after, children, {c.role for c in reading.traits})),
        "twins": list(_twins(after))[:_MOST_TWINS],
    }


def _changes(before: Town, after: Town, children: list[str], roles: set[str]) -> Iterator[str]:
    if staying := [child for child in children if child in before.child]:
        words = gettext("Already in the town, and keeping their pins and pictures: %(names)s.")
        yield words % {"names": children_names(after, staying)}
    if going := [child for child in before.child if child not in after.child]:
        yield gettext("Leaving the town: %(names)s.") % {"names": children_names(before, going)}
    if gone := [trait_name(trait) for trait in before.traits if trait.id not in after.trait]:
        yield gettext("Traits that go, with their hints: %(names)s.") % {"names": listed(gone)}
    if len(staying) < len(children) and any(t.look and t.look not in roles for t in after.traits):
        yield gettext("New children are dressed for you, and the hints tell of their looks.")


def _twins(town: Town) -> Iterator[str]:
    alike: dict[object, list[str]] = {}
    for child in town.children:
        alike.setdefault(tuple(map(child.value_of, town.traits)), []).append(child.id)
    words = gettext("%(names)s have the same traits. You can mend that after the import.")
    return (words % {"names": children_names(town, ids)} for ids in alike.values() if len(ids) > 1)

"""Brings a table's cast into a town. Children and traits that it has already keep their ids."""

from hashlib import blake2b
from itertools import count

from django.utils.translation import gettext

from authoring.plugin import CannotEdit
from authoring.town import dressing, references
from authoring.town.default_hints import follow_the_cast
from authoring.town.rewriting import Rewrite
from authoring.town.tables.columns import Column
from authoring.town.tables.likeness import draw_as_told
from authoring.town.tables.new_traits import trait_for
from authoring.town.tables.reading import Reading
from authoring.town.tables.spelling import folded
from games.packs import limits
from games.packs.changes import Document
from games.town.content import Child, Town, Trait
from games.town.looks import BASIC_LOOKS
from media.town.words import trait_name


def merge(edit: Rewrite, reading: Reading, *, replace: bool) -> list[str]:
    """Gives the ids of the table's children. With `replace`, what the table lacks goes."""
    town = edit.before
    ids = _child_ids(town, reading)
    old = _old_traits(town, reading.traits)
    others = set() if replace else town.child.keys() - set(ids.values())
    traits = {c.number: trait_for(town, c, old.get(c.number), others) for c in reading.traits}
    staying = {trait.id for trait in traits.values()}
    # A bare list of names says nothing against the town's traits.
    if not replace or not traits:
        staying |= town.trait.keys() - {trait.id for trait in old.values()}
    total = len(ids) if replace else len({*ids.values(), *town.child})
    _refuse_past_limits(reading, total, len(staying))

    if replace:
        references.forget_children(edit, town.child.keys() - set(ids.values()))
    for trait in town.traits:
        if trait.id not in staying:
            dressing.retire(edit, trait)
    children = _place(edit, "children", [_child(edit, ids[r], n) for r, n in reading.names.items()])
    placed = _place(edit, "traits", [trait.model_dump(mode="json") for trait in traits.values()])
    if replace:  # In the table's order.
        edit.data |= {"children": children, "traits": placed or edit.data["traits"]}
    rows = dict(zip(reading.names, children, strict=True))
    is_one_hat = sum(trait.look in ("hat", "hat_colour") for trait in traits.values()) == 1
    for column in reading.traits:
        _give(rows, column, traits[column.number])
        dressing.match_hats(edit, children, to=traits[column.number].look if is_one_hat else None)
        dressing.match_hair(edit, children, to=traits[column.number].look)
    numbers = [c for c in reading.traits if c.role == "name_number" or c.is_own_number]
    if replace and numbers:
        # Beside names such as "seven", the number is a badge.
        shown = traits[numbers[0].number].id if numbers[0].role == "name_number" else None
        edit.data |= {"cards": "word", "card_trait": shown}
    elif replace and traits and town.cards == "word" and not town.child.keys() & ids.values():
        edit.data["cards"] = "doll"  # The lesson that the word cards were for has gone.

    if not edit.data["traits"]:
        # Without a shirt of its own, a child gets one in each game, so any number can play.
        for look in (look for look in BASIC_LOOKS if look != "shirt"):
            dressing.add_look(edit, look)
    new = [child for child in ids.values() if child not in town.child]
    dressing.dress(edit, new)
    draw_as_told(edit, reading, rows, new)
    follow_the_cast(edit)
    return list(ids.values())


def _refuse_past_limits(reading: Reading, children: int, traits: int) -> None:
    if not reading.names:
        raise CannotEdit(gettext("The table has no children. It needs a row for each."))
    if children > limits.MAX_CHILDREN:
        words = gettext(
            "That makes %(count)d children, and the limit is %(limit)d. Use fewer rows."
        )
        raise CannotEdit(words % {"count": children, "limit": limits.MAX_CHILDREN})
    if traits > limits.MAX_TRAITS:
        words = gettext(
            "That makes %(count)d traits, and the limit is %(limit)d. Ignore some columns."
        )
        raise CannotEdit(words % {"count": traits, "limit": limits.MAX_TRAITS})


def _child_ids(town: Town, reading: Reading) -> dict[int, str]:
    """The second Ada of the table is the second Ada of the town."""
    waiting: dict[str, list[str]] = {}
    for child in town.children:
        waiting.setdefault(folded(child.name), []).append(child.id)
    ids = {}
    for row, name in reading.names.items():
        # New dolls are dressed by their ids, and must come out as the preview showed them.
        fresh = (blake2b(f"{row} {name} {n}".encode(), digest_size=5).hexdigest() for n in count())
        known = waiting.get(folded(name))
        ids[row] = known.pop(0) if known else next(one for one in fresh if one not in town.child)
    return ids


def _old_traits(town: Town, columns: list[Column]) -> dict[int, Trait]:
    """The town's trait that each column takes the place of: of its look, or else of its name."""
    found = {c.number: t for c in columns for t in town.traits if t.look == c.role}
    named = {folded(trait_name(t)): t for t in town.traits if t not in found.values()}
    others = (c for c in columns if c.number not in found and folded(c.label) in named)
    return found | {column.number: named[folded(column.label)] for column in others}


def _child(edit: Rewrite, child_id: str, name: str) -> Document:
    if child_id in edit.before.child:
        return edit.part("children", child_id) | {"name": name}
    return Child(id=child_id, name=name).model_dump(mode="json")


def _place(edit: Rewrite, parts: str, given: list[Document]) -> list[Document]:
    """Each takes the place of the one with its id, or goes to the end."""
    by_id = {part["id"]: part for part in (*edit.data[parts], *given)}
    edit.data[parts] = list(by_id.values())
    return given


def _give(rows: dict[int, Document], column: Column, trait: Trait) -> None:
    choices = {} if trait.look else {choice.name: choice.id for choice in trait.choices}
    for row, value in column.values.by_row.items():
        held = rows[row]["traits"]
        # "Yes" doesn't say which hat, so a child who has one keeps it.
        is_vague = column.values.is_yes_no and isinstance(value, str) and value != "none"
        if value is None:
            held.pop(trait.id, None)
        elif not is_vague or held.get(trait.id, "none") == "none":
            held[trait.id] = choices.get(str(value), value)
        rows[row]["looks"].pop(trait.look, None)

"""Makes up children: one more row, a whole cast of dolls, or a run of number cards."""

from django.utils.translation import gettext, override

from authoring.plugin import new_id
from authoring.town import dressing, references, variety
from authoring.town.rewriting import Rewrite
from authoring.town.stock_names import child_names
from games.chance import Chance
from games.packs import limits
from games.town.content import Child, Town, Trait, TraitValue
from games.town.looks import BASIC_LOOKS, SHIRTS, Look
from media.languages import product_language

#: With fewer possible looks to each child, no two alike would leave no room for balance.
_ROOM = 2.5
_EASILY_SEEN: tuple[Look, ...] = ("scarf", "balloon", "bow", "flower", "book")


def add_rows(edit: Rewrite, count: int) -> list[str]:
    """Dressed children, for the editor to name. Among number cards each is the next number."""
    children = [edit.add("children", Child(id=new_id())) for _ in range(count)]
    dressing.dress(edit, children)
    town = edit.before
    shown = town.trait.get(town.card_trait or "") if town.cards == "word" else None
    if shown and shown.is_number:
        last = max((n for n in town.columns[shown.id] if isinstance(n, int | float)), default=0)
        for number, child in enumerate(children, int(last) + 1):
            row = edit.part("children", child)
            row["name"], row["traits"][shown.id] = str(number), number
    return children


def add_dolls(edit: Rewrite, count: int) -> None:
    """Named children with a value for every trait, and as many traits as their number needs."""
    total = len(edit.data["children"]) + count
    _add_enough_looks(edit, total)
    _settle_shirts(edit, total)
    children = [edit.add("children", Child(id=new_id())) for _ in range(count)]
    dressing.dress(edit, children)
    town, chance = edit.now(), Chance("own traits", children[0])
    rows = edit.data["children"][-count:]
    for row, name in zip(rows, child_names(town, children).values(), strict=True):
        row["name"] = name
    for trait in town.traits:
        if not trait.look and (values := _own_values(edit.before, trait)):
            held = town.columns[trait.id][:-count]
            cards = variety.deck(dict.fromkeys(values, 1), held, count, chance)
            for row, value in zip(rows, cards, strict=True):
                row["traits"][trait.id] = value


def add_numbers(edit: Rewrite, numbers: range) -> None:
    """To a town with no children and no traits."""
    with override(product_language(edit.before.language)):
        trait = Trait(id="number", name=gettext("number"), kind="number")
    edit.add("traits", trait)
    edit.data.update(cards="word", card_trait=trait.id)
    children = [Child(id=new_id(), name=str(n), traits={trait.id: n}) for n in numbers]
    dressing.dress(edit, [edit.add("children", child) for child in children])


def _add_enough_looks(edit: Rewrite, total: int) -> None:
    """A look that she has deleted comes back only if the others don't suffice."""
    have: list[Look] = [t["look"] for t in edit.data["traits"] if t["look"] not in (None, "shirt")]
    wanted = () if have else BASIC_LOOKS
    for look in (*BASIC_LOOKS, *_EASILY_SEEN):
        has_room = len(edit.data["traits"]) < limits.MAX_TRAITS
        is_enough = variety.capacity([variety.shares_of(each) for each in have]) >= total * _ROOM
        if has_room and look not in (*have, "shirt") and (look in wanted or not is_enough):
            dressing.add_look(edit, look)
            have.append(look)


def _settle_shirts(edit: Rewrite, total: int) -> None:
    """A cast larger than the town gets its colours each game. Hers stay while they can differ."""
    most = len(SHIRTS) if edit.data["children"] else len(edit.data["houses"])
    if (shirt := edit.before.trait_for("shirt")) and total > max(most, limits.MIN_HOUSES):
        references.forget_trait(edit, shirt.id)


def _own_values(town: Town, trait: Trait) -> list[TraitValue]:
    if not trait.is_number:
        return list(trait.values)
    return [value for value in dict.fromkeys(town.columns[trait.id]) if value is not None]

"""Lets go of all that names a deleted part, and says in words what an edit took with it."""

from collections.abc import Collection, Iterator

from django.utils.translation import gettext, ngettext, ngettext_lazy

from authoring.plugin import Plan
from authoring.town.names import child_name, place_name, toy_name
from authoring.town.rewriting import Rewrite
from games.packs.changes import Document
from games.town.content import Town
from media.town.words import listed

_COUNTED = {
    "children": ngettext_lazy("%(count)d child", "%(count)d children", "count"),
    "traits": ngettext_lazy("%(count)d trait", "%(count)d traits", "count"),
    "hints": ngettext_lazy("%(count)d hint", "%(count)d hints", "count"),
    "story": ngettext_lazy(
        "%(count)d step of the pinned story", "%(count)d steps of the pinned story", "count"
    ),
    "crossroads": ngettext_lazy("%(count)d crossroad", "%(count)d crossroads", "count"),
    "paths": ngettext_lazy("%(count)d path", "%(count)d paths", "count"),
}


def forget_children(edit: Rewrite, children: Collection[str]) -> None:
    data = edit.data
    edit.remove("children", lambda child: child["id"] in children)
    empty_hands(edit, children)
    if data["owner"] in children:
        data["story"] = []
    _unpin([data], "owner", children)
    _unpin([data], "host", children)
    theirs = set()
    for hint in data["hints"]:
        left = [child for child in hint["children"] if child not in children]
        if hint["trait"] is None and hint["children"] and not left:
            theirs.add(hint["id"])
        hint["children"] = left
    forget_hints(edit, theirs)


def forget_trait(edit: Rewrite, trait: str) -> None:
    edit.take("traits", trait)
    for child in edit.data["children"]:
        child["traits"].pop(trait, None)
    _unpin([edit.data], "card_trait", {trait})
    forget_hints(edit, {hint["id"] for hint in edit.data["hints"] if hint["trait"] == trait})


def forget_hints(edit: Rewrite, hints: Collection[str]) -> None:
    edit.remove("hints", lambda hint: hint["id"] in hints)
    edit.remove("story", lambda step: step["hint"] in hints)


def empty_hands(edit: Rewrite, children: Collection[str]) -> None:
    """They hold nothing, and are nobody's best friends. Who waited for one stays in the forest."""
    _unpin(edit.data["houses"], "key_holder", children)
    _unpin([*edit.data["toys"], *edit.data["stars"]], "holder", children)
    for child in edit.data["children"]:
        if child["friend"] in children:
            child.update(friend=None, in_forest=True)


def empty_house(edit: Rewrite, house: str) -> None:
    """Nobody is pinned to live there, and no hint to wait behind its door."""
    _unpin(edit.data["children"], "home", {house})
    _unpin(edit.data["story"], "door", {house})


def deletion(edit: Rewrite, name: str, parts: str, more: str = "") -> Plan:
    """The plan for an edit that has deleted one of `parts`, and with it what followed."""
    gone = edit.before.hint.keys() - {hint["id"] for hint in edit.data["hints"]}
    forget_hints(edit, gone)
    words = {"name": name}
    said = [gettext("“%(name)s” is deleted.") % words, consequences(edit, parts), more]
    return edit.plan(gettext("Delete “%(name)s”") % words, notice=" ".join(filter(None, said)))


def consequences(edit: Rewrite, besides_one_of: str = "") -> str:
    before, after = edit.before, edit.now()
    gone = []
    for parts, words in _COUNTED.items():
        left = {part.id for part in getattr(after, parts)}
        count = sum(part.id not in left for part in getattr(before, parts))
        if count := count - (parts == besides_one_of):
            gone.append(words % {"count": count})
    gone += _belongings(before, after)
    said = [gettext("That also removed %(things)s.") % {"things": listed(gone)}] if gone else []
    if pins := list(_released(before, after)):
        said.append(gettext("Now left to chance: %(things)s.") % {"things": listed(pins)})
    if before.card_trait and not after.card_trait and before.cards == after.cards == "word":
        said.append(gettext("The cards now show the names."))
    return " ".join(said)


def _belongings(before: Town, after: Town) -> Iterator[str]:
    """What was kept inside the parts that went."""
    staying = [(c, after.child[c.id]) for c in before.children if c.id in after.child]
    if count := sum(not was.traits.keys() <= now.traits.keys() for was, now in staying):
        words = ngettext(
            "what was filled in for %(count)d child",
            "what was filled in for %(count)d children",
            count,
        )
        yield words % {"count": count}
    for house in before.houses:
        if house.id not in after.house and house.key_holder and house.id != before.hall:
            holder = child_name(before, house.key_holder)
            yield gettext("the key that %(child)s held") % {"child": holder}
    if count := len(before.pictures() - after.pictures()):
        words = ngettext("%(count)d picture of yours", "%(count)d pictures of yours", count)
        yield words % {"count": count}


def _released(before: Town, after: Town) -> Iterator[str]:
    if before.owner and not after.owner:
        yield gettext("the owner")
    if before.host and not after.host:
        yield gettext("the host")
    for house in _let_go(before, after, "houses", "key_holder"):
        yield gettext("the key to %(house)s") % {"house": place_name(before, house)}
    for toy in _let_go(before, after, "toys", "holder"):
        yield toy_name(before.toy[toy])
    if _let_go(before, after, "stars", "holder"):
        yield gettext("a star")
    for child in _let_go(before, after, "children", "home"):
        yield gettext("%(child)s’s home") % {"child": child_name(before, child)}
    for child in _let_go(before, after, "children", "friend"):
        yield gettext("%(child)s’s best friend") % {"child": child_name(before, child)}
    if _let_go(before, after, "story", "door"):
        yield gettext("the door of a pinned hint")


def _let_go(before: Town, after: Town, parts: str, pin: str) -> list[str]:
    pinned = {part.id for part in getattr(before, parts) if getattr(part, pin)}
    return [p.id for p in getattr(after, parts) if p.id in pinned and not getattr(p, pin)]


def _unpin(records: list[Document], field: str, pinned: Collection[str]) -> None:
    for record in records:
        if record[field] in pinned:
            record[field] = None

"""Lets go of all that names a deleted part, and says in words what an edit took with it."""

from collections.abc import Iterator

from django.utils.translation import gettext, ngettext_lazy

from authoring.plugin import Plan
from authoring.town.names import child_name, place_name, toy_name
from authoring.town.rewriting import Rewrite
from games.packs.changes import Document
from games.town.content import Town
from media.town.words import listed

_COUNTED = {
    "hints": ngettext_lazy("%(count)d hint", "%(count)d hints", "count"),
    "story": ngettext_lazy(
        "%(count)d step of the pinned story", "%(count)d steps of the pinned story", "count"
    ),
    "crossroads": ngettext_lazy("%(count)d crossroad", "%(count)d crossroads", "count"),
    "paths": ngettext_lazy("%(count)d path", "%(count)d paths", "count"),
}


def forget_child(edit: Rewrite, child: str) -> None:
    data = edit.data
    empty_hands(edit, child)
    if data["owner"] == child:
        data["story"] = []
    _unpin([data], "owner", child)
    _unpin([data], "host", child)
    edit.remove("hints", lambda hint: hint["trait"] is None and {*hint["children"]} == {child})
    for hint in data["hints"]:
        hint["children"] = [other for other in hint["children"] if other != child]


def empty_hands(edit: Rewrite, child: str) -> None:
    """The child holds nothing, and is nobody's best friend."""
    _unpin(edit.data["houses"], "key_holder", child)
    _unpin([*edit.data["toys"], *edit.data["stars"]], "holder", child)
    _unpin(edit.data["children"], "friend", child)


def empty_house(edit: Rewrite, house: str) -> None:
    """Nobody is pinned to live there, and no hint to wait behind its door."""
    _unpin(edit.data["children"], "home", house)
    _unpin(edit.data["story"], "door", house)


def deletion(edit: Rewrite, name: str, parts: str, more: str = "") -> Plan:
    """The plan for an edit that has deleted one of `parts`, and with it what followed."""
    gone = edit.before.hint.keys() - {hint["id"] for hint in edit.data["hints"]}
    edit.remove("story", lambda step: step["hint"] in gone)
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
    said = [gettext("Gone too: %(things)s.") % {"things": listed(gone)}] if gone else []
    if pins := list(_released(before, after)):
        said.append(gettext("Now dealt each game: %(things)s.") % {"things": listed(pins)})
    return " ".join(said)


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


def _unpin(records: list[Document], field: str, pinned: str) -> None:
    for record in records:
        if record[field] == pinned:
            record[field] = None

"""The edit that a plain field sends: its place, the value that it showed, and the new one."""

import json
from typing import Any

from django.http import QueryDict
from django.utils.text import Truncator
from django.utils.translation import gettext

from authoring.clashes import Clash
from authoring.plugin import CannotEdit, Draft, Plan
from games.messages import Refused
from games.packs.changes import Document, apply, read, same
from games.packs.validation import validate

#: These have actions of their own, which see to it that credit stays given.
_BY_ACTIONS = ("credits", "licence")


def set_field(draft: Draft[Any], form: QueryDict) -> Plan:
    place = str(form["place"])
    old, new = _value(str(form["old"])), _value(str(form["new"]))
    field = _printable(form.get("label", ""))[:200] or _printable(place.rpartition("/")[2])
    words = {"field": field, "value": in_words(draft.data, new)}
    if (
        place.rpartition("/")[2] in ("id", "game", "format")
        or place.partition("/")[0] in _BY_ACTIONS
    ):
        raise CannotEdit(gettext("%(field)s can’t be changed.") % words)
    try:
        stored = draft.read(place)
    except Refused:
        gone = gettext("That was deleted meanwhile, so “%(value)s” was not saved as %(field)s.")
        raise CannotEdit(gone % words) from None
    if not same(stored, old) and not same(stored, new):
        raise Clash(in_words(draft.data, stored), words["value"], field, json.dumps(stored), place)
    change = draft.put(place, new)
    if new is None and not _stays_empty(draft, apply(draft.data, [change]), place):
        raise CannotEdit(gettext("%(field)s can’t be left empty.") % words)
    words["value"] = Truncator(words["value"]).chars(40)
    if new in (None, ""):
        return Plan([change], gettext("Clear %(field)s") % words)
    return Plan([change], gettext("Set %(field)s to “%(value)s”") % words)


def _value(text: str) -> Any:
    try:
        # A browser can cut an emoji in half, and no database stores a half.
        value = json.dumps(json.loads(text), ensure_ascii=False, allow_nan=False)
        return json.loads(value.encode(errors="ignore"))
    except (ValueError, RecursionError):
        raise CannotEdit(gettext("That value couldn’t be read. Please type it again.")) from None


def _stays_empty(draft: Draft[Any], data: Document, place: str) -> bool:
    """A field that can't be empty would quietly get its default back."""
    return read(validate(type(draft.content), data).model_dump(mode="json"), place) is None


def _printable(text: str) -> str:
    return "".join(c for c in text if c.isprintable() or c in "\n\u200c\u200d")


def in_words(data: Document, value: object) -> str:
    if isinstance(value, bool):
        return gettext("yes") if value else gettext("no")
    if isinstance(value, list):
        members = (member for member in value[:200] if not isinstance(member, list))
        return ", ".join(in_words(data, member) for member in members)
    return "" if value is None else _printable(_name_of(data, value) or str(value))


def _name_of(record: Document, part_id: object) -> str:
    """A menu's value is often the id of a part, which the editor knows by its name."""
    if record.get("id") == part_id:
        return str(record.get("name") or record.get("text") or "")
    lists = (value for value in record.values() if isinstance(value, list))
    parts = (part for members in lists for part in members if isinstance(part, dict))
    return next(filter(None, (_name_of(part, part_id) for part in parts)), "")

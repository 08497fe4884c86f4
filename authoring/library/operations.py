"""Edits to what the library says of a pack."""

from collections.abc import Callable
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext

from authoring.library.names import AGES
from authoring.plugin import CannotEdit, Draft, Plan


def _set_age(draft: Draft[Any], form: QueryDict) -> Plan:
    """The other end comes along, so that the youngest is never the older."""
    if str(form["age"]) not in map(str, AGES):
        words = gettext("Choose an age from %(youngest)d to %(oldest)d.")
        raise CannotEdit(words % {"youngest": AGES[0], "oldest": AGES[-1]})
    age, content = int(str(form["age"])), draft.content
    if form["end"] == "from":
        ages = {"age_from": age, "age_to": max(age, content.age_to)}
    else:
        ages = {"age_from": min(age, content.age_from), "age_to": age}
    changes = [draft.put(place, new) for place, new in ages.items() if draft.read(place) != new]
    return Plan(changes, gettext("Set the ages to %(age_from)d to %(age_to)d") % ages)


LIBRARY_OPERATIONS: dict[str, Callable[[Draft[Any], QueryDict], Plan]] = {"set_age": _set_age}

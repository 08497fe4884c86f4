"""Tags that bind a control to a place in the draft, or a button to an operation.

A place is given whole or in steps: `"houses" house.id "name"`.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from django import template
from django.forms.utils import flatatt
from django.utils.safestring import SafeString

from authoring.field_limits import limit_attributes
from authoring.plugin import Spot
from authoring.spots import path_to
from games.packs.changes import read, same

register = template.Library()

_Context = Mapping[str, Any]
_UNSET: Any = object()


def _place(steps: Iterable[object]) -> str:
    return "/".join(str(step) for step in steps)


def _binding(context: _Context, place: str, label: object) -> dict[str, Any]:
    return {
        "data-place": place,
        "data-saved": json.dumps(read(context["draft"], place)),
        "data-label": str(label) or None,
        "aria-invalid": "true" if place in context["faulty_places"] else None,
    }


@register.simple_tag(takes_context=True)
def bind(
    context: _Context,
    *steps: object,
    label: object = "",
    option: object = _UNSET,
    member: object = _UNSET,
) -> SafeString:
    """The attributes of an `<input>`. A radio has an `option`, and a tick in a list a `member`."""
    place = _place(steps)
    saved = read(context["draft"], place)
    attributes = _binding(context, place, label)
    if option is not _UNSET:
        attributes |= {"name": place, "value": json.dumps(option), "checked": same(saved, option)}
    elif member is not _UNSET:
        is_in = any(same(member, other) for other in saved or [])
        attributes |= {"data-member": True, "value": json.dumps(member), "checked": is_in}
    elif isinstance(saved, bool):
        attributes["checked"] = saved
    else:
        attributes["value"] = None if saved is None else str(saved)
        attributes |= limit_attributes(type(context["content"]), place)
    return flatatt(attributes)


def _field(
    context: _Context, steps: Iterable[object], label: object, more: Mapping[str, Any]
) -> dict[str, Any]:
    place = _place(steps)
    shared = {name: context[name] for name in ("draft", "content", "faulty_places")}
    return {**shared, **more, "place": place, "label": label}


@register.inclusion_tag("authoring/fields/_text.html", takes_context=True)
def text_field(context: _Context, *steps: object, label: object, **more: Any) -> dict[str, Any]:
    """Also takes `help`, `placeholder`, `hide_label`, and `rows` for several lines."""
    field = _field(context, steps, label, more)
    limits = limit_attributes(type(context["content"]), field["place"])
    binding = flatatt(_binding(context, field["place"], label) | limits)
    return {**field, "binding": binding, "value": read(context["draft"], field["place"]) or ""}


@register.inclusion_tag("authoring/fields/_number.html", takes_context=True)
def number_field(context: _Context, *steps: object, label: object, **more: Any) -> dict[str, Any]:
    return _field(context, steps, label, more)


@register.inclusion_tag("authoring/fields/_checkbox.html", takes_context=True)
def checkbox_field(context: _Context, *steps: object, label: object, **more: Any) -> dict[str, Any]:
    """With `switch=True` it is drawn as a switch."""
    return _field(context, steps, label, more)


@register.inclusion_tag("authoring/fields/_select.html", takes_context=True)
def select_field(
    context: _Context,
    *steps: object,
    label: object,
    options: Iterable[Sequence[Any]],
    blank: object = None,
    **more: Any,
) -> dict[str, Any]:
    """`options` are (value, words). `blank` is the words for None, where that is allowed."""
    field = _field(context, steps, label, more)
    saved = read(context["draft"], field["place"])
    pairs = [*([] if blank is None else [(None, blank)]), *((o[0], o[1]) for o in options)]
    if not any(same(value, saved) for value, _ in pairs):
        pairs.insert(0, (saved, "—" if saved is None else saved))
    return {
        **field,
        "binding": flatatt(_binding(context, field["place"], label)),
        "options": [(json.dumps(value), words, same(value, saved)) for value, words in pairs],
    }


@register.inclusion_tag("authoring/fields/_pictures.html", takes_context=True)
def picture_field(
    context: _Context, *steps: object, label: object, options: Iterable[Sequence[Any]], **more: Any
) -> dict[str, Any]:
    """`options` are (value, words, picture): the path of a static file, or safe HTML."""
    pictures = [(v, words, art, isinstance(art, SafeString)) for v, words, art in options]
    return {**_field(context, steps, label, more), "options": pictures}


@register.simple_tag
def does(operation: str, fields: Mapping[str, object] | None = None, **more: object) -> SafeString:
    """The attributes with which a button, form or menu runs an operation."""
    values = {name: str(value) for name, value in {**(fields or {}), **more}.items()}
    return flatatt({"data-do": operation, "data-with": json.dumps(values) if values else None})


@register.simple_tag(takes_context=True)
def spot_url(
    context: _Context, part: str | Spot, open_id: str = "", at: str = "", **query: str
) -> str:
    """The address of a part's page, with one of its rows open and the cursor at a place."""
    spot = part if isinstance(part, Spot) else Spot(part, open_id, at, query)
    return path_to(context["pack"], spot)


@register.simple_tag(name="place")
def _place_tag(*steps: object) -> str:
    return _place(steps)

"""Turns JSON data into a game's content, or refuses with the place and the cause."""

from typing import Any, TypeVar

from pydantic import ValidationError

from games.messages import Refused
from games.packs.changes import Document
from games.packs.parts import Pack

_Content = TypeVar("_Content", bound=Pack)

# Pydantic's many kinds of error, as the few causes that a person needs to tell apart.
_CAUSES = {
    "missing": "missing",
    "extra_forbidden": "unknown",
    "string_too_long": "text_too_long",
    "too_long": "too_many",
    "too_short": "too_few",
    "greater_than_equal": "too_small",
    "greater_than": "not_above",
    "less_than_equal": "too_large",
    "less_than": "not_below",
    "literal_error": "not_a_choice",
    "string_pattern_mismatch": "bad_form",
    "string_type": "not_text",
    "string_unicode": "not_text",
    "int_type": "not_whole",
    "int_parsing": "not_whole",
    "int_from_float": "not_whole",
    "float_type": "not_a_number",
    "float_parsing": "not_a_number",
    "finite_number": "not_a_number",
    "bool_type": "not_yes_or_no",
    "bool_parsing": "not_yes_or_no",
    "list_type": "not_a_list",
    "tuple_type": "not_a_list",
    "dict_type": "not_a_record",
    "model_type": "not_a_record",
}
_LIMITS = ("max_length", "min_length", "ge", "gt", "le", "lt", "expected", "pattern", "error")


def validate(model: type[_Content], data: Document) -> _Content:
    """Refuses with `bad_field`, and the `place`, `cause` and `limit` of the first fault."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise _refusal(data, error) from None


def _refusal(data: Document, error: ValidationError) -> Refused:
    faults = error.errors(include_url=False, include_input=False)[:8]
    place = _place(data, faults[0]["loc"], is_missing=faults[0]["type"] == "missing")
    # A field of several types fails once for each. The fault that names a limit says the most.
    rivals = [fault for fault in faults if fault["loc"][:-1] == faults[0]["loc"][:-1]]
    rivals = [fault for fault in rivals if _place(data, fault["loc"]) == place] or faults[:1]
    fault = next((fault for fault in rivals if fault.get("ctx")), faults[0])
    context = fault.get("ctx", {})
    limit = next((str(context[name]) for name in _LIMITS if name in context), fault["msg"])
    cause = "wrong_kind" if len(rivals) > 1 and not context else _CAUSES.get(fault["type"], "other")
    return Refused("bad_field", place=place, cause=cause, limit=limit)


def _place(data: Any, location: tuple[int | str, ...], *, is_missing: bool = False) -> str:
    """Names a list's member by its id, or else by its number, counting from 1."""
    steps = []
    for step in location:
        if isinstance(data, list) and isinstance(step, int) and step < len(data):
            data = data[step]
            part_id = data.get("id") if isinstance(data, dict) else None
            steps.append(part_id if isinstance(part_id, str) and part_id else str(step + 1))
        elif isinstance(data, dict) and (step in data or is_missing):
            data = data.get(step)
            steps.append(str(step))
    return "".join(filter(str.isprintable, "/".join(step[:64] for step in steps)))

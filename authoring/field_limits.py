"""A field's limits, read from the content's model, so that a form can't disagree with it."""

from functools import cache
from typing import Any

from games.packs.parts import Pack

_Schema = dict[str, Any]


def limit_attributes(model: type[Pack], place: str) -> dict[str, object]:
    """The attributes that hold a text or number input within its limits."""
    schema = root = _schema(model)
    for step in place.split("/"):
        entry: _Schema = next(iter(schema.get("patternProperties", {}).values()), {})
        inner = schema.get("properties", {}).get(step) or schema.get("items") or entry
        schema = _resolved(root, inner)
    if schema.get("type") == "string":
        return {"maxlength": schema.get("maxLength")}
    if schema.get("type") == "integer":
        return {"min": schema.get("minimum"), "max": schema.get("maximum"), "step": 1}
    if schema.get("type") == "number":
        return {"min": schema.get("minimum"), "max": schema.get("maximum"), "step": "any"}
    return {}


@cache
def _schema(model: type[Pack]) -> _Schema:
    return model.model_json_schema()


def _resolved(root: _Schema, schema: _Schema) -> _Schema:
    if "$ref" in schema:
        return _resolved(root, root["$defs"][schema["$ref"].rpartition("/")[2]])
    kinds = [kind for kind in schema.get("anyOf", []) if kind.get("type") != "null"]
    return _resolved(root, kinds[0]) if len(kinds) == 1 else schema

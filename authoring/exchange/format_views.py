"""The site's own page on the pack format, and the JSON Schema, for whoever writes a program."""

import json
from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.packs import limits
from games.packs.parts import FORMAT
from games.schema import schema_text

_text = cache(schema_text)

_PATHS = {"json": "pack.json", "photo": "media/SHA256.jpg", "sound": "media/SHA256.mp3"}
_EXAMPLE = """{
  "format": 1,
  "game": "pouch",
  "title": "Kitchen things",
  "figures": [
    {"id": "cork", "name": "cork", "outline": {"outer": [[0, 0], [24, 0], [21, 45], [3, 45]]}},
    {"id": "wedge", "name": "wedge", "outline": {"outer": [[0, 0], [90, 0], [0, 20]]}}
  ]
}"""


@require_safe
def schema(request: HttpRequest) -> HttpResponse:
    headers = {"Access-Control-Allow-Origin": "*"}
    return HttpResponse(_text(), content_type="application/json", headers=headers)


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    """Its tables are drawn from the schema, so they can't fall behind."""
    whole = json.loads(_text())
    games = [_name(game) for game in whole["anyOf"]]
    kinds = whole["$defs"]
    records = [
        (name, _fields(kinds[name]))
        for name in [*games, *(name for name in kinds if name not in games)]
        if "properties" in kinds[name]
    ]
    context = {
        "format": FORMAT,
        "paths": _PATHS,
        "example": _EXAMPLE,
        "records": records,
        "files": limits.MAX_FILES,
        "megabytes": limits.MAX_UNPACKED_BYTES // 1_000_000,
        "json_megabytes": limits.MAX_JSON_BYTES // 1_000_000,
        "levels": limits.MAX_JSON_DEPTH,
    }
    return render(request, "exchange/format.html", context)


def _fields(record: dict[str, Any]) -> list[dict[str, str]]:
    return [
        {
            "name": name,
            "kind": _kind(field),
            "default": json.dumps(field["default"]) if "default" in field else "",
            "description": field.get("description", ""),
        }
        for name, field in record["properties"].items()
    ]


def _kind(field: dict[str, Any]) -> str:
    """Written as in TypeScript, which needs no translation."""
    if "$ref" in field:
        return _name(field)
    if "anyOf" in field:
        return " | ".join(dict.fromkeys(map(_kind, field["anyOf"])))
    if "enum" in field or "const" in field:
        return " | ".join(map(json.dumps, field.get("enum") or [field["const"]]))
    if "prefixItems" in field:
        return f"[{', '.join(map(_kind, field['prefixItems']))}]"
    if "items" in field:
        member = _kind(field["items"])
        return f"({member})[]" if " | " in member else f"{member}[]"
    return str(field.get("type", "any"))


def _name(reference: dict[str, str]) -> str:
    return reference["$ref"].rpartition("/")[2]

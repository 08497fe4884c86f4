import json
from pathlib import Path

import jsonschema
import pytest

from games.packs import limits
from games.registry import GAMES
from games.schema import schema_text

ROOT = Path(__file__).parents[2]
PUBLISHED = (ROOT / "docs" / "pack.schema.json").read_text(encoding="utf-8")


def test_the_published_schema_is_current():
    assert schema_text() == PUBLISHED, "Run: python -m games.schema > docs/pack.schema.json"


@pytest.mark.parametrize("name", ["pouch", "town"])
def test_the_schema_takes_a_starter_and_refuses_a_misspelt_field(name):
    pack = json.loads((ROOT / "authoring" / "starters" / f"{name}.json").read_bytes())
    validator = jsonschema.Draft202012Validator(json.loads(PUBLISHED))
    validator.validate(pack)
    assert not validator.is_valid({**pack, "titel": ""})


def _most_objects(schema, named):
    """A list or map of objects with no limit of its own is a KeyError."""
    if "$ref" in schema:
        return _most_objects(named[schema["$ref"].rpartition("/")[2]], named)
    if kinds := schema.get("anyOf") or schema.get("oneOf"):
        return max(_most_objects(kind, named) for kind in kinds)
    fixed = [*schema.get("properties", {}).values(), *schema.get("prefixItems", [])]
    count = (schema.get("type") == "object") + sum(_most_objects(each, named) for each in fixed)
    mapped = [schema.get("additionalProperties"), *schema.get("patternProperties", {}).values()]
    for limit, members in (("maxItems", [schema.get("items")]), ("maxProperties", mapped)):
        for member in members:
            if isinstance(member, dict) and (each := _most_objects(member, named)):
                count += each * schema[limit]
    return count


@pytest.mark.parametrize("game", GAMES)
def test_no_pack_within_the_other_limits_has_too_many_objects(game):
    schema = GAMES[game].content.model_json_schema()
    assert limits.MAX_RECORDINGS < _most_objects(schema, schema["$defs"]) < limits.MAX_JSON_OBJECTS

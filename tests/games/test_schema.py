import json
from pathlib import Path

import jsonschema
import pytest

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

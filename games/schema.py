"""The JSON Schema of `pack.json`. `python -m games.schema` prints it."""

import json
import operator
from functools import reduce

from pydantic import TypeAdapter

from games.packs.parts import FORMAT
from games.registry import GAMES


def schema_text() -> str:
    any_pack = reduce(operator.or_, (game.content for game in GAMES.values()))
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Pouchtown pack, format {FORMAT}",
        "required": ["game"],
        **TypeAdapter(any_pack).json_schema(),
    }
    return json.dumps(schema, indent=2) + "\n"


if __name__ == "__main__":
    print(schema_text(), end="")

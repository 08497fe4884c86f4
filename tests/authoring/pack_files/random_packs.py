"""Seeded random packs. They follow the JSON Schema, so a field is covered as soon as it exists."""

import math
import random
import re
from functools import cache

from games.registry import GAMES
from media import store
from media.voices import mp3s
from tests.media.voices.sounds import take, wav
from tests.support.photos import jpeg

_WORDS = [
    "", " ", "pine cone", "Zoe\u0308", "Zoë", "手さぐり",
    "مرحبا\u200f", "👩🏽‍🏫", "\ufeff", "\u2028",
    '"\\', "\n\t", "<b>{{ 7 }}{% x %}", "=1+1", "%(a)s {child}", "null", "PK", "\x00\x1b", "ß",
]  # fmt: skip
_FORMS = [
    "a", "B-2", "_", "0", "true", "de", "pt-BR", "stickers/apple", "lines/hello", "pets/cat",
]  # fmt: skip


@cache
def media():
    """By name: clean photos, and a recording with the length that the studio would note."""
    sound = mp3s.prepare(wav(take()))
    photos = [jpeg("red"), jpeg("teal", (31, 77)), jpeg("grey", progressive=True)]
    files = {store.name_of(photo): photo for photo in photos}
    return files | {store.name_of_sound(sound.mp3): sound.mp3}, sound.seconds


@cache
def _schema(model):
    return model.model_json_schema()


def random_pack(game, seed):
    model = GAMES[game].content
    schema = _schema(model)
    data = _Dice(schema["$defs"], seed).value(schema) | {"game": game}
    for recording in data.get("recordings", []):
        recording["seconds"] = media()[1]
    return model.model_validate(data)


class _Dice(random.Random):
    def __init__(self, definitions, seed):
        super().__init__(seed)
        self._definitions = definitions

    def value(self, schema):
        if "$ref" in schema:
            return self.value(self._definitions[schema["$ref"].rpartition("/")[2]])
        if "anyOf" in schema:
            return self.value(self.choice(schema["anyOf"]))
        if "enum" in schema or "const" in schema:
            return self.choice(schema.get("enum") or [schema["const"]])
        return getattr(self, f"_{schema['type']}")(schema)

    def _null(self, schema):
        return None

    def _boolean(self, schema):
        return self.random() < 0.5

    def _integer(self, schema):
        least, most = _range(schema, 1)
        return self.choice([least, most, self.randint(least, most)])

    def _number(self, schema):
        least, most = _range(schema, 0.001)
        odd = [-0.0, 1e-7, 0.1 + 0.2, 3.0, least, most, self.uniform(least, most)]
        return float(self.choice([each for each in odd if least <= each <= most]))

    def _string(self, schema):
        if "pattern" not in schema:
            return "".join(self.choices(_WORDS, k=self.randint(0, 4)))[: schema.get("maxLength")]
        fitting = [text for text in (*_FORMS, *media()[0]) if re.search(schema["pattern"], text)]
        assert fitting, f"Add a text to _FORMS that fits {schema['pattern']}"
        return self.choice(fitting)

    def _array(self, schema):
        if "prefixItems" in schema:
            return list(map(self.value, schema["prefixItems"]))
        least = schema.get("minItems", 0)
        count = self.randint(least, min(least + 3, schema.get("maxItems", math.inf)))
        members = [self.value(schema["items"]) for _ in range(count)]
        for number, member in enumerate(members):
            if isinstance(member, dict) and "id" in member:
                member["id"] += str(number)
        return members

    def _object(self, schema):
        if "properties" in schema:
            return {
                name: self.value(field)
                for name, field in schema["properties"].items()
                if name in schema.get("required", ()) or self.random() < 0.8
            }
        [(pattern, values)] = (
            schema.get("patternProperties") or {".": schema["additionalProperties"]}
        ).items()
        names = {"type": "string", "pattern": pattern} | schema.get("propertyNames", {})
        return {self.value(names): self.value(values) for _ in range(self.randint(0, 3))}


def _range(schema, step):
    return (
        schema.get("minimum", schema.get("exclusiveMinimum", -1000) + step),
        schema.get("maximum", schema.get("exclusiveMaximum", 1000) - step),
    )

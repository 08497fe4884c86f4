"""Harmless texts that change if anything takes them for code, and packs that are full of them."""

import re
from functools import cache

from authoring.starters import read_starter
from games.registry import GAMES

#: Quotes, an attribute, an element, an entity, Django, `format`, `%` and Typst. With its mark it
#: fits the shortest field, a class's name.
TAIL = """"' zq><zq>&lt;{{9|add:9}}{%x%}{0}%(x)s#[*a*]$b$</svg>"""
#: Django itself cuts an upload's name at a slash, and reads its entities.
TAIL_OF_A_FILE = TAIL.replace("&lt;", "").replace("</svg>", "")
#: In the radio's lines, a brace that is no placeholder keeps a pack from being published.
_TAIL_OF_A_LINE = re.sub(r"\{.*\}", "", TAIL)
_LINES = ("Hint.text", "Wording.text")
FORMULA_SIGNS = "=+-@"
#: No token or slug has this letter, so a mark never turns up by chance.
MARK = re.compile(r"ø\d{3}")


class Samples:
    """Each begins as a formula does, and has a mark that tells which field it was typed into."""

    def __init__(self):
        self.fields, self.tails = {}, {}

    def new(self, field, tail=TAIL):
        number = len(self.fields)
        mark = f"ø{number:03}"
        self.fields[mark], self.tails[mark] = field, tail
        return f"{FORMULA_SIGNS[number % 4]}{mark}{tail}"

    def fill(self, game, data, *, to_publish=True):
        """Types a sample into every free text of a pack's data."""
        for holder, name, field in _texts(_schema(game), data, _schema(game)):
            tail = _TAIL_OF_A_LINE if to_publish and field in _LINES else TAIL
            holder[name] = self.new(field, tail)
        return data


@cache
def _schema(game):
    return GAMES[game].content.model_json_schema()


def _is_free(schema):
    return any(
        each.get("type") == "string" and not {"enum", "const", "pattern"} & each.keys()
        for each in schema.get("anyOf", [schema])
    )


def _texts(schema, value, root, field=""):
    if "$ref" in schema:
        schema = root["$defs"][schema["$ref"].rpartition("/")[2]]
    for each in schema.get("anyOf", ()):
        yield from _texts(each, value, root, field)
    inside = []
    if "properties" in schema and isinstance(value, dict):
        inside = [(n, s, _field(schema, n, root)) for n, s in schema["properties"].items()]
    elif "items" in schema and isinstance(value, list):
        inside = [(n, schema["items"], field) for n in range(len(value))]
    for name, inner, its_field in inside:
        if _is_free(inner):
            yield value, name, its_field
        else:
            yield from _texts(inner, value[name], root, its_field)


def _field(schema, name, root):
    return f"{'Pack' if schema is root else schema['title']}.{name}"


def free_fields(game):
    """From the schema alone, so that it also has the fields of parts that a pack lacks."""
    root = _schema(game)
    return {
        _field(schema, name, root)
        for schema in (root, *root["$defs"].values())
        for name, inner in schema.get("properties", {}).items()
        if _is_free(inner) or _is_free(inner.get("items", {}))
    }


def with_every_part(game):
    """The starter, and one of each kind of part that it lacks. Recordings have to be uploaded."""
    data = read_starter(game).model_dump(mode="json")
    data["credits"] = [{"id": "source", "title": "Source", "author": "Sam", "licence": "CC-BY-4.0"}]
    data["licence"] = "CC-BY-4.0"
    if game == "pouch":
        del data["figures"][4:]
    else:
        choices = [{"id": pet, "name": pet} for pet in ("cat", "dog")]
        data["traits"].append({"id": "pet", "name": "pet", "kind": "choice", "choices": choices})
        for number, child in enumerate(data["children"]):
            child["traits"]["pet"] = choices[number % 2]["id"]
        answers = [{"id": "yes", "text": "yes", "right": True}, {"id": "no", "text": "no"}]
        data["questions"] = [{"id": "why", "text": "Why?", "answers": answers}]
        data["hints"] += [
            {"id": "cat", "trait": "pet", "values": ["cat"], "question": "why"},
            {"id": "riddle", "text": "Who?", "children": ["bo", "finn"]},
        ]
        data["lines"] = [
            {"id": code, "wordings": [{"id": "own", "text": "Hello"}]}
            for code in ("welcome", "to_roll", "paper_board", "riddle_welcome", "pairs_welcome")
        ]
    return GAMES[game].content.model_validate(data).model_dump(mode="json")

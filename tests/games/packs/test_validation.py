import pytest

from games.messages import Refused
from games.packs import limits
from games.packs.validation import validate
from games.registry import GAMES
from games.town.content import Town

AT = {"x": 0, "y": 0}


@pytest.mark.parametrize(
    ("data", "place", "cause"),
    [
        ({"title": "x" * 81}, "title", "text_too_long"),
        ({"title": "\ud800"}, "title", "not_text"),
        ({"hints": [*({"id": f"h{n}"} for n in range(44)), {}]}, "hints/45/id", "missing"),
        ({"hints": [{"id": f"h{n}"} for n in range(2001)]}, "hints", "too_many"),
        ({"colour": 1}, "colour", "unknown"),
        ({"houses": [{"id": "boot"}]}, "houses/boot/at", "missing"),
        ({"houses": [{"id": "a", "at": AT}, {"at": AT}]}, "houses/2/id", "missing"),
        ({"houses": [{"id": "a", "at": {"x": 7, "y": 0}}]}, "houses/a/at/x", "not_below"),
        ({"houses": [{"id": "a", "at": AT}] * 2}, "houses", "other"),
        ({"toys": [{"id": f"t{n}"} for n in range(9)]}, "toys", "too_many"),
        (
            {"children": [{"id": "bo", "traits": {"age": 1e12}}]},
            "children/bo/traits/age",
            "too_large",
        ),
        (
            {"children": [{"id": "bo", "traits": {"age": []}}]},
            "children/bo/traits/age",
            "wrong_kind",
        ),
        (
            {"hints": [{"id": f"h{n}", "values": [[]] * 200} for n in range(21)]},
            "hints/h0/values/1",
            "wrong_kind",
        ),
    ],
)
def test_a_refusal_names_the_place_and_the_cause(data, place, cause):
    with pytest.raises(Refused) as refusal:
        validate(Town, data)
    values = refusal.value.message.values
    assert (values["place"], values["cause"]) == (place, cause)


def _most_faults(schema, named):
    """How many pydantic can gather, unknown fields aside. A list with no bound is a KeyError."""
    if isinstance(schema, list | tuple):
        return sum(_most_faults(each, named) for each in schema)
    if not isinstance(schema, dict):
        return 0
    named |= {each["ref"]: each for each in schema.get("definitions", [])}
    if schema["type"] == "definition-ref":
        return _most_faults(named[schema["schema_ref"]], named)
    keys = ("schema", "items_schema", "values_schema", "choices")
    inner = _most_faults([*map(schema.get, keys), *schema.get("fields", {}).values()], named) or 1
    if schema.get("fail_fast"):
        return inner
    if "variadic_item_index" in schema:  # A tuple's length is checked only after its members.
        return inner * limits.MAX_JSON_VALUES
    if schema["type"] == "list":
        return inner * schema["max_length"]
    return inner * (limits.MAX_JSON_FIELDS if schema["type"] == "dict" else 1)


@pytest.mark.parametrize("game", GAMES)
def test_no_file_has_more_faults_gathered_than_memory_holds(game):
    assert 100 < _most_faults(GAMES[game].content.__pydantic_core_schema__, {}) < 10_000

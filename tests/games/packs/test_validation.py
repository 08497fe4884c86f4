import pytest

from games.messages import Refused
from games.packs.validation import validate, validate_in_batches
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
@pytest.mark.parametrize("check", [validate, validate_in_batches])
def test_a_refusal_names_the_place_and_the_cause(check, data, place, cause):
    with pytest.raises(Refused) as refusal:
        check(Town, data)
    values = refusal.value.message.values
    assert (values["place"], values["cause"]) == (place, cause)

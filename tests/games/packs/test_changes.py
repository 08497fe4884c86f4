import copy

import pytest

from games.messages import Refused
from games.packs.changes import EDIT, Delete, Insert, Put, Reorder, apply, inverse, read, same

BOOT, CAKE, BOAT = ({"id": name, "name": name} for name in ("boot", "cake", "boat"))
TOWN = {"title": "Here", "houses": [BOOT, CAKE, BOAT], "rules": {"toys": 1}}


def order(document):
    return [house["id"] for house in document["houses"]]


def test_a_place_names_a_member_by_its_id():
    changed = apply(TOWN, [Reorder("houses/cake", 1, 0), Put("houses/cake/name", "cake", "bun")])
    assert order(changed) == ["cake", "boot", "boat"]
    assert read(changed, "houses/cake/name") == "bun"


def test_undoing_a_deletion_restores_its_position():
    edit = [Delete("houses/cake", CAKE, 1), Insert("houses/tent", {"id": "tent"}, 0)]
    changed = apply(TOWN, edit)
    assert order(changed) == ["tent", "boot", "boat"]
    assert apply(changed, inverse(edit)) == TOWN


def test_none_takes_a_field_away():
    assert apply(TOWN, [Put("rules/toys", 1, None)])["rules"] == {}


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (Put("title", "There", "New"), "clash"),
        (Put("rules/toys", True, 2), "clash"),
        (Delete("houses/boot", {"id": "boot", "name": "old"}, 0), "clash"),
        (Put("houses/tent/name", "", "x"), "gone"),
        (Put("title/inner", None, "x"), "gone"),
        (Reorder("houses/tent", 0, 1), "gone"),
        (Delete("title", {}, 0), "gone"),
    ],
)
def test_an_edit_with_one_bad_change_is_refused_whole(change, code):
    document = copy.deepcopy(TOWN)
    with pytest.raises(Refused) as refusal:
        apply(document, [Put("houses/cake/name", "cake", "bun"), change])
    assert refusal.value.message.code == code
    assert refusal.value.message.values == {"place": change.place}
    assert document == TOWN


def test_true_is_not_one_but_seven_is_seven_point_nought():
    assert not same({"a": [True]}, {"a": [1]})
    assert same({"a": [7], "b": None}, {"a": [7.0]})


def test_an_edit_survives_being_stored():
    edit = [
        Put("a", 1, True),
        Insert("h/boot", BOOT, 0),
        Delete("h/boot", BOOT, 0),
        Reorder("h/x", 0, 1),
    ]
    assert EDIT.validate_json(EDIT.dump_json(edit)) == edit

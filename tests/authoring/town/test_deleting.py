"""In a town where everything refers to everything."""

import pytest

from tests.authoring.town.editing import codes, edit, load, starter

pytestmark = pytest.mark.on_one("It is about what is in a draft, not about how that is stored.")

TANGLE = {
    "owner": "bo",
    "cards": "word",
    "card_trait": "pet",
    "story": [
        {"id": "s1", "hint": "cat", "door": "boot"},
        {"id": "s2", "hint": "only", "door": "cake"},
    ],
    "children/bo/traits/pet": "cat",
    "children/dev/traits/pet": "cat",
    "children/bo/photo": "a" * 64 + ".jpg",
    "children/bo/home": "cake",
    "children/dev/home": "boot",
    "children/esi/friend": "bo",
    "houses/boot/key_holder": "bo",
    "toys/kite/holder": "bo",
    "stars/star1/holder": "bo",
}
PET = {"id": "pet", "name": "pet", "kind": "choice", "choices": [{"id": "cat", "name": "cat"}]}
HINTS = [
    {"id": "cat", "trait": "pet", "values": ["cat"]},
    {"id": "only", "text": "Only Bo.", "children": ["bo"]},
    {"id": "both", "text": "Bo or Dev.", "children": ["bo", "dev"]},
]


@pytest.mark.parametrize(
    ("kind", "part", "said"),
    [
        (
            "child",
            "bo",
            (
                "“Bo” is deleted. That also removed 4 hints, 2 steps of the pinned story and"
                " 1 picture of yours. Now left to chance: the owner, the key to the boot,"
                " the kite, a star and Esi’s best friend."
            ),
        ),
        (
            "trait",
            "pet",
            (
                "“pet” is deleted. That also removed 1 hint, 1 step of the pinned story and"
                " what was filled in for 2 children. The cards now show the names."
            ),
        ),
        (
            "house",
            "boot",
            "the key that Bo held. Now left to chance: Dev’s home and the door of a pinned hint.",
        ),
    ],
)
def test_deleting_says_what_goes_too_and_one_undo_brings_all_back(town_tab, kind, part, said):
    load(town_tab, starter(TANGLE, traits=[PET], hints=HINTS))
    before = town_tab.draft

    after, notice = edit(town_tab, f"delete_{kind}", **{kind: part})

    assert said in notice
    assert f'"{part}"' not in after.model_dump_json()
    assert not [code for code in codes(after) if code.startswith(("lost_", "loose_", "odd_"))]
    town_tab.do("undo")
    assert town_tab.draft == before

"""The rules' numbers, by which tests name them: `test_t08_…` is about T8.

The rules themselves are in docs/reference/feel-and-find.md and docs/reference/lost-pets.md.
"""

import re
from pathlib import Path

import pytest

_POUCH = {
    1: "A pack's figures",
    2: "Which figures a game uses",
    3: "Practising",
    4: "The youngest starts",
    5: "Nobody sees into a pouch",
    6: "A turn",
    7: "Right and wrong",
    8: "As many turns for all",
    9: "The race's signal",
    10: "Holding a pouch",
    11: "Calling",
    12: "A right call",
    13: "A wrong call",
    14: "The last one in",
    15: "The end",
    16: "Fewer or chosen figures",
    17: "One hand",
    18: "Swapping figures",
    19: "Real pouches",
    20: "The cloth",
}
_TOWN = {
    1: "Houses and keys",
    2: "The children",
    3: "Where all start",
    4: "The deal",
    5: "The die",
    6: "Crossroads",
    7: "Walking",
    8: "Taking a child along",
    9: "One action",
    10: "Give",
    11: "The host opens a crossroad",
    12: "Where do you live?",
    13: "Opening a door",
    14: "Hints",
    15: "Magic",
    16: "Are you our owner?",
    17: "The fairy",
    18: "The goblin",
    19: "The clock",
    20: "The end",
    21: "Levels",
    22: "The memory game",
    23: "Repeat",
    24: "Little ones",
    25: "The talking radio",
    26: "Just the riddle",
    27: "Earning a hint",
    28: "In pairs",
}


@pytest.mark.parametrize(("letter", "rules"), [("p", _POUCH), ("t", _TOWN)])
def test_no_rule_is_without_a_test(letter, rules):
    tests = "".join(p.read_text("utf-8") for p in Path(__file__).parent.rglob("test_*.py"))
    named = {int(number) for number in re.findall(rf"\ndef test_{letter}(\d\d)_", tests)}
    assert [rule for number, rule in rules.items() if number not in named] == []

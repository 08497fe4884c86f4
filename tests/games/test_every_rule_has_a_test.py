"""Each numbered rule has a test that is named for it, such as `test_t08_…`."""

import re
from pathlib import Path

import pytest


@pytest.mark.parametrize(("game", "letter", "last"), [("pouch", "p", 18), ("town", "t", 28)])
def test_no_rule_is_without_a_test(game, letter, last):
    tests = "".join(p.read_text("utf-8") for p in (Path(__file__).parent / game).rglob("test_*.py"))
    named = {int(number) for number in re.findall(rf"\ndef test_{letter}(\d\d)_", tests)}
    assert [number for number in range(1, last + 1) if number not in named] == []

"""What a child sees who neither hears nor reads."""

import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

from games.pouch.game import GAME
from media import art
from media.pouch.wordings import CODES
from play.pouch.line import radio_line
from play.pouch.signs import signs_for
from tests.games.pouch.table import STARTER
from tests.play.pouch.test_answers import Device


@pytest.fixture
def device(client, publish):
    return Device(client, publish(STARTER), level="little", pets=["dog"])


def button(answer, name):
    return re.search(rf'<button[^>]*class="[^"]*\b{name}\b.*?</button>', answer, re.DOTALL)[0]


def test_every_line_has_pictures_that_exist(device):
    sight = GAME.see(STARTER, device.state, 0)
    styles = Path(finders.find("play/pouch/signs.css")).read_text(encoding="utf-8")
    files = dict(re.findall(r'\.sign-([\w-]+) \{[^}]*url\("(.*?)"\)', styles))
    for code in CODES:
        signs = signs_for([radio_line(code, sight.players[0])], sight)
        assert signs, code
        for sign in set(signs) - {"card"}:
            assert art.exists(sign) or finders.find(f"play/pouch/{files[sign]}"), sign


def test_the_bubble_says_whether_it_was_the_same_and_a_miss_gets_a_kind_face(device):
    for is_right, told in [
        (False, ["different", "card", "kind"]),
        (True, ["same", "card", "glad"]),
    ]:
        state = device.state
        fits = [pouch.figure == state.card for pouch in state.pouches]
        device.tap(kind="take", pouch=fits.index(is_right))
        bubble = re.search(r'class="caption".*?</p>', device.tap(kind="open"), re.DOTALL)[0]
        assert re.findall(r'class="sign-([\w-]+)', bubble) == ["figure", *told]
        device.tap(kind="go_on")


def test_the_hand_points_at_neither_answer_until_help_has_left_only_one(device):
    for place in range(3):
        answer = device.tap(kind="take", pouch=place)
        same, different = button(answer, "open"), button(answer, "is-next")
        assert "sign-same" in same
        assert "sign-different" in different
        assert "glove" not in same + different
    for _ in range(3):
        device.tap(kind="help")
    right = [pouch.figure for pouch in device.state.pouches].index(device.state.card)
    assert "glove" in button(device.tap(kind="take", pouch=right), "open")

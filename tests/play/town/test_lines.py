"""Whatever happens in a town, the radio has words and pictures for it."""

import re
from pathlib import Path
from random import Random

import pytest

import games.town
from authoring.starters import read_starter
from games.messages import message
from games.town.content import Town
from games.town.pack_rules import SPELLS
from media import art
from media.town.radio_lines import LINES
from media.town.speech import line_for
from play import rooms
from tests.games.town.random_play import random_move, random_options
from tests.games.town.random_towns import random_pack
from tests.play.device import Device

pytestmark = pytest.mark.on_one("It is about what the rules give and the templates show.")


def test_every_message_of_the_rules_has_a_line():
    source = "".join(path.read_text() for path in Path(games.town.__file__).parent.rglob("*.py"))
    codes = set(re.findall(r'(?:\.say|Refused)\(\s*"(\w+)"', source))
    codes |= {f"spell_{spell}" for spell in SPELLS}
    assert len(codes) > 40
    # A set-up, a printed cast and a teacher's order are refused in words for a grown-up.
    unsaid = {code for code in codes - set(LINES) if not code.startswith("cast_")}
    assert unsaid == {"no_hint_now", "no_board"}


def test_every_line_has_a_picture_that_exists():
    for code, (_words, pictures) in LINES.items():
        assert pictures, code
        assert all(art.exists(name) for name in pictures if "/" in name), code


@pytest.mark.parametrize("seed", range(6))
def test_any_town_at_any_moment_shows_one_line_and_something_to_tap(client, publish, seed):
    rng = Random(seed)
    town = random_pack(rng)
    device = Device(client, rooms.open_room(publish(town), random_options(rng).model_dump()))

    for _ in range(70):
        is_careful = rng.random() < 0.5
        page = device.tap(device.careful_move() if is_careful else random_move(rng, device.sight))
        assert "data-next" in page.text
        if device.table.is_over:
            break
        assert page.text.count('class="caption now"') == 1


def test_a_hint_can_name_the_child_who_gives_it():
    hints = [{"id": "h", "text": "{child} knows: {owner} likes {{ cake }}.", "children": ["bo"]}]
    town = Town.model_validate(read_starter("town").model_dump() | {"hints": hints})
    line = line_for(town, message("hint", child="esi", hint="h"), "dog")
    assert line.text == "Esi knows: {owner} likes {{ cake }}."

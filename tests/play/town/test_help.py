"""What the table offers to those who need help, without a browser."""

import re
from html import unescape

import pytest

from authoring.starters import read_starter
from games.town import moves
from games.town.content import Town
from play import rooms
from tests.play.device import Device

pytestmark = pytest.mark.on_one("It is about what the rules give and the templates show.")


@pytest.fixture
def device_for(client, publish):
    def open_device(town=None, **options):
        return Device(client, rooms.open_room(publish(town or read_starter("town")), options))

    return open_device


def _words(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def _captions(page, mark):
    found = re.findall(r'<p class="caption([^>]*)>(.*?)</p>', page.text, re.DOTALL)
    return [_words(inside) for attributes, inside in found if mark in attributes]


def test_on_hard_every_step_has_a_hand_and_a_nudge_and_the_end_retells_the_hints(device_for):
    device = device_for(level="hard", place_children=True, clock=False)
    *steps, end = device.play_to_the_end()

    for page in steps:
        assert "#glove" in page.text
        assert len(_captions(page, "data-nudge")) == 1
    told = [line for page in steps for line in _captions(page, 'data-code="hint"')]
    assert _captions(end, "data-step") == list(dict.fromkeys(told))
    assert len(set(told)) == 5


def test_with_no_prompts_the_radio_suggests_only_when_an_adult_asks(device_for):
    page = device_for(level="little", prompts=False).tap(moves.Roll())

    assert "data-no-prompts" in page.text
    assert _captions(page, "data-fresh") == []
    assert len(_captions(page, 'data-nudge="asked"')) == 1


def test_a_screen_reader_is_told_who_is_where_and_what_is_closed(device_for):
    device = device_for(level="medium", pets=["duck"])
    page = device.client.get(device.url)
    town, sight = device.table.published.content, device.sight
    told = _words(re.search(r"<dl>.*</dl>.*?</section>", page.text, re.DOTALL)[0])

    for child, house in sight.standing.items():
        assert re.search(f"{town.house[house].name} Here: (Duck, )?{town.child[child].name}", told)
    assert told.count("All ways are open.") == 5
    assert "The bridge is closed." in told
    assert town.child[sight.forest[0]].name in told.partition("In the forest:")[2]


def test_a_sentence_runs_as_its_language_does_whatever_name_begins_it(device_for):
    town = read_starter("town").model_dump()
    town["lines"] = [{"id": "to_roll", "wordings": [{"id": "own", "text": "{pet} הטילו!"}]}]
    device = device_for(Town.model_validate(town | {"language": "he", "hint_language": "en"}))
    page = device.client.get(device.url).text

    assert '<span class="words" dir="rtl">Dog הטילו!' in page
    assert '<span class="words" dir="ltr">The pets are lost!' in page


def test_the_set_up_shows_the_choices_of_the_pack_or_of_a_link(client, publish):
    town = read_starter("town").model_dump()
    town["rules"] |= {"clock": "none", "memory": True}
    address = f"/v/{publish(Town.model_validate(town)).key}/"

    def checked(query):
        inputs = re.findall(r"<input[^>]* checked", client.get(address + query).text)
        return {tuple(re.findall(r'(?:name|value)="(\w*)"', each)) for each in inputs}

    assert checked("") >= {("clock", "none"), ("memory",)}
    of_a_link = checked("?level=easy&pets=cat&no_goblin=on&no_prompts=on")
    assert of_a_link >= {("clock", "turns"), ("no_goblin",), ("no_prompts",)}
    assert not of_a_link & {("memory",), ("no_fairy",)}

"""The companion's pages, through Django's client."""

import re

import pytest

from games.players import PETS
from games.pouch.content import Pouches
from games.pouch.moves import GoOn, Help, Skip
from games.pouch.real.moves import CameOut, Judge, Missing
from media import store
from media.pouch.real_wordings import WORDINGS
from play.models import Room
from tests.games.pouch.table import STARTER
from tests.play.device import Device
from tests.support.photos import jpeg

pytestmark = pytest.mark.on_one("It is about what the rules give and the templates show.")

THREE = ["fish", "star", "key"]


@pytest.fixture
def start(publish, client):
    def start_game(content=STARTER, **choices):
        form = {"level": "little", "pets": ["cat"]} | choices
        response = client.post(f"/v/{publish(content).key}/real/start/", form)
        return Device.from_redirect(client, response) if response.status_code == 302 else response

    return start_game


def words_in(html):
    return " ".join(re.sub(r"<[^>]+>", " ", html).split())


@pytest.mark.parametrize(
    ("choices", "said"),
    [
        ({"way": "pouches", "one_hand": ["cat"]}, ["real_hide", "real_feel", "real_mix"]),
        ({"way": "bag", "practise": "on"}, ["real_hide_in_bag", "real_feel_in_bag", "real_shake"]),
        ({"way": "describe"}, ["real_round_pointed", "real_name", "real_pull", "real_keep_out"]),
        ({"way": "race", "pets": PETS[:3], "swapping": "on"}, ["real_who", "real_put_in"]),
    ],
)
def test_each_way_is_played_to_its_end_with_words_and_pictures_at_every_step(start, choices, said):
    answers = start(**choices)
    pages = [answers.client.get(answers.url).text, *(a.text for a in answers.play_to_the_end())]
    for page in pages:
        [bubble] = re.findall(r'<p class="caption".*?</p>', page, re.DOTALL)
        assert "<i" in bubble
        assert "data-next" in page
    heard = words_in("".join(pages)).replace("&#x27;", "'")
    assert [code for code in said if str(WORDINGS[code]) not in heard] == []


@pytest.mark.usefixtures("stored_files")
def test_a_pack_of_photos_alone_is_played_with_its_photos(start, client):
    things = [
        {"id": colour, "name": f"<b>{colour}", "photo": store.keep(jpeg(colour))}
        for colour in ("red", "blue")
    ]
    device = start(Pouches(title="Nuts", figures=things), level="easy")
    setup = client.get(f"/v/{device.table.published.key}/real/").text
    assert re.findall(r'name="chosen" value="(\w+)"', setup) == ["red", "blue"]
    end = device.play_to_the_end()[-1].text
    won = re.findall(r'class="won"><img class="figure-shape" src="([^"]+)"', end)
    assert sorted(client.get(url).content for url in won) == sorted([jpeg("red"), jpeg("blue")])
    assert "<b>red" not in end


def test_the_sheet_compares_the_hands_and_names_what_came_out(start):
    device = start(pick="chosen", chosen=THREE, first_hand="left", cue="word")
    hands = []
    while not device.table.is_over:
        sight = device.sight
        if sight.step != "finding":
            page = device.tap(GoOn()).text
            continue
        hands.append(re.search(r"Use your (\w+) hand", page)[1])
        if (sight.hand, sight.card.id) == ("left", "star"):
            device.tap(Judge(matches=False))
            device.tap(CameOut(figure="key"))
        elif (sight.hand, sight.card.id) == ("left", "key"):
            page = device.tap(Skip()).text
        else:
            if sight.card.id == "key":
                device.tap(Help())
            device.tap(Judge(matches=True))
    assert hands == ["left"] * 3 + ["right"] * 3
    rows = re.findall(r"<tr>.*?</tr>", device.client.get(device.url).text, re.DOTALL)
    assert {re.sub(r" \d+ s", "", words_in(row)) for row in rows} == {
        "Left hand Right hand",
        "fish Found alone Found alone",
        "star Missed came out: key Found alone",
        "key Missed (skipped) Helped",
        "Found alone 1 2",
        "Helped 0 1",
        "Missed 2 0",
    }


def test_a_wrong_tap_is_taken_back_in_a_class_too(start):
    device = start()
    Room.objects.update(is_in_class=True)
    assert not device.table.takes_adults_moves
    device.tap(GoOn())
    card = device.sight.card
    assert 'data-move="back"' in device.tap(Judge(matches=True)).text
    device.post(device.fields(Missing()) | {"move": "back"})
    assert (device.sight.step, device.sight.card) == ("finding", card)
    assert device.sight.players[0].row == ()


@pytest.mark.parametrize(
    ("choices", "words"),
    [
        ({"way": "race"}, "A race needs at least two pets"),
        ({"first_hand": "left", "pets": PETS[:2]}, "Each hand apart is for one child"),
        ({"way": "sack"}, "The choice for “way”"),
    ],
)
def test_choices_that_will_not_do_are_explained(start, choices, words):
    page = start(**choices)
    assert (page.status_code, words in page.text) == (422, True)


def words(count):
    things = [{"id": f"w{n}", "name": f"<b>word{n}", "word_only": True} for n in range(count)]
    return Pouches(title="Soft", figures=things)


@pytest.mark.parametrize("way", ["pouches", "describe"])
def test_a_pack_of_words_alone_is_shown_and_played_to_its_end(start, client, way):
    device = start(words(3), way=way)
    assert "&lt;b&gt;word2" in client.get(f"/v/{device.table.published.key}/real/").text
    assert 'face"><span class="figure-card-name"' in client.get(device.url).text
    end = device.play_to_the_end()[-1].text
    assert ("&lt;b&gt;word1" in end, "<b>word" in end) == (True, False)


def test_every_thing_that_was_chosen_is_shown_before_the_game(start, client):
    device = start(words(25), pick="chosen", chosen=[f"w{n}" for n in range(25)], pouches="3")
    assert len(device.sight.spares) == 22
    assert len(set(re.findall(r"word(\d+)<", client.get(device.url).text))) == 25

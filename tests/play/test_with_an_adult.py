"""A set-up that is kept as a link, and moves that an adult takes back."""

import re
from html import unescape
from urllib.parse import unquote

import pytest

from authoring import publishing
from authoring.models import Pack
from authoring.pack_argument import read_pack_argument
from games.registry import GAMES
from games.town.moves import Pause
from play import rooms
from play.models import Room
from tests.play.device import Device


@pytest.fixture(params=GAMES)
def device(request, client, publish):
    published = publish(read_pack_argument(f"starter:{request.param}"))
    return Device(client, rooms.open_room(published, {"level": "little"}))


def _take_back(device, tap_id):
    table = device.table
    return device.post({"id": tap_id, "moment": table.game.moment(table.state), "move": "back"})


def _press_start(client, page):
    form = re.search(r'<form class="blurb".*?</form>', page.text, re.DOTALL)[0]
    fields = {}
    for name, value in re.findall(r'name="([^"]*)" value="([^"]*)"', form):
        fields.setdefault(name, []).append(unescape(value))
    return Device.from_redirect(client, client.post(re.search(r'action="(.*?)"', form)[1], fields))


def test_a_kept_set_up_shows_the_chosen_figures_and_that_it_has_no_score(client, publish):
    slug = publish(read_pack_argument("starter:pouch")).slug
    kept = {"pets": "dog", "level": "little", "pick": "chosen", "chosen": ["key", "cup"]}
    page = client.get(f"/p/{slug}/ready/", kept | {"no_score": "on"}).text
    assert re.findall("<bdi>(.*?)</bdi>", page) == ["key", "cup"]
    assert re.findall('class="pill">(.*?)<', page) == ["No score"]


def test_moves_are_taken_back_one_by_one_and_the_game_goes_on(device):
    states = []
    for _ in range(6):
        states.append(device.table.state)
        device.tap(device.careful_move())

    for number, state in enumerate(reversed(states)):
        assert "Room-Notice" not in _take_back(device, f"back-{number}")
        assert device.table.state == state

    assert "Room-Notice" not in _take_back(device, "back-5")
    notice = unquote(_take_back(device, "once-too-often")["Room-Notice"])
    assert notice == "There is no move to take back."
    assert device.table.state == states[0]
    assert Device(device.client, device.token).play_to_the_end()


def test_taking_back_counts_once_and_also_undoes_the_last_move_of_a_game(device):
    while not device.table.is_over:
        before = device.table.state
        device.tap(device.careful_move())
    _take_back(device, "back")
    _take_back(device, "back")
    assert device.table.state == before


def test_a_game_that_its_log_no_longer_gives_is_left_as_it_is(device):
    for _ in range(3):
        device.tap(device.careful_move())
    Room.objects.update(seed="as if other rules had dealt it")
    before = device.table.state
    assert "has been updated" in unquote(_take_back(device, "back")["Room-Notice"])
    assert device.table.state == before


def test_the_pause_in_which_the_adult_decides_is_not_what_is_taken_back(client, publish):
    device = Device(client, rooms.open_room(publish(read_pack_argument("starter:town")), {}))
    before = device.sight
    device.tap(device.careful_move())
    for paused in (True, False):
        device.post(device.fields(Pause(paused)) | {"quiet": "1"})
    _take_back(device, "back")
    before.just_said = []
    assert device.sight == before


def test_a_kept_set_up_starts_the_same_game_on_the_newest_version(client, publish):
    published = publish(read_pack_argument("starter:pouch"))
    first, second = (figure.id for figure in published.content.figures[3:5])
    query = f"level=easy&pets=frog&pick=chosen&chosen={first}&chosen={second}"
    link = f"/p/{published.slug}/ready/?{query}"
    pack = Pack.objects.get(slug=published.slug)
    pack.draft["title"] = "Newer"
    pack.save()
    publishing.publish(pack, by=None)

    page = client.get(link)
    assert f'value="http://testserver{link}"' in unescape(page.text)
    assert not Room.objects.exists()

    table = _press_start(client, page).table
    assert table.published.content.title == "Newer"
    options = table.room.options
    assert (options["level"], options["pets"]) == ("easy", ["frog"])
    assert options["chosen"] == [first, second]


def test_a_kept_set_up_whose_figures_are_gone_says_so_and_keeps_the_rest(client, publish):
    published = publish(read_pack_argument("starter:pouch"))
    page = client.get(f"/p/{published.slug}/ready/?level=hard&pets=frog&pick=chosen&chosen=gone")
    assert page.status_code == 422
    assert "Choose at least two figures" in page.text
    assert (page.context["chosen_level"], page.context["chosen_pets"]) == ("hard", ["frog"])

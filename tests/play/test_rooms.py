"""The way of a move, for every game."""

from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode
from urllib.request import urlopen

import pytest

from authoring import publishing, versions
from authoring.models import Pack, Visibility
from authoring.pack_argument import read_pack_argument
from games.registry import GAMES
from play import rooms
from play.models import Move, Room
from play.moves import Tap, make_move
from tests.play.device import Device


@pytest.fixture(params=GAMES)
def published(request, publish):
    return publish(read_pack_argument(f"starter:{request.param}"))


@pytest.fixture
def device(client, published):
    return Device(client, rooms.open_room(published, {"level": "little"}))


def _edit_and_publish(published, change):
    pack = Pack.objects.get(slug=published.slug)
    change(pack.draft)
    pack.save()
    publishing.publish(pack, by=None)


def _named_parts(draft):
    lists = [each for each in draft.values() if isinstance(each, list)]
    return [part for each in lists for part in each if isinstance(part, dict) and "name" in part]


def _rename_everything(draft):
    for part in _named_parts(draft):
        part["name"] = f"Renamed {part['name']}"


def test_a_visitor_plays_a_whole_game_and_is_never_given_a_cookie(client, published):
    answers = [client.get(url) for url in ("/", f"/p/{published.slug}/", f"/v/{published.key}/")]
    answers.append(client.post(f"/v/{published.key}/start/", {"level": "little", "pets": "frog"}))
    device = Device.from_redirect(client, answers[-1])
    answers += [client.get(device.url), *device.play_to_the_end()]

    assert {answer.status_code for answer in answers} == {200, 302}
    assert "Play again" in answers[-1].text
    assert not client.cookies
    assert not any("cookie" in answer.get("Vary", "").lower() for answer in answers)


def test_a_room_ends_on_the_version_that_it_started_with(client, published, device):
    device.tap(device.careful_move())
    _edit_and_publish(published, _rename_everything)
    assert versions.live(published.slug).number == 2

    pages = [*device.play_to_the_end(), client.get(device.url)]
    assert device.table.published.number == 1
    assert not any("Renamed" in page.text for page in pages)

    again = Device.from_redirect(client, client.post(f"{device.url}again/"))
    assert again.table.published.number == 2
    assert again.table.room.options == device.table.room.options
    assert any("Renamed" in page.text for page in again.play_to_the_end())


def test_a_running_game_goes_on_when_its_pack_becomes_private(client, published, device):
    Pack.objects.update(visibility=Visibility.PRIVATE)
    for url in (f"/p/{published.slug}/", f"/v/{published.key}/"):
        assert client.get(url).status_code == 404
    assert client.post(f"/v/{published.key}/start/").status_code == 404
    assert published.content.title not in client.get("/").text

    assert "Play again" in device.play_to_the_end()[-1].text
    assert client.post(f"{device.url}again/").url == "/"


def test_the_seed_and_the_log_replay_a_stored_game(device):
    device.play_to_the_end()
    table = device.table
    game, content = table.game, table.published.content

    state = game.start(content, game.options.model_validate(table.room.options), table.room.seed)
    for entry in Move.objects.order_by("revision"):
        state = game.play(content, state, entry.seat, game.move.validate_json(entry.move), entry.at)
    assert state == table.state


def test_a_tap_that_is_sent_twice_counts_once(device):
    fields = device.fields(device.careful_move())
    first = device.post(fields)
    # Also if the game is at a moment in which that move would be allowed again.
    resent = {**device.fields(device.careful_move()), "id": fields["id"]}

    assert device.post(fields).text == device.post(resent).text == first.text
    assert Move.objects.count() == device.table.room.revision == 1


def test_a_stale_tap_gets_the_current_table_and_changes_nothing(device):
    fields = device.fields(device.careful_move())
    current = device.post(fields)
    stale = device.post({**fields, "id": "another-tap"})

    assert (stale.status_code, stale.text) == (200, current.text)
    assert device.table.room.revision == 1


def test_a_move_on_an_outdated_table_does_not_overwrite_the_newer_one(device):
    outdated, move = device.table, device.careful_move()
    device.tap(move)
    stored = Room.objects.get().state

    table, _refusal = make_move(outdated, Tap("late", outdated.game.moment(outdated.state), move))
    assert Room.objects.get().state == stored
    assert table.room.revision == Move.objects.count() == 1


def test_of_eight_rolls_at_once_on_the_real_server_one_counts(site):
    page = urlopen(f"{site.url}/p/lost-pets-in-pouchtown/").read().decode()
    key = page.split('href="/v/')[1].split("/")[0]
    room = urlopen(f"{site.url}/v/{key}/start/", b"").url

    def roll(number):
        fields = {"id": f"tap-{number}", "moment": 0, "move": '{"do":"roll"}'}
        return urlopen(f"{room}move/", urlencode(fields).encode()).read().decode()

    with ThreadPoolExecutor(8) as devices:
        answers = set(devices.map(roll, range(8)))
    assert len(answers) == 1
    assert 'data-revision="1"' in answers.pop()


@pytest.mark.parametrize(
    "wrong",
    [
        {"move": "{"},
        {"move": '{"do":"cheat","kind":"cheat"}'},
        {"move": "[" * 5000},
        {"moment": "soon"},
        {"id": ""},
        {"id": "a\x00b"},
        {"id": "x" * 65},
    ],
)
def test_a_tap_that_no_page_sends_is_a_bad_request(device, wrong):
    assert device.post(device.fields(device.careful_move()) | wrong).status_code == 400
    assert device.table.room.revision == 0


@pytest.mark.django_db
@pytest.mark.parametrize("url", ["/play/nothing/", "/p/nothing/", "/v/nothing/"])
def test_an_unknown_address_is_not_found(client, url):
    assert client.get(url).status_code == 404


@pytest.mark.parametrize(
    ("form", "words"),
    [
        ({"level": "easy"}, "Tap a pet"),
        ({"level": "easy", "pets": ["dog"] * 7}, "There is room for"),
        ({"level": "easy", "pets": ["dog", "dog"]}, "“pets”"),
        ({"level": "easy", "pets": "dragon"}, "“pets”"),
        ({"level": "impossible", "pets": "dog"}, "“level”"),
    ],
)
def test_a_set_up_that_will_not_do_says_why_and_opens_no_room(client, published, form, words):
    answer = client.post(f"/v/{published.key}/start/", form)
    assert answer.status_code == 422
    assert words in answer.text
    assert not Room.objects.exists()


def test_an_editors_text_stays_text_on_every_page_of_a_game(client, published):
    markup = '"><img src=x>{{ 7 }}%(a)s'

    def scribble(draft):
        draft |= dict.fromkeys(("title", "description", "author"), markup)
        for number, part in enumerate(_named_parts(draft)):
            part["name"] = f"{markup}{number}"
        for hint in draft.get("hints", []):
            hint["text"] = markup.replace("{{ 7 }}", "")  # In a hint, that would be a placeholder.

    _edit_and_publish(published, scribble)
    live = versions.live(published.slug)
    device = Device(client, rooms.open_room(live, {"level": "little"}))
    urls = ("/", f"/p/{live.slug}/", f"/v/{live.key}/", device.url)
    pages = [answer.text for answer in (*map(client.get, urls), *device.play_to_the_end())]

    assert not any("<img src=x>" in page for page in pages)
    assert all("&lt;img src=x&gt;{{ 7 }}%(a)s" in page for page in pages[:4])

"""The sentence frame suits the cast and the language in which the children ask."""

import re

import pytest

from authoring.town.sayings import catalogue
from games.town.pairs import moves
from play import rooms
from tests.games.town.pairs.casts import faces, numbers
from tests.play.device import Device

_REWORDED = [{"id": "pairs_frame", "wordings": [{"id": "a", "text": "Has it got …?"}]}]


def _frame(client, published):
    table = Device(client, rooms.open_room(published, {}, way="pairs")).tap(moves.Hide()).text
    return re.search(r'<p class="caption now".*?</p>', table, re.DOTALL)[0]


@pytest.mark.parametrize(
    ("town", "words"),
    [
        (faces(), "Does your card have …?"),
        (numbers(), "Is your number …?"),
        (faces(language="de"), "Hat deine Karte …?"),
        (numbers(hint_language="de"), "Ist deine Zahl …?"),
        (faces(lines=_REWORDED), "Has it got …?"),
        (faces(riddle={"frame": "<b>{pet}</b> …?"}), "&lt;b&gt;{pet}&lt;/b&gt; …?"),
    ],
)
def test_the_frame_stays_in_the_bubble(client, publish, town, words):
    assert f">{words}</span>" in _frame(client, publish(town))


def test_a_packs_own_frame_is_played_as_it_was_recorded(client, publish):
    riddle, sound = {"frame": "Est-ce qu’il a …?"}, f"{'a' * 64}.mp3"
    entries = [each for shelf in catalogue(faces(riddle=riddle)).shelves for each in shelf.entries]
    [place] = [each.place for each in entries if each.wording == riddle["frame"]]
    recording = {"id": "r", "place": place, "words": riddle["frame"], "sound": sound, "seconds": 1}
    assert sound in _frame(client, publish(faces(riddle=riddle, recordings=[recording])))


def test_a_french_frame_has_a_french_voice_and_no_english_idea_cuts_in(client, publish):
    town = faces(hint_voice="Daniel", riddle={"frame": "Il a …?", "frame_language": "fr"})
    table = Device(client, rooms.open_room(publish(town), {}, way="pairs")).tap(moves.Hide()).text
    for start in ('class="caption now"', 'id="idea-1"'):
        said = re.search(f"{start}.*?</p>", table, re.DOTALL)[0]
        assert ('lang="fr"' in said, "Il a …?" in said, "Daniel" in said) == (True, True, False)
    assert 'data-say="idea-1"' in table

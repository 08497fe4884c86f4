"""What is rendered once and remembered must look as if it had been rendered afresh."""

from dataclasses import replace
from random import Random

import pytest
from django.utils.safestring import SafeString

from authoring.starters import read_starter
from games.chance import Chance
from games.messages import Refused
from games.town.game import GAME
from play import rooms
from play.fragments import Fragment
from play.live.drawing import own_table
from play.town.scene import drawn_from, scene_of
from tests.games.town.random_play import random_move, random_options

_SOUND = "a" * 64 + ".mp3"


def test_a_hole_takes_text_as_text():
    blank = Fragment("play/town/_place.html")
    filled = blank.filled(id='"x', name="<i>{{ hole.state }}", state=SafeString("<b>"))
    assert filled == '<dt>&lt;i&gt;{{ hole.state }}</dt><dd id="about-&quot;x"><b></dd>'


def test_a_drawing_cannot_read_a_field_that_it_is_not_remembered_by():
    town = read_starter("town")
    sight = GAME.see(town, GAME.start(town, GAME.options(), "seed"), None)
    assert drawn_from("up", "host")(lambda _scene, seen: seen.up)(scene_of(town), sight) == 0
    with pytest.raises(AttributeError, match="keys"):
        drawn_from("up", "host")(lambda _scene, seen: seen.keys)(scene_of(town), sight)


def test_a_town_that_has_been_drawn_for_other_games_looks_like_a_fresh_one(publish):
    published, rng = publish(read_starter("town")), Random(1)
    town, written = published.content, published.content.model_dump_json()
    for _ in range(3):
        room = rooms.new_room(published, random_options(rng).model_dump())
        table, bot = replace(rooms.table_of(room), new_step=1), GAME.bot(town, Chance("bot"))
        for number in range(60):
            move = bot(table.sight) if rng.random() < 0.7 else random_move(rng, table.sight)
            try:
                table, refusal = replace(table, state=_after(table, move)), None
            except Refused as refused:
                refusal = refused.message
            used = own_table(table, refusal)
            if number % 12 == 11:
                fresh = replace(published, content=type(town).model_validate_json(written))
                assert used == own_table(replace(table, published=fresh), refusal)
            if table.is_over:
                break


def _after(table, move):
    return GAME.play(table.published.content, table.state, table.due[0], move, 0)


def test_each_room_finds_its_voices_under_its_own_key(publish):
    town = read_starter("town").model_dump()
    town["recordings"] = [
        {"id": id_, "place": f"children/{id_}/name", "words": name, "sound": _SOUND, "seconds": 1}
        for id_, name in ((child["id"], child["name"]) for child in town["children"])
    ]
    published = publish(GAME.content.model_validate(town))
    first = rooms.table_of(rooms.new_room(published, {"level": "little"}))
    bot = GAME.bot(published.content, Chance("bot"))
    while _SOUND.encode() not in own_table(first).plain:
        first = replace(first, state=_after(first, bot(first.sight)))
    second = replace(first, room=rooms.new_room(published, {}))
    for table, other in ((first, second), (second, first)):
        html = own_table(table).plain.decode()
        assert f"/r/{table.room.key}/{_SOUND}" in html
        assert other.room.key not in html

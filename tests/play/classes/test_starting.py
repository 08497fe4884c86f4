"""The form that starts a lesson, and a teacher's classes."""

import re

import pytest
from django.urls import reverse

from authoring.models import Pack, Visibility
from games.registry import WAYS
from media import art
from play.classes import limits
from play.classes.models import Lesson, SchoolClass
from play.classes.signs import Sign
from play.joining.spelling import PICTURES
from play.models import Room
from tests.play.classes.teacher import beat, play, words


def _chosen(page, name):
    return re.search(rf'name="{name}" value="(\w*)" checked', page.text)[1]


def _names(html):
    return set(re.findall(r'<(?:input|select)[^>]* name="(\w+)"', html)) - {"pets"}


def test_a_teacher_with_no_class_needs_one_form_and_no_choice(editor_client, pouch):
    url = reverse("classes:play")
    assert 'value="My class"' in editor_client.get(url, {"pack": pouch.slug}).text
    page = editor_client.post(url, {"pack": pouch.slug}, follow=True)

    assert words(page).count("No tablet yet") == 6
    assert [room.seats.count() for room in Room.objects.all()] == [4] * 6
    again = editor_client.get(url, {"pack": pouch.slug})
    assert again.url == f"/classes/{SchoolClass.objects.get().id}/play/?pack={pouch.slug}"


def test_every_table_gets_the_games_own_options_and_its_own_deal(teacher, town):
    options = {"options_for": f"{town.slug}/town", "clock": "none", "no_goblin": "on"}
    lesson = teacher.start(town, level="easy", players=3, volume=30, **options)

    rooms = [lesson.table(number).room for number in (1, 2)]
    for room in rooms:
        chosen = [room.options[name] for name in ("level", "clock", "goblin")]
        assert (chosen, room.volume, room.seats.count()) == (["easy", False, False], 30, 3)
    assert rooms[0].seed != rooms[1].seed
    next_time = teacher.client.get(teacher.url("start"))
    assert (_chosen(next_time, "level"), _chosen(next_time, "clock")) == ("easy", "none")


def test_a_class_plays_with_the_companion(teacher, each_game):
    lesson = teacher.start(each_game, where="real")
    tablet = teacher.scan(1)

    assert tablet.table.game is WAYS[each_game.game]["real"]
    assert _chosen(teacher.client.get(teacher.url("start")), "where") == "real"
    assert "last round" in lesson.do("finish")
    assert lesson.table(1).progress.is_last_round


@pytest.mark.parametrize("where", ["", "real"])
def test_no_games_option_has_the_name_of_one_of_the_forms_own_fields(teacher, each_game, where):
    page = teacher.client.get(
        teacher.url("start"), {"pack": each_game.slug, "options_for": "", "where": where}
    )
    own, games = page.text.split('name="level"', 1)

    assert _names(games) > {"level"}
    assert _names(own).isdisjoint(_names(games) - {"level"})


def test_the_form_says_how_long_it_takes_and_suggests_a_level_that_fits(teacher, town):
    def advice(minutes):
        asked = {"pack": town.slug, "options_for": "", "level": "hard", "minutes": minutes}
        return words(teacher.client.get(teacher.url("start"), asked))

    assert "takes about 19 minutes. That fits." in advice(30)
    assert "Choose a level that fits: Easy" in advice(15)
    assert "Choose a level that fits: Little ones" in advice(10)
    assert "too tight" in advice(5)
    assert "Choose a level" not in advice(5)
    assert "no clock runs" in advice("")


def test_she_is_offered_her_private_packs_but_not_a_colleagues(teacher, editor, pouch, town):
    Pack.objects.update(visibility=Visibility.PRIVATE)
    Pack.objects.filter(slug=pouch.slug).update(owner=editor)

    assert town.slug not in teacher.client.get(teacher.url("start")).text
    assert "no longer published" in words(teacher.send(town))
    teacher.start(pouch)
    tablet = teacher.scan(1)
    assert tablet.client.get(tablet.url).status_code == 200


def test_a_bad_form_starts_nothing_and_says_what_is_wrong(teacher, town, pouch):
    race = {"options_for": f"{pouch.slug}/pouch", "race": "on", "players": 1}
    for published, fields, said in [
        (town, {"tables": limits.TABLES + 1}, "less than or equal to 30"),
        (town, {"tables": "many"}, "whole number"),
        (town, {"players": 5}, "room for 4 players"),
        (town, {"minutes": 2}, "greater than or equal to 5"),
        (town, {"level": "impossible"}, "impossible is not one of"),
        (town, {"volume": 7}, "7 is not one of"),
        (pouch, race, "two"),
    ]:
        answer = teacher.send(published, **fields)
        assert answer.status_code == 422
        assert said in words(answer).partition("Nothing was started")[2], fields
    assert not Lesson.objects.exists()


@pytest.mark.parametrize("limit", ["CLASSES", "OPEN_LESSONS"])
def test_past_a_limit_she_is_told_what_to_do(teacher, pouch, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1)
    teacher.start(pouch).do("pause")
    if limit == "CLASSES":
        answer = teacher.client.post(reverse("classes:list"), {"name": "More", "tables": 1})
    else:
        answer = teacher.send(pouch)

    assert "which is the most" in words(answer)
    assert (SchoolClass.objects.count(), Lesson.objects.count()) == (1, 1)


def test_a_class_is_renamed_and_its_name_stays_text(teacher):
    assert teacher.client.post(teacher.url("class"), {"name": "x" * 61}).status_code == 422
    teacher.client.post(teacher.url("class"), {"name": "<b>2a</b>"})

    for url in (teacher.url("class"), teacher.url("cards"), reverse("classes:list")):
        page = teacher.client.get(url).text
        assert "&lt;b&gt;2a" in page
        assert "<b>2a" not in page


def test_deleting_a_class_takes_its_cards_and_games_along(teacher, pouch, client):
    teacher.start(pouch)
    tablet, card = teacher.scan(1), teacher.card(1)
    play(tablet, 1)
    beat(tablet)
    teacher.client.post(teacher.url("delete"))

    assert not Room.objects.exists()
    assert [client.get(url).status_code for url in (card, tablet.url)] == [404, 404]


def test_no_two_tables_share_a_picture_with_each_other_or_with_a_code():
    signs = [Sign(number) for number in range(1, limits.TABLES + 1)]

    assert len({sign.name for sign in signs}) == limits.TABLES
    assert {sign.name for sign in signs}.isdisjoint(map(art.label, PICTURES.values()))

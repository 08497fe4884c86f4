"""The teacher sees which questions were missed, in the lesson and afterwards."""

import csv
import html

import pytest
from django.urls import reverse

from authoring.models import Pack
from games.town.moves import Answer
from games.town.riddle_game.moves import Flip
from play.classes.belongings import CLASSES
from play.models import Room
from tests.games.town.asking.packs import SUMS
from tests.play.classes.teacher import words
from tests.play.questions.conftest import answer

LEGS = "How many legs has a spider?"


def _start(teacher, published, way="riddle", **options):
    if way == "riddle":
        options |= {"where": way, "options_for": f"{published.slug}/{way}"}
    return teacher.start(published, **options)


def _to_the_question(tablet):
    while not isinstance(move := tablet.careful_move(), Answer):
        tablet.tap(move)
    return tablet


def _results(lesson, **query):
    return lesson.client.get(reverse("results:lesson", args=[lesson.id]), query)


def _sheet(lesson, which):
    text = b"".join(_results(lesson, csv=which).streaming_content).decode("utf-8-sig")
    return list(csv.reader(text.splitlines()))


@pytest.mark.parametrize("way", ["riddle", "town"])
def test_a_missed_question_is_in_the_live_view_results_and_csv(teacher, editor, spider, way):
    lesson = _start(teacher, spider, way)
    first, second = (_to_the_question(teacher.scan(number)) for number in (1, 2))
    assert "missed" not in lesson.view()
    answer(first, "six")
    answer(second, "eight")

    assert f"{LEGS} Wrong 1 of 2 times {lesson.table(1).sign.name}" in lesson.view()
    assert "six" not in lesson.view()
    assert "Answered instead “six” once" in words(_results(lesson))
    assert _sheet(lesson, "questions")[1:] == [[LEGS, "2", "1", "six", "1"]]
    assert [row[-1] for row in _sheet(lesson, "tables")] == ["Questions missed", "1", "0"]

    kept = [file for name, file in CLASSES.entries(editor) if name.endswith("-questions.csv")]
    assert [LEGS in file.read().decode() for file in kept] == [True]

    Room.objects.all().delete()
    assert LEGS in words(_results(lesson))


@pytest.mark.parametrize("is_made", [False, True])
def test_only_its_editor_is_led_to_the_studio(teacher, editor, publish, spider, is_made):
    published = publish(SUMS) if is_made else spider
    lesson = _start(teacher, published)
    tablet = teacher.scan(1)
    while not lesson.table(1).questions_missed:
        state = _to_the_question(tablet).table.state
        tablet.tap(Answer((state.quiz.posed.asked.right[0] + 1) % 3))
    assert "Open in the studio" not in lesson.view() + words(_results(lesson))

    Pack.objects.update(owner=editor)
    for page in (lesson.client.get(lesson.url), _results(lesson)):
        link = page.text.partition("Open in the studio")[0].rpartition('href="')[2]
        studio = lesson.client.get(html.unescape(link.partition('"')[0]))
        assert "/questions" in studio.request["PATH_INFO"]
        assert (LEGS if not is_made else "times") in studio.text


def test_the_results_of_a_riddle_tell_of_its_ending_and_its_wrong_card_turns(teacher, spider):
    lesson = _start(teacher, spider, source="hear", level="medium")
    tablet = teacher.scan(1)
    tablet.tap(tablet.careful_move())
    child = tablet.sight.suspects[0]
    tablet.tap(Flip(child))
    tablet.play_to_the_end()
    page = words(_results(lesson))
    assert "Found the owner" in page
    assert f"{spider.content.child[child].name} × 1" in page
    assert "Which questions" not in page

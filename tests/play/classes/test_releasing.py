"""A riddle whose hints wait for the teacher."""

import re

import pytest

from tests.play.classes.teacher import beat


@pytest.fixture
def lesson(teacher, town):
    options = {"options_for": f"{town.slug}/riddle", "source": "release", "level": "medium"}
    return teacher.start(town, where="riddle", **options)


def _seen(lesson):
    return re.findall(r'name="seen" value="([^"]+)"', lesson.client.get(lesson.url).text)


def _heard(*tablets):
    return [len(tablet.sight.hints) for tablet in tablets]


def test_a_table_that_waits_for_her_is_not_stuck(wait, teacher, lesson):
    tablet = teacher.scan(1)
    for _ in range(10):
        wait(12)
        beat(tablet)
    assert lesson.table(1).is_still
    assert "Waits for the next hint" in lesson.view()
    assert "Tables that wait for the next hint: 1 of 2." in lesson.view()


def test_a_double_tap_releases_one_hint_for_all(teacher, lesson):
    tablets, seen = (teacher.scan(1), teacher.scan(2)), _seen(lesson)
    assert lesson.do("release", seen=seen) == "2 tables have their next hint."
    assert "No table is ready" in lesson.do("release", seen=seen, status=409)
    assert _heard(*tablets) == [1, 1]


def test_she_releases_a_hint_for_one_table(teacher, lesson):
    tablets, seen = (teacher.scan(1), teacher.scan(2)), _seen(lesson)
    assert lesson.do("release", table=2, seen=seen) == "Table 2: It has its next hint."
    assert "nothing was changed" in lesson.do("release", table=2, seen=seen, status=409)
    assert _heard(*tablets) == [0, 1]


def test_a_paused_table_and_one_with_no_tablet_miss_no_hint(teacher, lesson):
    first = teacher.scan(1)
    assert lesson.do("release", seen=_seen(lesson)) == "1 table has its next hint."
    second = teacher.scan(2)
    lesson.do("pause", table=1)
    lesson.do("release", seen=_seen(lesson))
    assert _heard(first, second) == [1, 1]


def test_after_the_last_hint_the_children_name_the_owner_themselves(teacher, lesson):
    tablet = teacher.scan(1)
    for _ in range(lesson.table(1).progress.of - 1):
        lesson.do("release", seen=_seen(lesson))
    lesson.do("release", seen=_seen(lesson), status=409)
    assert len(tablet.sight.suspects) == 1
    assert not tablet.table.is_over


def test_other_lessons_have_no_such_button(teacher, town):
    lesson = teacher.start(town, where="riddle")
    assert "Release the next hint" not in lesson.view()
    assert "don’t wait for you" in lesson.do("release", status=409)

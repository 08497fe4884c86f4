"""The lesson's clock. No test here opens the teacher's page to make it run."""

import pytest

from tests.play.classes.teacher import beat


@pytest.fixture
def tick(wait):
    def pass_minutes(tablet, minutes):
        wait(10)
        beat(tablet)
        for _ in range(round(minutes * 2)):
            wait(30)
            beat(tablet)

    return pass_minutes


def test_the_last_round_comes_by_itself_when_time_is_nearly_up(teacher, pouch, tick, wait):
    lesson = teacher.start(pouch, minutes=6, level="medium")
    tablet = teacher.scan(1)
    tick(tablet, 3.5)
    assert not lesson.table(1).progress.is_last_round

    tick(tablet, 0.5)
    assert [lesson.table(number).progress.is_last_round for number in (1, 2)] == [True, True]
    tablet.play_to_the_end()
    tick(tablet, 0.5)
    assert lesson.lesson.ended_at


def test_she_is_asked_instead_if_she_chose_that_and_can_call_it_off(teacher, pouch, tick):
    lesson = teacher.start(pouch, minutes=5, ending="ask")
    tick(teacher.scan(1), 4)
    assert not lesson.table(1).progress.is_last_round
    assert "Shall the last round begin?" in lesson.view()

    lesson.do("finish")
    assert lesson.do("more_minutes") == "You have 6 minutes left. The last round is called off."
    assert not lesson.table(1).progress.is_last_round
    assert "from 5 to 240" in lesson.do("minutes", minutes="soon", status=409)
    lesson.do("minutes", minutes=20)
    assert "20 minutes left" in lesson.view()


def test_the_clock_stands_before_a_tablet_is_in_in_a_pause_and_overnight(
    teacher, pouch, tick, wait
):
    lesson = teacher.start(pouch)
    wait(600)
    tablet = teacher.scan(1)
    tick(tablet, 1)
    lesson.do("pause")
    tick(tablet, 1)
    lesson.do("resume")
    tick(tablet, 1)
    wait(20 * 3600)
    tick(tablet, 1)

    assert lesson.lesson.seconds_played == 180
    assert "27 minutes left" in lesson.view()
    assert lesson.table(1).standing == "playing"
    lesson.do("pause")
    lesson.do("resume", minutes=45)
    assert "45 minutes left" in lesson.view()


def test_tablets_that_were_left_on_do_not_use_up_the_lesson(teacher, pouch, tick):
    lesson = teacher.start(pouch, minutes=13)
    tick(teacher.scan(1), 12)

    assert 570 <= lesson.lesson.seconds_played <= 630
    assert not lesson.lesson.is_finishing

"""Pausing, putting aside and finishing a lesson, and the controls of its live view."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from play.classes import limits
from play.classes.models import TableGame
from play.live import relay
from play.models import Room
from tests.play.classes.teacher import beat, play, words


def _again(tablet):
    return tablet.client.post(f"{tablet.url}again/").url


def test_a_paused_table_takes_no_move_until_she_lets_it_carry_on(teacher, pouch):
    lesson = teacher.start(pouch)
    tablets = [teacher.scan(1), teacher.scan(2)]

    def moving():
        before = [tablet.table.state for tablet in tablets]
        for tablet in tablets:
            play(tablet, 1)
        return [tablet.table.state != was for tablet, was in zip(tablets, before, strict=True)]

    assert lesson.do("pause", table=2) == "Table 2: It is paused."
    assert moving() == [True, False]
    lesson.do("pause")
    assert moving() == [False, False]
    assert "whole class is paused" in lesson.do("resume", table=1, status=409)
    lesson.do("resume")
    assert moving() == [True, True]


def test_no_tablet_takes_her_pause_for_its_own(
    teacher, each_game, monkeypatch, django_capture_on_commit_callbacks
):
    """A table that came paused, with no word of the teacher, would open the child's pause menu."""
    lesson, events = teacher.start(each_game, tables=1), []
    teacher.scan(1)
    monkeypatch.setattr(relay, "may_be_heard", lambda _room: True)
    monkeypatch.setattr(relay, "publish", events.append)
    for control in ("pause", "resume"):
        with django_capture_on_commit_callbacks(execute=True):
            lesson.do(control)

    # An event with no table makes a device fetch its standing.
    told = [b"data-paused" in table if (table := it.table.plain) else "standing" for it in events]
    assert told == ["standing", True, False, "standing"]


def test_two_paused_games_are_kept_and_the_tablets_follow_her(teacher, pouch, town):
    first = teacher.start(pouch)
    tablet = teacher.scan(1)
    play(tablet, 3)
    in_pouch = tablet.sight.players
    second = teacher.start(town)
    play(tablet, 3)
    in_town = tablet.table.state.board
    assert first.lesson.is_paused
    assert "Unfinished games" in words(teacher.client.get(teacher.url("class")))

    assert "The other game is paused and kept" in first.do("resume")
    assert (tablet.sight.players, tablet.table.seats) == (in_pouch, [0, 1])
    second.do("restart", table=2)
    second.do("resume")
    assert tablet.table.state.board == in_town
    first.do("restart", table=1)
    assert tablet.table.room == second.table(1).room


def test_a_false_start_is_not_kept(teacher, pouch):
    mistake = teacher.start(pouch)
    teacher.start(pouch, level="easy")

    assert mistake.lesson.ended_at


def test_a_lesson_outlives_its_rooms_and_deals_again(teacher, pouch):
    lesson = teacher.start(pouch)
    lesson.do("pause")
    Room.objects.all().delete()
    assert teacher.client.get(teacher.url("class")).status_code == 200

    lesson.do("resume")
    assert teacher.scan(2).table.room == lesson.table(2).room
    assert TableGame.objects.count() == 4


def test_finish_now_ends_every_table_happily_and_waits_for_no_empty_one(teacher, each_game):
    lesson = teacher.start(each_game, tables=3)
    tablets = [teacher.scan(1), teacher.scan(2)]
    lesson.do("pause", table=2)
    lesson.do("pause")
    lesson.do("finish")

    for tablet in tablets:
        assert "Last round." in lesson.view()
        tablet.play_to_the_end()
        outcome = tablet.table.game.outcome(tablet.table.state)
        assert outcome.won
        assert outcome.turns <= 3
    assert "This lesson is finished." in lesson.view()
    assert "nothing was changed" in lesson.do("pause", status=409)


def test_a_table_that_is_early_plays_again_and_after_the_lesson_waits(teacher, pouch, town):
    lesson = teacher.start(pouch, players=1)
    tablet = teacher.scan(1)
    lesson.do("lock", table=1)
    tablet.play_to_the_end()
    assert [_again(tablet), _again(tablet)] == [tablet.url] * 2
    assert tablet.table.room.is_locked
    assert (
        list(lesson.lesson.games.filter(table__number=1).values_list("is_current")).count((True,))
        == 1
    )
    assert lesson.lesson.games.count() == 3

    lesson.do("finish")
    tablet.play_to_the_end()
    waiting = _again(tablet)
    assert "Wait for your teacher" in tablet.client.get(waiting).text
    assert tablet.client.post(waiting).status_code == 204
    teacher.start(town)
    assert tablet.client.post(waiting)["HX-Refresh"] == "true"
    assert tablet.client.get(waiting).url == tablet.url
    assert tablet.table.published == town


def test_mute_and_volume_reach_every_table_and_its_next_game(teacher, pouch):
    lesson = teacher.start(pouch)
    assert lesson.do("volume", volume=30) == "Volume at all tables: Quiet."
    lesson.do("mute")
    lesson.do("restart", table=1)
    lesson.do("volume", volume=1000, status=409)

    assert {(lesson.table(n).room.is_muted, lesson.table(n).room.volume) for n in (1, 2)} == {
        (True, 30)
    }
    lesson.do("unmute")
    assert not lesson.table(1).room.is_muted


def test_she_helps_one_table_and_is_told_what_came_of_it(teacher, town):
    lesson = teacher.start(town, level="easy")
    tablet, other = teacher.scan(1), lesson.table(2).room.state

    assert "no move to take back" in lesson.do("back", table=1, status=409)
    seen = lesson.table(1).moment
    assert "skipped" in lesson.do("skip", table=1)
    assert "just moved on" in lesson.do("skip", table=1, moment=seen, status=409)
    assert lesson.table(1).due == ["cat"]
    lesson.do("back", table=1)
    assert lesson.table(1).due == ["dog"]

    assert "isn’t short of time" in lesson.do("more_time", table=1, status=409)
    while lesson.table(1).due == ["dog"]:
        play(tablet, 1)
    late = tablet.table.state.radio.minutes
    lesson.do("more_time", table=1)
    assert tablet.table.state.radio.minutes < late
    lesson.do("hint", table=1)
    assert lesson.table(1).progress.done == 1
    assert lesson.table(2).room.state == other


def test_a_restart_that_is_sent_twice_counts_once(teacher, pouch):
    lesson = teacher.start(pouch)
    tablet, game = teacher.scan(1), lesson.table(1).game.id
    lesson.do("restart", table=1, game=game)
    lesson.do("restart", table=1, game=game, status=409)

    assert lesson.lesson.games.count() == 3
    assert (tablet.table.room, tablet.table.seats) == (lesson.table(1).room, [0, 1])


def test_a_removed_device_stays_out_of_a_locked_table(teacher, pouch, client):
    lesson = teacher.start(pouch)
    tablet, other = teacher.scan(1), teacher.scan(2)
    lesson.do("remove", table=1, device=other.table.device.id, status=409)
    lesson.do("remove", table=1, device=tablet.table.device.id)
    lesson.do("lock", table=1)

    assert [client.get(each.url).status_code for each in (tablet, other)] == [404, 200]
    assert client.post(client.get(teacher.card(1)).url).status_code == 403
    lesson.do("unlock", table=1)
    assert teacher.scan(1).table.seats == [0, 1]


def test_she_sees_who_is_stuck_and_for_how_long(teacher, town, wait):
    lesson = teacher.start(town, tables=4)
    busy, still, asleep = (teacher.scan(number) for number in (1, 2, 3))
    for _ in range(5):
        wait(30)
        beat(busy)
        beat(still)
    play(busy, 1)

    assert [lesson.table(n).standing for n in (1, 2, 3, 4)] == [
        "playing",
        "stuck",
        "cut_off",
        "empty",
    ]
    assert "May need you: Toadstool (2), Whale (3)" in lesson.view()
    assert "no move for 2 min" in lesson.view()
    wait(10)
    beat(asleep)
    assert lesson.table(3).standing == "playing"


def test_a_table_that_moves_and_gets_no_further_is_stuck_too(teacher, pouch):
    lesson = teacher.start(pouch, players=1, level="medium")
    teacher.scan(1)
    for _ in range(12):
        if lesson.table(1).standing == "playing":
            lesson.do("skip", table=1)

    assert "Stuck for 5 turns" in lesson.view()


def test_the_live_view_of_thirty_tables_takes_no_more_queries_than_that_of_one(teacher, pouch):
    def queries(tables):
        lesson = teacher.start(pouch, tables=tables)
        teacher.scan(tables)
        with CaptureQueriesContext(connection) as made:
            assert lesson.view().count("More…") == tables
        return len(made)

    assert queries(1) == queries(limits.TABLES) <= 8

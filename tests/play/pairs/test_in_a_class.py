"""A lesson in pairs, from the teacher's start to her results."""

from django.urls import reverse

from games.town.pairs import moves
from tests.games.town.pairs.casts import faces
from tests.play.classes.teacher import Teacher


def test_a_lesson_in_pairs_is_paused_helped_and_finished(editor_client, editor, publish):
    teacher = Teacher(editor_client, editor)
    lesson = teacher.start(publish(faces()), where="pairs", level="medium", tables=1)
    tablet = teacher.scan(1)
    secret = tablet.table.state.secret
    assert f'data-secret="{secret}"' in tablet.tap(moves.Show()).text
    assert secret.title() not in lesson.view().split()

    lesson.do("pause")
    assert "data-secret" not in tablet.client.get(tablet.url).text
    lesson.do("resume")
    tablet.tap(moves.Show())
    tablet.tap(moves.Hide())
    lesson.do("hint", table=1)
    assert len(tablet.sight.face_up) == 12

    lesson.do("finish")
    assert "both of you" in tablet.play_to_the_end()[-1].text
    assert tablet.table.state.guesses == 2
    assert lesson.table(1).progress.done == 2
    assert editor_client.get(reverse("results:lesson", args=[lesson.id])).status_code == 200

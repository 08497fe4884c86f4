"""Neither the right answer nor the hint that it earns reaches a browser before its time."""

import html
from copy import deepcopy
from dataclasses import replace

import pytest

from games.town.moves import Answer
from media.town.words import hint_text
from play import rooms
from play.models import Device as StoredDevice
from play.models import Room
from tests.games.town.asking.packs import SPIDER, SUMS
from tests.play.device import Device
from tests.play.live.test_rights import pushed  # noqa: F401
from tests.play.questions.conftest import at_a_question, each_way

pytestmark = pytest.mark.on_one("It is about what the rules give and the templates show.")


def _keeper(state):
    """The part of any way's state that has the quiz."""
    game = getattr(state, "game", state)
    return getattr(game, "radio", game)


def _store(device, state):
    stored = device.table.game.state.dump_json(state).decode()
    Room.objects.filter(id=device.table.room.id).update(state=stored, revision=0)


@pytest.fixture
def traffic(client, pushed):  # noqa: F811
    """All that a player and a whiteboard get: pages, the answer to a move, a catch-up, a push."""

    def of(player, board, state, move):
        _store(player, state)
        got = [client.get(player.url), client.get(board.url)]
        events = pushed(lambda: got.append(player.tap(move)))
        got += [client.post(f"{board.url}live/", {"room": "", "since": ""}), client.get(board.url)]
        assert {each.status_code for each in got} == {200}
        texts = [f"{sorted(each.headers)}{each.text}" for each in got]
        return texts + [event.table.plain.decode() for event in events]

    return of


@each_way
@pytest.mark.parametrize("town", [SPIDER, SUMS], ids=["hers", "made"])
def test_another_right_answer_and_hint_give_the_same_bytes(client, publish, traffic, town, way):
    published = publish(town)
    player = Device(client, rooms.open_room(published, {"pets": ["dog", "cat"]}, way=way))
    game, room = player.table.game, player.table.room
    board = Device(client, StoredDevice.objects.create(room=room, is_whiteboard=True).token)
    options = game.options(**game.usual_options(town) | {"pets": ["dog", "cat"]})
    ours = at_a_question(game, town, game.start(town, options, "secret"))
    posed = _keeper(ours).quiz.posed
    (right,) = posed.asked.right
    other_right, wrong, *_ = (at for at in range(len(posed.asked.answers)) if at != right)

    theirs = deepcopy(ours)
    other_hint = next(each.id for each in town.hints if each.id != posed.hint)
    other = replace(posed, hint=other_hint, asked=replace(posed.asked, right=(other_right,)))
    _keeper(theirs).quiz = replace(_keeper(ours).quiz, posed=other)
    if way == "riddle":
        theirs.script = (other_hint,)

    sent = traffic(player, board, ours, Answer(wrong))
    assert len(sent) == 6
    assert all("quiz-answer" in each for each in sent)
    assert sent == traffic(player, board, theirs, Answer(wrong))

    words = hint_text(town, town.hint[posed.hint])
    assert not any(words in html.unescape(each) for each in sent)
    earned = traffic(player, board, ours, Answer(right))
    assert [words in html.unescape(each) for each in earned] == [False] * 2 + [True] * 4


@each_way
def test_a_page_does_not_tell_which_answer_she_typed_first_or_ticked(client, publish, way):
    """The packs differ in their answers' ids, order and ticks. On the screen they lie alike."""
    panels = []
    for order in (["six", "eight", "ten"], ["ten", "six", "eight"]):
        content = SPIDER.model_dump(mode="json")
        content["questions"][0]["answers"] = [
            {"id": f"a{at}", "text": text, "right": at == 0} for at, text in enumerate(order)
        ]
        published = publish(type(SPIDER).model_validate(content))
        device = Device(client, rooms.open_room(published, {}, way=way))
        game, town = device.table.game, published.content
        options = game.options(**game.usual_options(town))
        state = at_a_question(game, town, game.start(town, options, "secret"))
        quiz, laid = _keeper(state).quiz, sorted(order)
        ids = tuple(f"a{order.index(text)}" for text in laid)
        asked = replace(quiz.posed.asked, answers=ids, right=(laid.index(order[0]),))
        _keeper(state).quiz = replace(quiz, posed=replace(quiz.posed, asked=asked))
        _store(device, state)
        before, _, rest = client.get(device.url).text.partition('<section class="quiz"')
        panel, _, after = rest.partition("</section>")
        assert "eight" in panel
        assert ">eight<" not in before + after
        panels.append(panel)
    assert panels[0] == panels[1]

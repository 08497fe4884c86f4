"""A hint is earned by a right answer: in the town, on the radio and in the riddle (T27)."""

import pytest

from games import orders
from games.chance import Chance
from games.messages import Refused
from games.town import script
from games.town.game import GAME as TOWN
from games.town.moves import Answer, Tick
from games.town.radio_only.game import GAME as RADIO
from games.town.riddle_game.game import GAME as RIDDLE
from tests.games.town.asking.packs import SPIDER, SUMS
from tests.games.town.towns import STARTER

each_way = pytest.mark.parametrize("game", [TOWN, RADIO, RIDDLE], ids=lambda game: game.key)


def _states(game, town, seed="earning", **chosen):
    """Each state of a careful game, with the move that is made in it."""
    options = game.usual_options(town) | {"pets": ["dog", "cat"]} | chosen
    state, bot = game.start(town, game.options(**options), seed), game.bot(town, Chance(seed))
    while not game.outcome(state):
        move = bot(game.see(town, state, None))
        yield state, move
        state = game.play(town, state, game.due(state)[0], move, 0)
    yield state, None


def _asked(game, town=SPIDER, **chosen):
    return next(state for state, move in _states(game, town, **chosen) if isinstance(move, Answer))


def _seen(game, state):
    sight = game.see(SPIDER, state, None)
    return getattr(sight, "game", sight)


def _answer(game, state, text):
    place = next(each.place for each in _seen(game, state).question.answers if each.text == text)
    return game.play(SPIDER, state, game.due(state)[0], Answer(place), 0)


@each_way
def test_a_wrong_answer_gets_another_try_and_the_right_one_the_hint(game):
    asked = _asked(game)
    missed = _answer(game, asked, "six")
    sight = _seen(game, missed)
    assert [each.text for each in sight.question.answers if each.is_tried] == ["six"]
    assert (list(sight.hints), sight.turns) == ([], _seen(game, asked).turns)
    assert game.due(missed) == game.due(asked)

    earned = _answer(game, game.state.validate_json(game.state.dump_json(missed)), "eight")
    assert (len(_seen(game, earned).hints), _seen(game, earned).question) == (1, None)
    (answered,) = game.progress(SPIDER, earned).questions
    assert (answered.key, answered.wrong) == ("q:legs", ("six",))


@each_way
def test_only_the_pet_that_is_up_answers_and_only_with_an_untried_answer(game):
    state = _answer(game, _asked(game), "six")
    (up,), question = game.due(state), _seen(game, state).question
    tried = next(each.place for each in question.answers if each.is_tried)
    for seat, place in [(up, tried), (up, -1), (up, 3), (1 - up, question.untried[0])]:
        with pytest.raises(Refused):
            game.play(SPIDER, state, seat, Answer(place), 0)


@each_way
def test_an_adults_skip_and_the_teachers_hint_give_the_same_hint_with_no_answer(game):
    asked = _asked(game)
    hints = _seen(game, _answer(game, asked, "eight")).hints
    skipped = game.play(SPIDER, asked, 0, game.skip(asked), 0)
    for passed in (skipped, game.obey(SPIDER, asked, orders.GiveHint(), 0)):
        assert (_seen(game, passed).hints, _seen(game, passed).question) == (hints, None)
        assert game.progress(SPIDER, passed).questions == ()
        assert game.moment(passed) != game.moment(asked)


def test_beside_a_printed_board_a_passed_question_still_has_its_cards_turned():
    asked = _asked(RADIO, level="easy")
    skipped = RADIO.play(SPIDER, asked, 0, RADIO.skip(asked), 0)
    for passed in (skipped, RADIO.obey(SPIDER, asked, orders.GiveHint(), 0)):
        assert [each.code for each in passed.chores] == ["paper_flip"]


@each_way
def test_the_next_pet_takes_over_the_question_of_one_that_leaves(game):
    asked = _asked(game)
    left = game.obey(SPIDER, asked, orders.Away(tuple(game.due(asked))), 0)
    assert game.due(left) != game.due(asked)
    assert _seen(game, left).question == _seen(game, asked).question


def test_a_real_clock_stands_still_for_a_question():
    asked = _asked(TOWN, real_time=True)
    assert TOWN.play(SPIDER, asked, 0, Tick(), 50).radio.minutes == asked.radio.minutes


@each_way
@pytest.mark.parametrize("level", ["little", "medium"])
def test_the_bot_earns_every_hint_by_trying(game, level):
    *_, (end, _) = _states(game, SUMS, level=level)
    progress = game.progress(SUMS, end)
    assert len(progress.questions) == progress.done - game.outcome(end).won > 0


@each_way
def test_with_questions_off_a_pack_plays_like_one_that_has_none(game):
    off = {"source": "hear"} if game is RIDDLE else {"questions": False}
    assert list(_states(game, SUMS, **off)) == list(_states(game, STARTER, **off))


def test_only_a_pack_with_questions_has_lines_for_them_to_reword():
    assert set(script.codes_of(SUMS)) - set(script.codes_of(STARTER)) == script._EARNING_CODES

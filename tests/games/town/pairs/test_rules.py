"""In pairs (T28): its rules one by one, and what holds however it is played."""

import random
from dataclasses import replace

import pytest

from games import orders
from games.chance import Chance
from games.messages import Refused
from games.players import LEVELS
from games.town.pairs import moves
from games.town.pairs.game import GAME
from games.town.pairs.ideas import ideas
from games.town.pairs.options import Options
from tests.games.town.pairs.casts import faces, numbers
from tests.games.town.towns import STARTER

FACES = faces(32)


def after(game, *steps):
    for step in steps:
        if hasattr(step, "order"):
            game = GAME.obey(FACES, game, step, 0)
        else:
            game = GAME.play(FACES, game, game.due[0], step, 0)
    return game


def dealt():
    return GAME.start(FACES, Options(), "seed")


def asking():
    return after(dealt(), moves.Show(), moves.Hide())


def guess(game, child):
    return after(game, moves.Guess(), moves.Name(child))


def wrong(game):
    return [child for child in game.face_up if child != game.secret]


def codes(game):
    return [each.code for each in game.said]


def test_t28_one_keeps_the_card_the_other_finds_it_and_then_they_swap():
    game = asking()
    assert game.due == [1]
    first = game.secret
    game = after(guess(game, first), moves.Swap())
    assert (game.phase, game.due, game.turned) == ("away", [1], ())
    game = after(game, moves.Show(), moves.Hide())
    assert game.due == [0]
    assert game.secret != first
    game = guess(game, game.secret)
    assert GAME.outcome(game).won
    assert codes(game) == ["pairs_found", "pairs_won"]


@pytest.mark.parametrize(
    ("town", "counts"),
    [(FACES, [6, 12, 24, 32]), (faces(10), [6, 10, 10, 10]), (numbers(), [10, 20, 99, 99])],
)
def test_the_level_decides_the_number_of_cards(town, counts):
    assert [len(GAME.start(town, Options(level=each), "s").cards) for each in LEVELS] == counts
    assert len(GAME.start(town, Options(), "s").cards) == counts[2]


def test_a_pinned_owner_is_not_always_the_secret():
    town = faces(owner="ada")
    assert len({GAME.start(town, Options(), str(seed)).secret for seed in range(20)}) > 8


def test_any_card_turns_and_turns_back_but_one_stays_up():
    game = asking()
    turned = after(game, moves.Flip(game.secret), moves.FlipLine(tuple(wrong(game)[:5])))
    assert len(turned.face_up) == 18
    assert game.secret in after(turned, moves.FlipBack(game.secret)).face_up
    with pytest.raises(Refused, match="pairs_keep_one"):
        after(turned, moves.FlipLine(game.cards))


def test_only_the_keeper_uncovers_the_card_and_only_the_asker_turns():
    for game, seat, move in [(dealt(), 1, moves.Show()), (asking(), 0, moves.Guess())]:
        with pytest.raises(Refused, match="not_your_turn"):
            GAME.play(FACES, game, seat, move, 0)


def test_a_wrong_guess_turns_that_card_and_play_goes_on():
    child = wrong(asking())[0]
    game = guess(asking(), child)
    assert (game.phase, game.turned, game.is_naming) == ("ask", (child,), False)


def test_if_the_last_card_is_wrong_all_others_come_back():
    game = asking()
    last = wrong(game)[0]
    game = after(game, moves.FlipLine(tuple(set(game.cards) - {last})), moves.Name(last))
    assert game.turned == (last,)


def test_looking_again_begins_with_looking_away_and_keeps_the_cards():
    game = asking()
    game = after(game, moves.Flip(game.cards[0]), moves.LookAgain())
    assert [GAME.see(FACES, game, seat).secret for seat in (0, 1, None)] == [None] * 3
    game = after(game, moves.Show())
    assert GAME.see(FACES, game, 0).secret == asking().secret
    assert after(game, moves.Hide()).turned == game.cards[:1]


def test_the_teachers_pause_covers_the_card():
    assert after(dealt(), moves.Show(), orders.Hold()).phase == "away"


def test_in_a_last_round_each_has_one_more_guess_and_both_win():
    game = after(GAME.start(FACES, Options(goes=3), "s"), orders.LastRound(), moves.Hide())
    game = after(guess(game, wrong(game)[0]), moves.Swap(), moves.Hide())
    game = guess(game, wrong(game)[0])
    assert codes(game) == ["pairs_not_me", "pairs_it_was", "pairs_won"]
    assert GAME.outcome(game).won


def test_more_time_calls_off_a_last_round_or_else_adds_a_go_for_each():
    assert after(asking(), orders.LastRound(), orders.MoreTime()).last_round == 1
    assert after(asking(), orders.MoreTime()).last_round == 3


def test_the_teachers_help_halves_the_wrong_cards_or_brings_the_owner_back():
    game = asking()
    helped = after(game, orders.GiveHint())
    assert len(helped.face_up) == 12
    assert game.secret in helped.face_up
    assert game.secret in after(helped, moves.Flip(game.secret), orders.GiveHint()).face_up


def test_ideas_split_the_cards_that_are_up():
    assert [FACES.hint[each].trait for each in ideas(FACES, list(FACES.child))] == [
        "hair-colour", "hat", "glasses",
    ]  # fmt: skip
    assert ideas(FACES, ["ada", "ben"]) == ["glasses-1"]
    assert ideas(numbers(), [f"n{n}" for n in range(1, 21)])[:2] == ["h0", "h1"]


def _random_step(rng, game):
    child = rng.choice([*game.cards, game.secret, "nobody"])
    if rng.random() < 0.15:
        away = orders.Away(tuple(rng.sample([0, 1], rng.choice([0, 0, 1, 2]))))
        others = [orders.Hold(), orders.GiveHint(), orders.MoreTime(), orders.LastRound()]
        return rng.choice([away, away, orders.Join("frog"), *others])
    line = moves.FlipLine(tuple(rng.sample(game.cards, rng.randint(1, len(game.cards)))))
    plain = [moves.Show(), moves.Hide(), moves.LookAgain(), moves.Swap(), moves.Guess(), line]
    named = [each(child) for each in (moves.Flip, moves.FlipBack, moves.Name, moves.Name)]
    return moves.Skip() if rng.random() < 0.02 else rng.choice([*plain, *named])


def _attempt(town, game, seat, step):
    try:
        if hasattr(step, "order"):
            return GAME.obey(town, game, step, 0)
        return GAME.play(town, game, seat, step, 0)
    except Refused as refused:
        return refused.message


def _finish(town, game):
    bot = GAME.bot(town, Chance("finish"))
    for _ in range(3000):
        if not game.due:
            break
        game = GAME.play(town, game, game.due[0], bot(GAME.see(town, game, game.due[0])), 0)
    return GAME.outcome(game)


@pytest.mark.parametrize("town", [FACES, numbers(), STARTER], ids=["faces", "numbers", "starter"])
def test_random_play_keeps_the_secret_and_can_always_be_finished(town):
    rng, made, phases = random.Random(1), set(), set()
    for seed in range(12):
        game = GAME.start(town, Options(level=rng.choice(LEVELS), goes=seed % 3 + 1), str(seed))
        for _ in range(120):
            seat, step, stored = (
                rng.randrange(2),
                _random_step(rng, game),
                GAME.state.dump_json(game),
            )
            other = replace(game, secret=rng.choice(game.cards), seed="another")
            # A device with both pets has the sight of the first that is due.
            shared = game.due[:1] if game.phase != "show" else []
            for looking in (None, game.asker, *shared):
                assert GAME.see(town, game, looking) == GAME.see(town, other, looking)
            result = _attempt(town, game, seat, step)
            assert GAME.state.dump_json(game) == stored
            assert GAME.state.validate_json(stored) == game
            if isinstance(step, moves.Flip | moves.FlipLine | moves.FlipBack | moves.Guess):
                its = _attempt(town, replace(game, secret=other.secret), seat, step)
                assert its == (
                    replace(result, secret=other.secret) if type(result) is type(game) else result
                )
            if type(result) is type(game):
                game = result
                made.add(type(step))
            phases.add(game.phase)
            progress = GAME.progress(town, game)
            assert game.face_up
            assert progress.done <= progress.of
            assert bool(game.due) != bool(GAME.outcome(game))
            assert set(game.due).isdisjoint(game.away)
        assert _finish(town, game).won
    assert len(made) == 15
    assert len(phases) == 5

"""What the bots' games tell of a pack."""

from dataclasses import replace

import pytest

from games.simulation import run_riddle, run_trial
from games.town import moves
from games.town.game import GAME
from tests.games.town.towns import STARTER, edited, sound, street


@pytest.mark.parametrize(
    ("level", "least", "most"),
    [("little", 1, 1), ("easy", 0.97, 1), ("medium", 0.85, 0.99), ("hard", 0.55, 0.85)],
)
def test_the_starter_is_won_as_often_as_its_level_promises(level, least, most):
    games = 150 if level in ("medium", "hard") else 40
    trials = [run_trial(GAME, STARTER, level, f"trial {number}") for number in range(games)]
    assert least <= sum(trial.won for trial in trials) / games <= most
    assert not any(trial.stuck for trial in trials)


def test_the_bots_cast_no_spell_and_guess_only_when_one_suspect_is_left():
    made = []

    def watched(town, chance):
        bot = GAME.bot(town, chance)

        def move_for(sight):
            if isinstance(move := bot(sight), moves.Act):
                made.append((move.action, len(sight.suspects), len(sight.pets)))
            return move

        return move_for

    for number in range(20):
        run_trial(replace(GAME, bot=watched), STARTER, "hard", str(number))
    assert {action for action, _, _ in made} == {"give", "where", "door", "ask"}
    assert {suspects for action, suspects, _ in made if action == "ask"} == {1}
    assert {pets for _, _, pets in made} == {3}


def test_a_game_that_only_ran_out_of_time_is_not_stuck():
    trial = run_trial(GAME, sound({"rules/minutes_a_turn": 60}), "hard", "short day")
    assert (trial.won, trial.stuck) == (False, False)


@pytest.mark.parametrize("level", ["little", "medium"])
def test_a_game_that_cannot_be_won_is_stuck(level):
    no_paths = edited({"paths": [], "owner": "c1"}, street(3, 3))
    trial = run_trial(GAME, no_paths, level, "cut off")
    assert (trial.won, trial.stuck) == (False, True)


def test_a_riddle_that_leaves_two_children_is_stuck():
    assert run_riddle(STARTER, "riddle").won
    trial = run_riddle(
        edited({"owner": "bo", "story": [{"id": "s", "hint": "hat-is_not-none"}]}), ""
    )
    assert (trial.won, trial.stuck, trial.turns) == (False, True, 1)

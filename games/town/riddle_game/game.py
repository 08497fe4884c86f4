"""Just the riddle, as rooms know it."""

from pydantic import TypeAdapter

from games.game import Game, Outcome, Progress
from games.players import PETS
from games.town.checks import check
from games.town.content import Town
from games.town.riddle_game.bot import Bot
from games.town.riddle_game.dealing import start, usual_seconds
from games.town.riddle_game.hinting import hints_to_come
from games.town.riddle_game.moves import Move, Skip
from games.town.riddle_game.options import Options, usual_options
from games.town.riddle_game.orders import obey
from games.town.riddle_game.rules import is_for_adults, play
from games.town.riddle_game.sight import Sight, see
from games.town.riddle_game.state import State


def _progress(town: Town, game: State) -> Progress:
    """Each hint is a step, and naming the owner is the last."""
    done = len(game.heard) + (game.phase == "over")
    if game.phase == "over":
        to_come = 0
    elif game.options.source == "ask":
        to_come = 1 + (len(game.suspects) - 1).bit_length()
    else:
        to_come = 1 + len(hints_to_come(town, game))
    return Progress(
        done,
        done + to_come,
        game.stalled,
        is_last_round=game.turns_left is not None,
        awaits_release=game.phase == "wait",
        questions=game.quiz.answered,
        unit="hints",
    )


GAME: Game[Town, Options, State, Move, Sight] = Game(
    key="riddle",
    content=Town,
    check=check,
    options=Options,
    usual_options=usual_options,
    state=TypeAdapter(State),
    move=TypeAdapter(Move),
    start=start,
    play=play,
    obey=obey,
    is_for_adults=is_for_adults,
    skip=lambda _game: Skip(),
    usual_seconds=usual_seconds,
    see=see,
    due=lambda game: [] if game.phase == "over" else [game.up],
    moment=lambda game: game.moment,
    outcome=lambda game: Outcome(won=True, turns=game.turns) if game.phase == "over" else None,
    progress=_progress,
    bot=Bot,
    trial_options=lambda level, players: Options.model_validate(
        {"level": level, "pets": PETS[:players]}
    ),
)

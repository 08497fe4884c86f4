"""In pairs, as rooms know it."""

from pydantic import TypeAdapter

from games.game import Game, Outcome, Progress
from games.town.checks import check
from games.town.content import Town
from games.town.pairs.bot import Bot
from games.town.pairs.moves import Move, Skip
from games.town.pairs.options import Options
from games.town.pairs.orders import obey
from games.town.pairs.rounds import start, usual_seconds
from games.town.pairs.rules import is_for_adults, play
from games.town.pairs.sight import Sight, see
from games.town.pairs.state import State


def _progress(_town: Town, game: State) -> Progress:
    """Each secret is a step."""
    stalled = 0 if game.phase in ("found", "over") else len(game.named)
    return Progress(
        len(game.found), game.last_round + 1, stalled, game.is_last_round, unit="rounds"
    )


GAME: Game[Town, Options, State, Move, Sight] = Game(
    key="pairs",
    content=Town,
    check=check,
    options=Options,
    state=TypeAdapter(State),
    move=TypeAdapter(Move),
    start=start,
    play=play,
    obey=obey,
    is_for_adults=is_for_adults,
    skip=lambda _game: Skip(),
    usual_seconds=usual_seconds,
    see=see,
    due=lambda game: game.due,
    moment=lambda game: game.moment,
    outcome=lambda game: Outcome(won=True, turns=game.guesses) if game.phase == "over" else None,
    progress=_progress,
    bot=Bot,
    trial_options=lambda level, _players: Options.model_validate({"level": level}),
)

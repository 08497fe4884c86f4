"""The companion for real pouches, as the registry of games knows it."""

from dataclasses import replace

from pydantic import TypeAdapter

from games.game import Game, Progress
from games.pouch.content import Pouches
from games.pouch.game import GAME as ON_A_SCREEN
from games.pouch.length import usual_seconds
from games.pouch.moves import Help, Skip
from games.pouch.real import gathering, hands, rules
from games.pouch.real.bot import careful_players
from games.pouch.real.moves import Move
from games.pouch.real.options import Options
from games.pouch.real.sight import Sight, see
from games.pouch.real.state import State

_SECONDS_TO_GATHER = 120


def _progress(content: Pouches, state: State) -> Progress:
    progress = ON_A_SCREEN.progress(content, state.table)
    return replace(progress, of=2 * progress.of) if hands.other_hand_is_due(state) else progress


def _usual_seconds(content: Pouches, options: Options) -> float:
    """Hiding the things comes on top. Like the screen's own figures, this is a judgement."""
    return _SECONDS_TO_GATHER + usual_seconds(content, options) * (2 if options.first_hand else 1)


def _trial_options(level: str, players: int) -> Options:
    return Options.model_validate(ON_A_SCREEN.trial_options(level, players).model_dump())


GAME: Game[Pouches, Options, State, Move, Sight] = Game(
    key="real",
    content=Pouches,
    check=ON_A_SCREEN.check,
    options=Options,
    state=TypeAdapter(State),
    move=TypeAdapter(Move),
    start=gathering.start,
    play=rules.play,
    obey=rules.obey,
    is_for_adults=lambda move: isinstance(move, Help | Skip),
    skip=rules.skip,
    usual_seconds=_usual_seconds,
    progress=_progress,
    see=see,
    due=lambda state: ON_A_SCREEN.due(state.table),
    moment=lambda state: state.moment,
    outcome=lambda state: ON_A_SCREEN.outcome(state.table),
    bot=careful_players,
    trial_options=_trial_options,
)

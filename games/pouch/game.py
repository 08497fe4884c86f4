"""Feel & Find, as the registry of games knows it."""

from pydantic import TypeAdapter

from games.game import Game
from games.players import PETS
from games.pouch import rules, setting_up
from games.pouch.bot import careful_player
from games.pouch.checks import check
from games.pouch.content import Pouches
from games.pouch.length import usual_seconds
from games.pouch.moves import Help, Move, Skip
from games.pouch.options import Options
from games.pouch.orders import obey
from games.pouch.sight import Sight, see
from games.pouch.state import State


def _trial_options(level: str, players: int) -> Options:
    return Options.model_validate({"level": level, "pets": PETS[:players]})


GAME: Game[Pouches, Options, State, Move, Sight] = Game(
    key="pouch",
    content=Pouches,
    check=check,
    teaches=("senses",),
    options=Options,
    state=TypeAdapter(State),
    move=TypeAdapter(Move),
    start=setting_up.start,
    play=rules.play,
    obey=obey,
    is_for_adults=lambda move: isinstance(move, Help | Skip),
    skip=rules.skip,
    usual_seconds=usual_seconds,
    progress=rules.progress,
    see=see,
    due=rules.due,
    moment=lambda state: state.moment,
    outcome=rules.outcome,
    bot=careful_player,
    trial_options=_trial_options,
)

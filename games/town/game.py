"""Lost Pets, as rooms, the studio and the command line know it."""

from pydantic import TypeAdapter

from games.game import Game, Outcome
from games.players import PETS
from games.town.bot import Bot
from games.town.checks import check
from games.town.content import Town
from games.town.day import usual_seconds
from games.town.dealing import start
from games.town.levels import Options, usual_options
from games.town.moves import Move, Skip
from games.town.orders import obey
from games.town.radio.orders import progress
from games.town.rules import play
from games.town.sight import Sight, see
from games.town.state import State


def _outcome(game: State) -> Outcome | None:
    radio = game.radio
    return Outcome(won=radio.ending == "won", turns=radio.turns) if radio.ending else None


GAME: Game[Town, Options, State, Move, Sight] = Game(
    key="town",
    content=Town,
    check=check,
    teaches=("logic",),
    options=Options,
    usual_options=usual_options,
    state=TypeAdapter(State),
    move=TypeAdapter(Move),
    start=start,
    play=play,
    obey=obey,
    is_for_adults=lambda move: isinstance(move, Skip),
    skip=lambda _game: Skip(),
    usual_seconds=usual_seconds,
    progress=lambda town, game: progress(town, game.radio),
    see=see,
    all_see_the_same=True,
    due=lambda game: [] if game.phase == "over" else [game.up],
    moment=lambda game: game.moment,
    outcome=_outcome,
    bot=Bot,
    trial_options=lambda level, players: Options.model_validate(
        {"level": level, "pets": PETS[:players], "turn_cards": True}
    ),
)

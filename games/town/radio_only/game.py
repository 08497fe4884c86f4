"""The radio beside a printed board, as rooms know it."""

from pydantic import TypeAdapter

from games.game import Game
from games.players import PETS
from games.town.content import Town
from games.town.game import GAME as ON_SCREEN
from games.town.moves import Skip
from games.town.radio_only.bot import Bot
from games.town.radio_only.moves import Move
from games.town.radio_only.options import Options
from games.town.radio_only.printed_cast import town_with
from games.town.radio_only.rules import obey, play
from games.town.radio_only.setting_up import start
from games.town.radio_only.sight import Sight, see
from games.town.radio_only.state import State

GAME: Game[Town, Options, State, Move, Sight] = Game(
    key="radio",
    content=Town,
    check=ON_SCREEN.check,
    options=Options,
    usual_options=ON_SCREEN.usual_options,
    state=TypeAdapter(State),
    move=TypeAdapter(Move),
    start=start,
    play=play,
    obey=obey,
    is_for_adults=lambda move: isinstance(move, Skip),
    skip=lambda _table: Skip(),
    usual_seconds=ON_SCREEN.usual_seconds,
    see=see,
    due=lambda table: ON_SCREEN.due(table.game),
    moment=lambda table: ON_SCREEN.moment(table.game),
    outcome=lambda table: ON_SCREEN.outcome(table.game),
    progress=lambda town, table: ON_SCREEN.progress(town_with(town, table.printed), table.game),
    bot=Bot,
    trial_options=lambda level, players: Options.model_validate(
        {"level": level, "pets": PETS[:players]}
    ),
)

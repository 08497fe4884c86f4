"""A turn beside a printed board.

The rules are those of the screen. Before each action the pieces are put where the players' tap
says that they are, and afterwards what the radio said becomes chores for their hands.
"""

from games.messages import Message, Refused, message
from games.orders import GiveHint, Order
from games.town import actions, moves, rules, state
from games.town.content import Town
from games.town.game import GAME as ON_SCREEN
from games.town.radio_only import setting_up
from games.town.radio_only.chores import TURNS, chores_after
from games.town.radio_only.moves import Done, Knock, KnowHow, Move, Press
from games.town.radio_only.printed_cast import town_with
from games.town.radio_only.state import State


def play(town: Town, before: State, seat: int, move: Move, now: float) -> State:
    town, table = town_with(town, before.printed), before.copy()
    game = table.game
    if table.step is not None:
        # The day begins when the table is laid.
        game.radio.last_move_at = None
    if isinstance(move, moves.Pause | moves.Tick):
        rules.advance(town, game, seat, move, now)
    else:
        rules.advance(town, game, seat, moves.Tick(), now)
        if game.phase != "over":
            _make(town, table, seat, move, now)
    _settle(town, table, now)
    return table


def obey(town: Town, before: State, order: Order, now: float) -> State:
    town, table = town_with(town, before.printed), before.copy()
    if table.step is not None:
        if isinstance(order, GiveHint):
            raise Refused("no_hint_now")  # The cards are not on the table yet.
        table.game.radio.last_move_at = None
    table.game = game = ON_SCREEN.obey(town, table.game, order, now)
    if len(game.radio.hints) > len(before.game.radio.hints):
        hint = next(line for line in reversed(game.radio.said) if line.code == "hint")
        table.chores += tuple(chores_after(town, game.radio, hint))
    if (game.up, game.phase) != (before.game.up, before.game.phase):
        table.asks_house = table.is_flying = False
    _settle(town, table, now)
    return table


def as_told(table: State, action: state.Action, child: str, house: str = "") -> state.State:
    """The game with the pet and the child side by side: for a door, at the child's home.

    In the memory game it is the players who name that `house`.
    """
    game = table.game.copy()
    radio, pieces = game.radio, game.board
    if child in pieces.children:
        if action == "door" and child in radio.known_homes and child != radio.host:
            pieces.children[child] = (
                house if radio.options.from_memory else radio.known_homes[child]
            )
        pieces.pets[game.up] = pieces.children[child]
    # Which crossroads are closed, the radio can't know. One stands for them all.
    closed = [] if table.all_open else list(pieces.crossroads)[:1]
    pieces.crossroads = {crossroad: int(crossroad in closed) for crossroad in pieces.crossroads}
    return game


def _make(town: Town, table: State, seat: int, move: Move, now: float) -> None:
    game = table.game
    if game.radio.paused:
        raise Refused("paused")
    if seat != game.up and not isinstance(move, moves.Skip):
        raise Refused("not_your_turn")
    game.moment += 1
    if table.step is not None:
        _set_up(town, table, table.step, move)
    elif isinstance(move, Done) and table.chores and game.phase != "roll":
        table.chores = ()
    elif isinstance(move, moves.Roll) and game.phase == "roll":
        table.chores = ()
        _tell(town, table, seat, move, now)
    elif isinstance(move, Done | KnowHow | moves.Roll):
        raise Refused("not_now")
    elif table.chores and not isinstance(move, moves.Skip):
        raise Refused("paper_chores_first")
    elif isinstance(move, Press):
        if game.board.picked is None:
            raise Refused("paper_child_first")
        _tell(town, table, seat, moves.Act(move.action, game.board.picked), now)
    else:
        _tell(town, table, seat, move, now)


def _set_up(town: Town, table: State, step: int, move: Move) -> None:
    last = len(setting_up.steps(town, table)) - 1
    if not isinstance(move, Done | KnowHow | moves.Skip):
        raise Refused("not_now")
    table.game.radio.said.clear()
    table.game.fresh = 0
    table.step = None if step == last else step + 1 if isinstance(move, Done) else last


def _tell(town: Town, table: State, seat: int, move: Knock | moves.Move, now: float) -> None:
    picked, asks_house, table.asks_house = table.game.board.picked, table.asks_house, False
    is_at_the_keys = table.game.phase in ("act", "toy")
    match move:
        case moves.Pick(child) | moves.Act(_, child) if child in table.game.radio.forest:
            raise Refused("paper_in_forest", other=child)
        case moves.Act("door", child) if is_at_the_keys and table.game.radio.options.from_memory:
            if why := actions.refusal(as_told(table, "door", child), "door", child):
                raise Refused(why.code, **why.values)
            table.game.board.picked, table.game.phase, table.asks_house = child, "act", True
            return
        case Knock(house):
            if not (asks_house and picked and house in town.house):
                raise Refused("not_now")
            table.game, move = as_told(table, "door", picked, house), moves.Act("door", picked)
        case moves.Act(action, child):
            table.game = as_told(table, action, child)
        case moves.Pick(child):
            table.game = as_told(table, "give", child)
        case moves.Pass():
            table.game = as_told(table, "give", table.game.radio.host)
    game = table.game
    rules.advance(town, game, seat, move, now)
    table.is_flying = table.is_flying and isinstance(move, moves.Pick)
    for line in game.radio.said[game.fresh :]:
        _give(table, chores_after(town, game.radio, line))


def _give(table: State, chores: list[Message]) -> None:
    table.chores += tuple(chores)
    for chore in chores:
        if chore.code in TURNS:
            table.all_open = False
        elif chore.code == "paper_open_all" and not table.paper_die:
            table.all_open = True


def _settle(town: Town, table: State, now: float) -> None:
    """Passes over all that the players do on the board without telling the radio."""
    game = table.game
    if game.phase == "fairy":
        fresh = game.fresh
        rules.advance(town, game, game.up, moves.Pass(), now)
        game.fresh = fresh
    if game.phase == "fly":
        game.phase, game.board.picked, table.is_flying = "act", None, True
    elif game.phase == "turn":
        _give(table, [message("paper_turn_one")])
        game.phase = "roll"
    elif game.phase == "walk" or (game.phase == "roll" and table.paper_die):
        game.phase = "act"
    elif game.phase == "over":
        table.step, table.chores, table.asks_house = None, (), False

"""Deals a game among the printed children, and tells step by step how to lay it out."""

from games.messages import Message, message
from games.town import dealing
from games.town.content import Town
from games.town.radio_only.options import Options
from games.town.radio_only.printed_cast import printed_cast, town_with
from games.town.radio_only.state import State


def start(town: Town, options: Options, seed: str) -> State:
    printed = printed_cast(town, options.cast)
    game = dealing.start(town_with(town, printed), options.of_the_town, seed)
    if options.cast and not town.trait_for("shirt"):
        printed = {child: options.cast[child] for child in printed}
    game.radio.shirts = {child: printed[child] for child in game.radio.shirts}
    # The radio doesn't hear what a paper die does to the crossroads.
    is_sure = not (options.paper_die and _crossroads_turn(town, options.little))
    return State(game, tuple(printed), options.paper_die, all_open=is_sure)


def _crossroads_turn(town: Town, is_little: bool) -> bool:
    return bool(town.crossroads) and not is_little


def steps(town: Town, state: State) -> list[list[Message]]:
    """The lines of each step. The last one asks for a look at all who stand on the board."""
    radio = state.game.radio
    ways = [message("paper_open_all")] if town.crossroads else []
    if any(path.bridge for path in town.paths):
        ways.append(message("paper_close_bridge"))
    things = [message("paper_things")]
    if not radio.options.from_memory:
        things.append(message("paper_small_cards"))
    turn = [message("paper_take_along")]
    if state.paper_die and _crossroads_turn(town, radio.options.little):
        turn += [message("paper_die_one"), message("paper_die_all")]
    elif state.paper_die and town.crossroads:
        turn.append(message("paper_die_numbers"))
    return [
        [message("paper_board")],
        *([ways] if ways else []),
        [message("paper_cards", cards=list(radio.shirts))],
        things,
        *([line] for line in line_up(town, state)),
        turn,
        [message("paper_check")],
    ]


def line_up(town: Town, state: State) -> list[Message]:
    """Where everybody stands before the first turn."""
    standing = state.game.board.children
    return [
        message("paper_pets", house=town.hall),
        *(message("paper_stand", other=child, house=house) for child, house in standing.items()),
        *(message("paper_forest", other=child) for child in state.game.radio.forest),
    ]

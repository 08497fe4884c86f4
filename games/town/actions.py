"""The five actions at the board: who is there to be asked, and what the radio is told."""

from typing import get_args

from games.messages import Message, Refused
from games.town.board import closed_crossroads
from games.town.content import Town
from games.town.radio import doors, giving, guessing, magic
from games.town.state import Action, State

ACTIONS: tuple[Action, ...] = get_args(Action)


def check_pick(game: State, child: str) -> None:
    if child != game.radio.host and game.board.children.get(child) != game.here:
        raise Refused("not_here", other=child if child in game.radio.shirts else None)


def refusal(game: State, action: Action, child: str) -> Message | None:
    """Why the action would be refused. It follows from what the players know, and tells no more."""
    try:
        _check(game, action, child)
    except Refused as refused:
        return refused.message
    return None


def _check(game: State, action: Action, child: str) -> None:
    radio = game.radio
    check_pick(game, child)
    if action == "give" and child == radio.host:
        if not closed_crossroads(game.board):
            raise Refused("all_open", child=child)
    elif action == "give":
        giving.check_give(radio, child)
    elif action == "where":
        doors.check_where(radio, child)
    elif action == "door":
        doors.check_door(radio, child, game.here)
    elif action == "magic":
        magic.check_magic(radio, child)
    elif game.board.children[child] != game.here:
        raise Refused("visit_me", child=child, house=game.board.children[child])
    else:
        guessing.check_ask(radio, child)
        if child in game.board.turned_cards:
            raise Refused("not_me", child=child)


def act(town: Town, game: State, action: Action, child: str) -> bool:
    """Does the action, or its first half. Answers whether the turn is over."""
    radio, board = game.radio, game.board
    _check(game, action, child)
    board.picked = child
    if action == "ask":
        game.phase = "toy"
        return False
    radio.said.clear()
    game.fresh, game.phase = 0, "act"
    if action == "give" and child == radio.host:
        closed = closed_crossroads(board)
        if len(closed) > 1:
            game.phase = "open"
            return False
        open_crossroad(game, closed[0])
    elif action == "give":
        giving.give(radio, child)
    elif action == "where":
        doors.ask_where(radio, child)
        return not radio.options.little
    elif action == "door":
        doors.open_door(town, radio, child, game.here)
        if radio.quiz.posed:
            game.phase = "earn"
            return False
    elif magic.cast_spell(town, radio, child, all_open=not closed_crossroads(board)) == "fly":
        game.phase = "fly"
        return False
    return True


def open_crossroad(game: State, crossroad: str) -> None:
    if crossroad not in closed_crossroads(game.board):
        raise Refused("is_open")
    game.board.crossroads[crossroad] = 0
    game.radio.say("host_opens", child=game.radio.host, crossroad=crossroad)


def flights(game: State) -> list[str]:
    """The houses with another child than the one who cast the spell."""
    board = game.board
    return sorted({house for child, house in board.children.items() if child != board.picked})

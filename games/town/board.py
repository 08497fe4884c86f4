"""The board: the die, the crossroads, and the pieces that move when the radio says so."""

from games.messages import Message, Refused
from games.town.content import Town
from games.town.dealing import deal_again
from games.town.roads import POSITIONS, Roads, roads
from games.town.state import Board, Face, State

DIE_NUMBERS: tuple[Face, ...] = (1, 2, 3, 4)
_FACES: tuple[Face, ...] = (*DIE_NUMBERS, "one", "all")


def open_roads(town: Town, game: State) -> Roads:
    return roads(town, game.board.crossroads, bridge_open=game.radio.bridge_open)


def free_houses(town: Town, board: Board) -> list[str]:
    return [house for house in town.house if house not in board.children.values()]


def place(town: Town, game: State, house: str) -> None:
    board = game.board
    if house not in free_houses(town, board):
        raise Refused("house_taken")
    board.children[board.to_place.pop(0)] = house
    if not board.to_place:
        deal_again(town, game)
        game.phase = "roll"


def roll(game: State) -> None:
    """Rolls until a number comes, or until the player has to pick a crossroad."""
    radio, board = game.radio, game.board
    die = _FACES if board.crossroads and not radio.options.little else DIE_NUMBERS
    while (face := radio.chance().pick(die)) == "all":
        board.faces.append(face)
        _turn_all(board)
        radio.say("die_all")
    board.faces.append(face)
    game.phase = "turn" if face == "one" else "walk"


def turn(board: Board, crossroad: str) -> None:
    if crossroad not in board.crossroads:
        raise Refused("not_now")
    board.crossroads[crossroad] = (board.crossroads[crossroad] + 1) % POSITIONS


def _turn_all(board: Board) -> None:
    for crossroad in board.crossroads:
        turn(board, crossroad)


def closed_crossroads(board: Board) -> list[str]:
    return [crossroad for crossroad, position in board.crossroads.items() if position]


def follow(game: State, line: Message) -> None:
    """Moves the pieces as the radio has told the players to."""
    board, values = game.board, line.values
    match line.code:
        case "calls_friend":
            board.children[str(values["friend"])] = game.here
        case "spell_crossroads":
            board.crossroads = dict.fromkeys(board.crossroads, 0)
        case "goblin_forest":
            del board.children[str(values["other"])]
        case "goblin_moves":
            board.children[str(values["other"])] = str(values["house"])
        case "goblin_crossroad":
            turn(board, str(values["crossroad"]))
        case "goblin_crossroads":
            _turn_all(board)
        case "wrong_guess":
            board.turned_cards.append(str(values["child"]))
        case "hint" if game.radio.options.turns_cards:
            board.turned_cards += game.radio.hints[-1].rules_out


def flip(game: State, child: str) -> None:
    if child not in game.radio.shirts:
        raise Refused("not_now")
    if child in game.radio.suspects:
        raise Refused("still_possible", other=child)
    if child not in game.board.turned_cards:
        game.board.turned_cards.append(child)

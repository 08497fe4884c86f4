"""A turn of Lost Pets: roll, move, do one action. Then the radio speaks and the next pet is up."""

from games.messages import Refused
from games.town import actions, board, moves, walking
from games.town.content import Town
from games.town.radio import clock, doors, guessing, visitors
from games.town.state import State


def play(town: Town, before: State, seat: int, move: moves.Move, now: float) -> State:
    game = before.copy()
    advance(town, game, seat, move, now)
    return game


def advance(town: Town, game: State, seat: int, move: moves.Move, now: float) -> None:
    """Changes the game in place. If the move is refused, the game is no longer fit for use."""
    if game.phase == "over":
        raise Refused("game_over")
    radio = game.radio
    game.fresh = len(radio.said)
    if game.phase != "place":
        clock.follow_real_time(town, radio, now)
    if radio.ending or isinstance(move, moves.Tick):
        pass
    elif isinstance(move, moves.Pause):
        radio.paused = move.paused
    elif radio.paused:
        raise Refused("paused")
    elif isinstance(move, moves.Flip):
        board.flip(game, move.child)
    elif isinstance(move, moves.Skip):
        skip(town, game)
    elif seat != game.up:
        raise Refused("not_your_turn")
    else:
        game.moment += 1
        turn_is_over = _step(town, game, move)
        if len(radio.said) > game.fresh:
            follow_the_radio(game, game.fresh)
        if turn_is_over:
            _end_turn(town, game)
    if radio.ending:
        game.phase = "over"


def _step(town: Town, game: State, move: moves.Move) -> bool:
    """Answers whether the move ends the turn."""
    # The three moves of a plain turn come first, as the bots make them by the million.
    match game.phase, move:
        case "roll", moves.Roll():
            game.board.faces = []
            board.roll(game)
        case "walk", moves.Go():
            walking.walk(town, game, move.house, move.leave_at)
        case "act" | "toy", moves.Act():
            return actions.act(town, game, move.action, move.child)
        case "place", moves.Place(house):
            board.place(town, game, house)
        case "turn", moves.Cross(crossroad):
            board.turn(game.board, crossroad)
            board.roll(game)
        case "walk" | "act", moves.Take(child):
            walking.take(town, game, child)
        case "act", moves.Leave(house):
            walking.leave(game, house)
        case "act" | "toy", moves.Pick(child):
            actions.check_pick(game, child)
            game.board.picked, game.phase = child, "act"
        case "open", moves.Cross(crossroad):
            actions.open_crossroad(game, crossroad)
            return True
        case "fly", moves.Go(house):
            _fly(game, house)
        case "toy", moves.ShowToy(toy):
            _begin_action(game)
            guessing.ask(game.radio, str(game.board.picked), toy)
            return True
        case "earn", moves.Answer(place):
            _begin_action(game)
            doors.try_answer(town, game.radio, place)
            return not game.radio.quiz.posed
        case "act" | "toy" | "fly", moves.Pass():
            _begin_action(game)
            return True
        case "fairy", moves.Cross(crossroad):
            board.turn(game.board, crossroad)
            _next_pet(game)
        case "fairy", moves.Pass():
            _next_pet(game)
        case _:
            raise Refused("not_now")
    return False


def skip(town: Town, game: State) -> None:
    """What was done so far stands. Before the first turn, the children left are placed."""
    game.moment += 1
    table = game.board
    if game.phase == "place":
        while table.to_place:
            board.place(town, game, game.radio.chance().pick(board.free_houses(town, table)))
        return
    if game.phase == "earn":
        _begin_action(game)
        doors.pass_question(town, game.radio)
        follow_the_radio(game, 0)
    table.faces, table.route, table.rides, table.taking, table.picked = [], [], [], None, None
    game.radio.free_turn = False
    if game.phase != "fairy":  # By then the turn has been counted.
        clock.count_down(game.radio)
    _next_pet(game)


def _begin_action(game: State) -> None:
    game.radio.said.clear()
    game.fresh = 0


def _fly(game: State, house: str) -> None:
    if house not in actions.flights(game):
        raise Refused("nobody_there")
    game.board.route, game.board.rides = [house], []
    walking.arrive(game, house, None)


def follow_the_radio(game: State, first_line: int) -> None:
    for line in game.radio.said[first_line:]:
        board.follow(game, line)


def _end_turn(town: Town, game: State) -> None:
    radio, table = game.radio, game.board
    table.route, table.rides, table.picked = [], [], None
    clock.count_turn(town, radio)
    if radio.ending:
        return
    first_line = len(radio.said)
    visitors.visit(town, radio, table.children, all_open=not any(table.crossroads.values()))
    follow_the_radio(game, first_line)
    if radio.free_turn:
        game.phase = "roll"
    elif len(radio.said) > first_line and radio.said[first_line].code == "fairy_crossroad":
        game.phase = "fairy"
    else:
        _next_pet(game)


def _next_pet(game: State) -> None:
    game.up, game.phase = next_seat(game), "roll"


def next_seat(game: State) -> int:
    count = len(game.board.pets)
    seats = ((game.up + step) % count for step in range(1, count + 1))
    return next(seat for seat in seats if seat not in game.away)

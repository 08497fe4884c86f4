"""A pet walks, and takes a child along."""

from games.messages import Refused
from games.town.board import open_roads
from games.town.content import Town
from games.town.roads import Roads
from games.town.state import Ride, State


def walks(game: State, roads: Roads) -> dict[str, str | None]:
    """The houses that the pet can walk to, each with the child who would come along.

    That is the child whom the player chose. Else it is one on the way whose known home it is.
    """
    board, radio = game.board, game.radio
    steps = roads.steps
    from_here, roll = steps[game.here], board.roll
    if board.taking:
        stands = board.children[board.taking]
        return {h: board.taking for h, n in steps[stands].items() if from_here[stands] + n <= roll}
    houses: dict[str, str | None] = {h: None for h, n in from_here.items() if n <= roll}
    if not radio.options.from_memory:
        for child, home in radio.known_homes.items():
            stands = board.children.get(child, home)
            # The host and those who are home to stay stand there already.
            if home != stands and from_here[stands] + steps[stands][home] <= roll:
                houses[home] = child
    return houses


def in_reach(game: State, roads: Roads) -> list[str]:
    """Those whom the pet can fetch with a step to spare."""
    radio, standing, roll = game.radio, game.board.children, game.board.roll
    from_here, host, at_home = roads.steps[game.here], radio.host, radio.at_home
    return [
        child
        for child in radio.shirts
        if child in standing and from_here[stands := standing[child]] < roll
        # Any house with an open path has a neighbour one step away.
        if child != host and child not in at_home and 1 in roads.steps[stands].values()
    ]


def companions(town: Town, game: State) -> list[str]:
    """Those who can be taken along: before the walk, or afterwards from a house on its way."""
    board = game.board
    if game.phase == "walk":
        return in_reach(game, open_roads(town, game))
    if len(board.rides) >= (2 if town.rules.second_child else 1):
        return []
    passed = set(board.route[board.rides[-1].end if board.rides else 0 :]) - {game.here}
    if not passed:
        return []
    rode = [ride.child for ride in board.rides]
    return [c for c in _movable(game) if board.children[c] in passed and c not in rode]


def stops(game: State) -> list[str]:
    """The houses on the way where the child who came along could have been left."""
    board = game.board
    if not board.rides or board.children[board.rides[-1].child] != game.here:
        return []
    passed = board.route[board.rides[-1].start :]
    return [house for house in dict.fromkeys(passed) if house != game.here]


def take(town: Town, game: State, child: str) -> None:
    board = game.board
    if child == board.taking:
        board.taking = None
    elif child not in companions(town, game):
        raise Refused("cannot_come", other=child if child in game.radio.shirts else None)
    elif game.phase == "walk":
        board.taking = child
    else:
        after = board.rides[-1].end if board.rides else 0
        _ride(game, child, board.route.index(board.children[child], after), len(board.route) - 1)
        board.picked = child


def walk(town: Town, game: State, house: str, leave_at: str | None) -> None:
    board, roads = game.board, open_roads(town, game)
    reach = walks(game, roads)
    if house not in reach or (leave_at and leave_at not in reach):
        raise Refused("too_far")
    child = reach[leave_at or house]
    calls = [board.children[child], leave_at or house] if child else []
    route, way = [game.here], 0
    for call in (*calls, house):
        way += roads.steps[route[-1]][call]
        if way > board.roll:
            raise Refused("too_far")
        route += roads.houses_between(route[-1], call)

    board.route = route
    if child and calls[0] != calls[1]:
        start = roads.steps[game.here][calls[0]]
        _ride(game, child, start, start + roads.steps[calls[0]][calls[1]])
    arrive(game, house, child)


def leave(game: State, house: str) -> None:
    if house not in stops(game):
        raise Refused("not_passed")
    ride = game.board.rides.pop()
    end = game.board.route.index(house, ride.start)
    _ride(game, ride.child, ride.start, end)
    if end == ride.start:
        game.board.rides.pop()
    arrive(game, game.here, None)


def arrive(game: State, house: str, brought: str | None) -> None:
    """The child just brought is picked, or else one who is there and has something left to do."""
    board, radio = game.board, game.radio
    board.pets[game.up], board.taking, game.phase = house, None, "act"
    there = [child for child in radio.shirts if board.children.get(child) == house]
    if len(there) > 1:
        there.sort(key=lambda child: (child != brought, child == radio.host, child in radio.opened))
    board.picked = there[0] if there else radio.host


def _ride(game: State, child: str, start: int, end: int) -> None:
    game.board.rides.append(Ride(child, start, end))
    game.board.children[child] = game.board.route[end]


def _movable(game: State) -> list[str]:
    radio, standing = game.radio, game.board.children
    return [c for c in radio.shirts if c in standing and c != radio.host and c not in radio.at_home]

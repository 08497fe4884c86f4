"""Sets a game up: who is in it, and where they start."""

from games.chance import Chance
from games.messages import Refused
from games.town import cast, casting
from games.town.content import Town
from games.town.levels import Options
from games.town.secrets import Givens, deal_secrets
from games.town.state import Board, Radio, State


def start(town: Town, options: Options, seed: str) -> State:
    if not town.has_board:
        raise Refused("no_board")
    table = _lay_table(town, options, Chance(seed, "table"))
    in_town = [c for c in table.children if c != table.host and c not in table.forest]
    starts = {} if options.place_children else _starts(town, table, in_town, Chance(seed, "starts"))
    secrets = deal_secrets(town, table, starts, Chance(seed, "secrets"))
    radio = Radio(
        seed=seed,
        options=options,
        secrets=secrets,
        host=table.host,
        shirts=cast.shirts_of(town, table.children),
        suspects=list(table.children),
        forest=list(table.forest),
        stars=[child for child in table.children if child in secrets.spells],
        toys_left=sum(gift.kind == "toy" for gifts in secrets.gifts.values() for gift in gifts),
        # A multiple of every number of wordings that a line can have.
        first_take=Chance(seed, "wordings").below(2520),
    )
    hall = str(town.hall)
    radio.known_homes[table.host] = hall
    radio.say("welcome")
    board = Board(
        pets=[hall] * len(options.pets),
        children={table.host: hall, **starts},
        crossroads={crossroad.id: 0 for crossroad in town.crossroads},
        to_place=in_town if options.place_children else [],
    )
    return State(radio, board, phase="place" if board.to_place else "roll")


def deal_again(town: Town, game: State) -> None:
    """Once the players have placed the children, nobody may be dealt the house they stand in."""
    radio = game.radio
    table = Givens(radio.options, list(radio.shirts), radio.host, radio.forest)
    radio.secrets = deal_secrets(town, table, game.board.children, Chance(radio.seed, "secrets"))


def _lay_table(town: Town, options: Options, chance: Chance) -> Givens:
    if options.little:
        drawn = casting.draw_for_little_ones(town, chance)
        return Givens(options, _in_order(town, drawn), town.host or chance.pick(drawn), [])

    drawn = casting.draw(town, chance)
    forest = cast.forest_children(town)
    to_deal = max(0, town.rules.forest_children - len(forest))
    if len(drawn) < cast.FOREST_NEEDS:
        forest, to_deal = [], 0
    if options.level == "easy":
        if not town.rules.easy_keeps_forest_children:
            drawn = drawn[: max(cast.fewest_children(town), len(drawn) - to_deal)]
        forest, to_deal = [], 0

    busy = cast.busy_children(town)
    host = town.host or chance.pick([child for child in drawn if child not in busy])
    stay = {host, *forest, *(child.friend for child in town.children)}
    forest += chance.shuffled(child for child in drawn if child not in stay)[:to_deal]
    return Givens(options, _in_order(town, drawn), host, _in_order(town, forest))


def _in_order(town: Town, children: list[str]) -> list[str]:
    return [child for child in town.child if child in children]


def _starts(town: Town, table: Givens, in_town: list[str], chance: Chance) -> dict[str, str]:
    """A house each. It is never the child's pinned home, nor the only home left to deal it."""
    homes = {} if table.options.little else {c.id: c.home for c in town.children if c.home}
    houses = [house for house in town.house if house != town.hall]
    unpinned = [child for child in table.children if child != table.host and child not in homes]
    left = [house for house in houses if house not in homes.values()]
    doors = [house for house in cast.pinned_houses(town) if house in left]
    if len(unpinned) == 1 and len(doors or left) == 1:
        homes[unpinned[0]] = (doors or left)[0]

    houses = chance.shuffled(houses)
    for number, child in enumerate(in_town):
        if houses[number] == homes.get(child):
            other = (number + 1) % len(houses)
            houses[number], houses[other] = houses[other], houses[number]
    return dict(zip(in_town, houses, strict=False))

"""What the players may know of a game of Lost Pets. Nothing else reaches a page or a bot."""

from dataclasses import dataclass

from games.messages import Message
from games.town import actions, walking
from games.town.board import closed_crossroads, free_houses
from games.town.content import Town
from games.town.levels import Options
from games.town.radio.doors import hints_to_come
from games.town.state import Action, Ending, Face, HintGiven, Phase, State


@dataclass(slots=True, kw_only=True)
class Sight:
    options: Options
    phase: Phase
    up: int
    paused: bool
    turns: int
    #: The time of day, or None in a game with no clock.
    minutes: int | None
    ending: Ending | None
    #: Told when the game is over (T20).
    owner: str | None

    #: All that was said since the last action, and the part of it that the last move brought.
    said: list[Message]
    just_said: list[Message]
    #: Chooses among a line's wordings. It stays the same for as long as `said` does.
    take: int

    host: str
    #: The children of this game in the cast's order, each with its shirt.
    shirts: dict[str, str]
    suspects: list[str]
    turned_cards: list[str]
    hints: list[HintGiven]
    hints_to_come: int

    pets: list[str]
    standing: dict[str, str]
    forest: list[str]
    stars: list[str]
    crossroads: dict[str, int]
    bridge_open: bool
    keys: list[str]
    toys: list[str]

    #: The small cards. In the memory game they are only those of children who are at their house.
    homes: dict[str, str]
    #: Who has been asked where they live.
    asked: list[str]
    opened: list[str]
    at_home: list[str]
    #: Who has handed something over, and who has said that they have no more.
    has_given: list[str]
    emptied: list[str]
    known_keys: dict[str, str]
    known_toys: dict[str, str]
    known_friends: dict[str, str]

    faces: list[Face]
    roll: int
    placing: str | None
    #: The houses that take a tap, each with the child who would come along.
    lit_houses: dict[str, str | None]
    lit_crossroads: list[str]
    companions: list[str]
    taking: str | None
    route: list[str]
    #: The child who came along last, and the houses passed where it can still be left.
    brought: str | None
    stops: list[str]
    picked: str | None
    #: For the picked child, why each action would be refused, or None where it would not.
    refusals: dict[Action, Message | None]

    @property
    def here(self) -> str:
        return self.pets[self.up]

    @property
    def cards_to_turn(self) -> list[str]:
        return [c for c in self.shirts if c not in self.suspects and c not in self.turned_cards]

    @property
    def unseen_cards(self) -> list[str]:
        """The cards to turn that nobody could find by looking, so that they have to be shown."""
        unseen = {child for hint in self.hints if not hint.on_cards for child in hint.rules_out}
        return [child for child in self.cards_to_turn if child in unseen]


def see(town: Town, game: State, _seat: int) -> Sight:
    """The pets play together, so every seat sees the same."""
    sight = glance(town, game.copy())
    if picked := sight.picked:
        sight.refusals = {each: actions.refusal(game, each, picked) for each in actions.ACTIONS}
    if game.phase == "act":
        sight.companions, sight.stops = walking.companions(town, game), walking.stops(game)
    return sight


def glance(town: Town, game: State) -> Sight:
    """For a bot: without the second thoughts and refusals of a close-up, and good for one move."""
    radio, board, phase = game.radio, game.board, game.phase
    return Sight(
        options=radio.options,
        phase=phase,
        up=game.up,
        paused=radio.paused,
        turns=radio.turns,
        minutes=int(radio.minutes) if radio.options.has_clock else None,
        ending=radio.ending,
        owner=radio.secrets.owner if radio.ending else None,
        said=radio.said,
        just_said=radio.said[game.fresh :],
        take=radio.first_take + radio.turns,
        host=radio.host,
        shirts=radio.shirts,
        suspects=radio.suspects,
        turned_cards=board.turned_cards,
        hints=radio.hints,
        hints_to_come=hints_to_come(town, radio),
        pets=board.pets,
        standing=board.children,
        forest=radio.forest,
        stars=radio.stars,
        crossroads=board.crossroads,
        bridge_open=radio.bridge_open,
        keys=radio.keys,
        toys=radio.toys,
        homes=_homes(game),
        asked=list(radio.known_homes),
        opened=radio.opened,
        at_home=radio.at_home,
        has_given=list(radio.given),
        emptied=[child for child, n in radio.given.items() if n >= len(radio.secrets.gifts[child])],
        known_keys=radio.known_keys,
        known_toys=radio.known_toys,
        known_friends=radio.known_friends,
        faces=board.faces,
        roll=board.roll,
        placing=board.to_place[0] if board.to_place else None,
        lit_houses=_lit_houses(town, game),
        lit_crossroads=_lit_crossroads(game),
        companions=walking.companions(town, game) if phase == "walk" else [],
        taking=board.taking,
        route=board.route,
        brought=board.rides[-1].child if board.rides else None,
        stops=[],
        picked=board.picked if phase in ("act", "toy") else None,
        refusals={},
    )


def _homes(game: State) -> dict[str, str]:
    radio = game.radio
    if not radio.options.from_memory:
        return radio.known_homes
    return {
        child: home
        for child, home in radio.known_homes.items()
        if child in radio.opened or game.board.children.get(child) == home
    }


def _lit_houses(town: Town, game: State) -> dict[str, str | None]:
    match game.phase:
        case "place":
            return dict.fromkeys(free_houses(town, game.board))
        case "walk":
            return walking.walks(town, game)
        case "fly":
            return dict.fromkeys(actions.flights(game))
    return {}


def _lit_crossroads(game: State) -> list[str]:
    if game.phase == "open":
        return closed_crossroads(game.board)
    return list(game.board.crossroads) if game.phase in ("turn", "fairy") else []

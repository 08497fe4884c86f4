"""What the players may know of a game of Lost Pets. Nothing else reaches a page or a bot."""

from dataclasses import dataclass

from games.messages import Message
from games.town import actions, walking
from games.town.asking.asked import QuestionSight
from games.town.board import closed_crossroads, free_houses, open_roads
from games.town.content import Town
from games.town.levels import Options
from games.town.radio.doors import hints_to_come
from games.town.state import Action, Ending, Face, HintGiven, Phase, State


@dataclass(slots=True, init=False)
class Sight:
    options: Options
    phase: Phase
    up: int
    away: tuple[int, ...]
    is_last_round: bool
    paused: bool
    turns: int
    #: The time of day, or None in a game with no clock.
    minutes: int | None
    ending: Ending | None
    #: Told when the game is over.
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
    #: The last of `opened` asks it.
    question: QuestionSight | None

    pets: list[str]
    #: The house of the pet that is up.
    here: str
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

    def __init__(self, town: Town, game: State) -> None:
        """A glance, for a bot: without a close-up's second thoughts, and good for one move."""
        radio, board, phase = game.radio, game.board, game.phase
        self.options = options = radio.options
        self.phase = phase
        self.up = game.up
        self.away = game.away
        self.is_last_round = radio.turns_left is not None
        self.paused = radio.paused
        self.turns = radio.turns
        self.minutes = int(radio.minutes) if options.has_clock else None
        self.ending = radio.ending
        self.owner = radio.secrets.owner if radio.ending else None
        self.said = radio.said
        self.just_said = radio.said[game.fresh :]
        self.take = radio.first_take + radio.turns
        self.host = radio.host
        self.shirts = radio.shirts
        self.suspects = radio.suspects
        self.turned_cards = board.turned_cards
        self.hints = radio.hints
        self.hints_to_come = hints_to_come(town, radio)
        self.question = radio.quiz.sight(town)
        self.pets = board.pets
        self.here = board.pets[game.up]
        self.standing = board.children
        self.forest = radio.forest
        self.stars = radio.stars
        self.crossroads = board.crossroads
        self.bridge_open = radio.bridge_open
        self.keys = radio.keys
        self.toys = radio.toys
        self.homes = _cards_in_view(game) if options.from_memory else radio.known_homes
        self.asked = list(radio.known_homes)
        self.opened = radio.opened
        self.at_home = radio.at_home
        self.has_given = list(radio.given)
        gifts = radio.secrets.gifts
        self.emptied = [child for child, n in radio.given.items() if n >= len(gifts[child])]
        self.known_keys = radio.known_keys
        self.known_toys = radio.known_toys
        self.known_friends = radio.known_friends
        self.faces = board.faces
        self.roll = board.roll
        self.placing = board.to_place[0] if board.to_place else None
        self.lit_houses, self.lit_crossroads, self.companions = {}, [], []
        match phase:
            case "walk":
                roads = open_roads(town, game)
                self.lit_houses = walking.walks(game, roads)
                self.companions = walking.in_reach(game, roads)
            case "place":
                self.lit_houses = dict.fromkeys(free_houses(town, board))
            case "fly":
                self.lit_houses = dict.fromkeys(actions.flights(game))
            case "open":
                self.lit_crossroads = closed_crossroads(board)
            case "turn" | "fairy":
                self.lit_crossroads = list(board.crossroads)
        self.taking = board.taking
        self.route = board.route
        self.brought = board.rides[-1].child if board.rides else None
        self.stops = []
        self.picked = board.picked if phase in ("act", "toy") else None
        self.refusals = {}

    @property
    def cards_to_turn(self) -> list[str]:
        return [c for c in self.shirts if c not in self.suspects and c not in self.turned_cards]

    @property
    def unseen_cards(self) -> list[str]:
        """The cards to turn that nobody could find by looking, so that they have to be shown."""
        unseen = {child for hint in self.hints if not hint.on_cards for child in hint.rules_out}
        return [child for child in self.cards_to_turn if child in unseen]


def see(town: Town, game: State, _seat: int | None) -> Sight:
    """The pets play together, so every seat sees the same."""
    sight = Sight(town, game.copy())
    if picked := sight.picked:
        sight.refusals = {each: actions.refusal(game, each, picked) for each in actions.ACTIONS}
    if game.phase == "act":
        sight.companions, sight.stops = walking.companions(town, game), walking.stops(game)
    return sight


def _cards_in_view(game: State) -> dict[str, str]:
    radio = game.radio
    return {
        child: home
        for child, home in radio.known_homes.items()
        if child in radio.opened or game.board.children.get(child) == home
    }

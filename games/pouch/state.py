"""A game of Feel & Find at one moment, secrets and all. Figures and cards are named by id."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self, TypeAlias

from games.chance import Chance
from games.players import Level, Pet
from games.pouch.options import Cue
from games.pouch.stopwatch import Stopwatch

#: `joining` is the race's alone. In `shown` a figure lies on the card.
Phase: TypeAlias = Literal["practice", "youngest", "joining", "feeling", "shown", "over"]
Result: TypeAlias = Literal["alone", "helped", "missed", "skipped"]


@dataclass(frozen=True, slots=True)
class Pouch:
    figure: str
    #: Decides how the figure lies in the cloth until the next shuffle.
    lie: int


@dataclass(frozen=True, slots=True)
class Player:
    pet: Pet
    one_hand: bool = False
    row: tuple[str, ...] = ()
    #: Places on the table: the pouch in hand, and all that were picked up since the shuffle.
    holding: int | None = None
    felt: tuple[int, ...] = ()
    joined: bool = False
    out: bool = False
    heard_at: float = 0
    #: The game doesn't wait for this player.
    away: bool = False


@dataclass(frozen=True, slots=True)
class Opening:
    figure: str
    #: The seat that gets the card, if any does.
    keeper: int | None


@dataclass(frozen=True, slots=True)
class Search:
    """How one turn went."""

    figure: str
    seat: int
    result: Result
    seconds: float
    #: The wrong figure that came out of the pouch, where that is known.
    opened: str | None = None


@dataclass(frozen=True, slots=True)
class News:
    """What an order has changed, for the radio to tell."""

    code: Literal["joined", "away", "back", "hint", "more_time", "last_round"]
    seat: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class State:
    seed: str
    level: Level
    race: bool
    swapping: bool
    rounds: int | None
    cue: Cue = "picture"
    score: bool = True
    prompts: bool = True

    phase: Phase
    moment: int = 0
    players: tuple[Player, ...]
    #: Whose turn it is. In the race, who called last.
    up: int = 0
    #: Turns that are over. In the race, cards that were won.
    turns: int = 0
    #: The seat with which a round begins, and the rounds that are over.
    first: int = 0
    rounds_played: int = 0
    is_last_round: bool = False
    #: It stands until a player moves.
    news: tuple[News, ...] = ()
    #: The time at which the race's signal says go. The first move after that sets it to 0.
    go_at: float = 0

    pouches: tuple[Pouch, ...]
    #: The top card comes first, and so does the next figure out of the box.
    stack: tuple[str, ...]
    box: tuple[str, ...]
    #: Chosen figures whose cards have not come up yet. The level's last round waits for them.
    awaited: tuple[str, ...] = ()

    card: str | None = None
    card_drawn_again: bool = False
    opening: Opening | None = None
    practising: Pouch | None = None
    practised: tuple[str, ...] = ()

    #: How often the adult has helped in this turn, and the places that she has cleared.
    helps: int = 0
    taken_away: tuple[int, ...] = ()
    stopwatch: Stopwatch = field(default_factory=Stopwatch)
    searches: tuple[Search, ...] = ()

    @property
    def in_play(self) -> list[str]:
        """The figures in the pouches, in an order that says nothing of where they are."""
        return sorted(pouch.figure for pouch in self.pouches)

    @property
    def present(self) -> list[int]:
        """The seats that are not away, in the order of a round."""
        count = len(self.players)
        seats = [(self.first + step) % count for step in range(count)]
        return [seat for seat in seats if not self.players[seat].away]

    @property
    def later_in_the_round(self) -> list[int]:
        """Who has a turn after this one. In the race each card is a round."""
        count = len(self.players)
        now = (self.up - self.first) % count
        return [s for s in self.present if (s - self.first) % count > now and not self.race]

    def chance(self, purpose: str) -> Chance:
        return Chance(self.seed, purpose, self.moment)

    def entering(self, phase: Phase) -> Self:
        """Taps that were meant for the moment before are stale from here on."""
        return replace(self, phase=phase, moment=self.moment + 1)

    def with_player(self, seat: int, **changes: Any) -> Self:
        changed = replace(self.players[seat], **changes)
        return replace(self, players=(*self.players[:seat], changed, *self.players[seat + 1 :]))

    def with_everyone(self, **changes: Any) -> Self:
        return replace(self, players=tuple(replace(player, **changes) for player in self.players))

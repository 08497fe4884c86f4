"""All that a seat may know. Whatever isn't listed here stays on the server."""

from dataclasses import dataclass

from games.geometry.outline import Outline
from games.players import Level, Pet
from games.pouch import rules
from games.pouch.cloth import under_cloth
from games.pouch.content import Figure, Pouches
from games.pouch.moves import GoOn
from games.pouch.options import LEVEL_RULES, Cue
from games.pouch.state import News, Phase, Search, State


@dataclass(frozen=True, slots=True, kw_only=True)
class SeenPlayer:
    pet: Pet
    row: tuple[Figure, ...]
    one_hand: bool
    #: Places on the table. All can see which pouches a player takes.
    holding: int | None
    felt: tuple[int, ...]
    joined: bool
    out: bool
    is_away: bool
    is_due: bool
    has_won: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class _SeenPouch:
    """A place on the table. `felt`: this seat has picked it up since the shuffle."""

    held_by: int | None
    felt: bool
    is_away: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class SeenOpening:
    figure: Figure
    opener: int
    is_right: bool
    keeper: int | None
    #: Whether going on ends the game.
    is_last: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Sight:
    #: None for what all may know.
    seat: int | None
    #: Whose turn it is. In the race, who called last.
    up: int
    phase: Phase
    race: bool
    level: Level
    trail_stays: bool
    players: tuple[SeenPlayer, ...]
    turns: int
    rounds: int | None
    rounds_played: int
    is_last_round: bool
    news: tuple[News, ...]
    #: The time at which the race's signal says go, or 0.
    go_at: float
    cue: Cue
    score: bool
    prompts: bool
    paused: bool
    is_helped: bool

    card: Figure | None
    cards_in_stack: int
    pouches: tuple[_SeenPouch, ...]
    #: The one hidden outline that a seat gets: unnamed, and as it lies in the cloth.
    in_hand: Outline | None
    opening: SeenOpening | None
    #: The figures of this game in the pack's order, while the players practise.
    practice: tuple[Figure, ...]
    practised: tuple[str, ...]
    #: How each turn went, and the time of the last move.
    searches: tuple[Search, ...]
    moved_at: float

    @property
    def me(self) -> SeenPlayer:
        return self.players[self.up if self.seat is None else self.seat]

    @property
    def is_racing(self) -> bool:
        return self.race and self.phase in ("joining", "feeling", "shown")

    @property
    def is_held(self) -> bool:
        """Whether any player has a pouch in hand."""
        return any(player.holding is not None for player in self.players)

    @property
    def pets(self) -> list[Pet]:
        return [player.pet for player in self.players]


def see(content: Pouches, state: State, seat: int | None) -> Sight:
    me, level = None if seat is None else state.players[seat], LEVEL_RULES[state.level]
    held = state.practising if me is None or me.holding is None else state.pouches[me.holding]
    felt = me.felt if me else () if state.race else state.players[state.up].felt
    card = state.practising.figure if state.practising else state.card
    holders = {player.holding: at for at, player in enumerate(state.players)}
    practice = set(state.in_play) if state.phase == "practice" else set()
    return Sight(
        seat=seat,
        up=state.up,
        phase=state.phase,
        race=state.race,
        level=state.level,
        trail_stays=level.trail_stays,
        players=_players(content, state),
        turns=state.turns,
        rounds=state.rounds,
        rounds_played=state.rounds_played,
        is_last_round=state.is_last_round,
        news=() if state.phase == "over" else state.news,
        go_at=state.go_at,
        cue=state.cue,
        score=state.score,
        prompts=state.prompts,
        paused=state.stopwatch.paused,
        is_helped=state.helps > 0,
        card=content.figure[card] if card else None,
        cards_in_stack=len(state.stack),
        pouches=tuple(
            _SeenPouch(
                held_by=holders.get(place), felt=place in felt, is_away=place in state.taken_away
            )
            for place in range(len(state.pouches))
        ),
        in_hand=under_cloth(content.outlines[held.figure], held.lie, level.tilt) if held else None,
        opening=_opening(content, state),
        practice=tuple(figure for figure in content.figures if figure.id in practice),
        practised=state.practised,
        searches=state.searches,
        moved_at=state.stopwatch.read_at,
    )


def _players(content: Pouches, state: State) -> tuple[SeenPlayer, ...]:
    due, winners = rules.due(state), rules.winners(state)
    return tuple(
        SeenPlayer(
            pet=player.pet,
            row=tuple(content.figure[card] for card in player.row),
            one_hand=player.one_hand,
            holding=player.holding,
            felt=player.felt,
            joined=player.joined,
            out=player.out,
            is_away=player.away,
            is_due=seat in due,
            has_won=seat in winners,
        )
        for seat, player in enumerate(state.players)
    )


def _opening(content: Pouches, state: State) -> SeenOpening | None:
    if state.opening is None:
        return None
    return SeenOpening(
        figure=content.figure[state.opening.figure],
        opener=state.up,
        is_right=state.opening.figure == state.card,
        keeper=state.opening.keeper,
        is_last=rules.play(content, state, state.up, GoOn(), 0).phase == "over",
    )

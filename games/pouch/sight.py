"""All that a seat may know. Whatever isn't listed here stays on the server."""

from dataclasses import dataclass

from games.geometry.outline import Outline
from games.players import Level, Pet
from games.pouch import rules
from games.pouch.cloth import under_cloth
from games.pouch.content import Figure, Pouches
from games.pouch.moves import GoOn
from games.pouch.options import LEVEL_RULES, Cue
from games.pouch.state import Phase, Search, State


@dataclass(frozen=True, slots=True, kw_only=True)
class SeenPlayer:
    pet: Pet
    row: tuple[Figure, ...]
    one_hand: bool
    joined: bool
    out: bool
    is_due: bool
    has_won: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class SeenPouch:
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
    seat: int
    phase: Phase
    race: bool
    level: Level
    trail_stays: bool
    players: tuple[SeenPlayer, ...]
    turns: int
    rounds: int | None
    cue: Cue
    score: bool
    prompts: bool
    paused: bool
    is_helped: bool

    card: Figure | None
    cards_in_stack: int
    pouches: tuple[SeenPouch, ...]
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
        return self.players[self.seat]


def see(content: Pouches, state: State, seat: int) -> Sight:
    me, level = state.players[seat], LEVEL_RULES[state.level]
    held = state.practising if me.holding is None else state.pouches[me.holding]
    card = state.practising.figure if state.practising else state.card
    holders = {player.holding: at for at, player in enumerate(state.players)}
    practice = set(state.in_play) if state.phase == "practice" else set()
    return Sight(
        seat=seat,
        phase=state.phase,
        race=state.race,
        level=state.level,
        trail_stays=level.trail_stays,
        players=_players(content, state),
        turns=state.turns,
        rounds=state.rounds,
        cue=state.cue,
        score=state.score,
        prompts=state.prompts,
        paused=state.stopwatch.paused,
        is_helped=state.helps > 0,
        card=content.figure[card] if card else None,
        cards_in_stack=len(state.stack),
        pouches=tuple(
            SeenPouch(
                held_by=holders.get(place), felt=place in me.felt, is_away=place in state.taken_away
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
            joined=player.joined,
            out=player.out,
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

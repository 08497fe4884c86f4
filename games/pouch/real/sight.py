"""All that the screen may show: what it shows of any Feel & Find, and the real things."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace

from games.pouch import sight
from games.pouch.content import Figure, Pouches
from games.pouch.real import calls, gathering, hands, rules
from games.pouch.real.options import Hand, Way
from games.pouch.real.state import Quality, State, Step


@dataclass(frozen=True, slots=True, kw_only=True)
class Verdict:
    matches: bool
    #: Who gets the card, if anybody does.
    keeper: int | None
    thing_stays_out: bool
    is_last: bool
    #: What may have come out in place of the card's thing, and which did.
    mistakable: tuple[Figure, ...]
    came_out: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Sight(sight.Sight):
    step: Step
    way: Way
    #: Whose turn it is. In the race, who called last.
    actor: int
    hidden: tuple[Figure, ...]
    spares: tuple[Figure, ...]
    going_in: tuple[Figure, ...]
    coming_out: tuple[Figure, ...]
    is_timed: bool
    #: The kind of move that an adult's "skip" makes.
    skip: str | None
    question: tuple[Quality, ...]
    told: tuple[Quality, ...]
    verdict: Verdict | None
    hand: Hand | None
    hands_of_searches: tuple[Hand, ...]


def see(content: Pouches, state: State, _seat: int | None) -> Sight:
    """Everybody looks at the same screen."""
    table, step = state.table, state.step

    def figures(ids: Iterable[str]) -> tuple[Figure, ...]:
        return tuple(content.figure[figure] for figure in ids)

    card = None if state.chore or step in ("describing", "naming") else table.card
    card = state.practising or card
    # The stand-ins say nothing of the real pouches.
    common = sight.see(content, replace(table, card=card, opening=None, taken_away=()), None)
    return Sight(
        **{field.name: getattr(common, field.name) for field in fields(common)},
        step=step,
        way=state.way,
        actor=table.up if state.caller is None else state.caller,
        hidden=figures(state.hidden),
        spares=figures(gathering.spares(state) if step in ("gather", "missing") else ()),
        going_in=figures(state.going_in if step == "swap" else ()),
        coming_out=figures(state.coming_out if step == "swap" else ()),
        is_timed=table.stopwatch.running,
        skip=skip.kind if (skip := rules.skip(state)) else None,
        question=(state.question or ()) if step == "describing" else (),
        told=tuple(filter(None, state.told)),
        verdict=_verdict(content, state),
        hand=state.hand,
        hands_of_searches=hands.hands_of_searches(state),
    )


def _verdict(content: Pouches, state: State) -> Verdict | None:
    opening = state.table.opening
    if opening is None:
        return None
    return Verdict(
        matches=opening.figure == state.table.card,
        keeper=opening.keeper,
        thing_stays_out=rules.keeps_the_thing(state),
        is_last=rules.ends_with_this_turn(state),
        mistakable=tuple(content.figure[figure] for figure in calls.mistakable(state)),
        came_out=state.searches[-1].opened,
    )

"""The table as it is laid for a game, and the steps before the first card.

Refusals: `too_few_figures` and `choose_more_figures` (both with `least`), `race_needs_two`, and
`not_in_this_game`.
"""

from dataclasses import replace

from games.chance import Chance
from games.messages import Refused
from games.pouch import table
from games.pouch.content import Pouches
from games.pouch.options import LEVEL_RULES, Options
from games.pouch.picking import chosen_figures, pick_figures
from games.pouch.state import Player, State


def start(content: Pouches, options: Options, seed: str, among: list[str] | None = None) -> State:
    """`among` are the figures to pick from. On a screen, those with an outline."""
    among = among or list(content.outlines)
    if options.race and len(options.pets) < 2:
        raise Refused("race_needs_two")
    figures, box = pick_figures(content, options, Chance(seed, "figures"), among)
    chosen = chosen_figures(options, among)
    # Chosen figures for which there is no pouch yet are swapped in, and they alone.
    waiting = [] if options.swapping else [figure for figure in box if figure in chosen]
    state = State(
        seed=seed,
        level=options.level,
        race=options.race,
        swapping=options.swapping or bool(waiting),
        rounds=options.rounds
        or (LEVEL_RULES[options.level].fixed_rounds if options.score else None),
        cue=options.cue,
        score=options.score,
        prompts=options.prompts,
        phase="practice",
        players=tuple(Player(pet, one_hand=pet in options.one_hand) for pet in options.pets),
        pouches=table.filled(figures, Chance(seed, "pouches")),
        stack=tuple(Chance(seed, "stack").shuffled(figures)),
        box=tuple(waiting or box),
        awaited=() if options.rounds else tuple(chosen),
    )
    return state if options.practise else begin(state)


def practise(state: State, figure: str) -> State:
    """The practice pouch is none of those on the table, so it gives nothing away."""
    if figure not in state.in_play:
        raise Refused("not_in_this_game")
    [pouch] = table.filled([figure], state.chance(f"try {figure}"))
    return replace(state, practising=pouch, practised=tuple(sorted({*state.practised, figure})))


def begin(state: State) -> State:
    if state.race:
        return table.turn_card(state).entering("joining")
    if len(state.players) == 1:
        return table.turn_card(state).entering("feeling")
    return state.entering("youngest")


def first_turn(state: State, pet: str) -> State:
    pets = [player.pet for player in state.players]
    if pet not in pets:
        raise Refused("not_in_this_game")
    first = next(seat for seat, each in enumerate(pets) if each == pet)
    state = replace(state, first=first)
    return table.turn_card(replace(state, up=state.present[0])).entering("feeling")

"""Which things the players fetch, and what happens if they haven't got one.

Refusals, besides those of a game on a screen: `race_needs_pouches`, `each_hand_is_for_one` and
`two_things_stay`.
"""

from dataclasses import replace

from games.messages import Refused
from games.packs import limits
from games.pouch import setting_up
from games.pouch.content import Pouches
from games.pouch.options import MAX_POUCHES
from games.pouch.picking import chosen_figures
from games.pouch.real.options import Options
from games.pouch.real.state import State


def start(content: Pouches, options: Options, seed: str) -> State:
    if options.race and options.way != "pouches":
        raise Refused("race_needs_pouches")
    if options.first_hand and len(options.pets) > 1:
        raise Refused("each_hand_is_for_one")
    among = list(content.figure)
    # The table waits in its practice until the things are hidden.
    changes: dict[str, object] = {"practise": True}
    if options.first_hand:
        changes |= {"score": False, "rounds": None}
    if options.level == "hard" and not (options.pick or options.chosen):
        # Real things lie any way round on every level, so that can't make this one harder.
        changes["pick"] = "alike"
    table = setting_up.start(content, options.model_copy(update=changes), seed, among)
    if chosen_figures(options, among) and not table.swapping:
        table = replace(table, box=())
    return State(
        table=table,
        way=options.way,
        hidden=tuple(figure for figure in among if figure in table.in_play),
        practises=options.practise,
        hand=options.first_hand,
    )


def spares(state: State) -> tuple[str, ...]:
    """The things that will be swapped in: all that were chosen, or else as many as show."""
    table = state.table
    if not table.swapping:
        return ()
    return tuple(
        figure for at, figure in enumerate(table.box) if at < MAX_POUCHES or figure in table.awaited
    )


def leave_out(state: State, figure: str) -> State:
    """The next thing in the box takes its place. With none left, there is one pouch fewer."""
    table = state.table
    if figure not in (*state.hidden, *spares(state)):
        raise Refused("not_in_this_game")
    instead = table.box[:1] if figure in state.hidden else ()

    def mended(figures: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(new for old in figures for new in (instead if old == figure else [old]))

    if len(mended(state.hidden)) < limits.MIN_FIGURES:
        raise Refused("two_things_stay")
    table = replace(
        table,
        pouches=tuple(replace(p, figure=new) for p in table.pouches for new in mended((p.figure,))),
        stack=mended(table.stack),
        box=tuple(other for other in table.box if other not in (figure, *instead)),
        awaited=tuple(other for other in table.awaited if other != figure),
    )
    return replace(state, table=table, hidden=mended(state.hidden))


def finish(state: State) -> State:
    """From here on the game keeps to what is on the table."""
    table = replace(state.table, box=spares(state))
    return replace(state, table=table if state.practises else setting_up.begin(table), chore=None)

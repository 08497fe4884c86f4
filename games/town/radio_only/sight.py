"""What the players of a printed town may know. Nothing else reaches a page or a bot."""

from dataclasses import dataclass

from games.messages import Message
from games.town import actions, sight
from games.town.content import Town
from games.town.radio_only import setting_up
from games.town.radio_only.printed_cast import town_with
from games.town.radio_only.rules import as_told
from games.town.radio_only.state import State


@dataclass(frozen=True)
class _SetUp:
    """One step of laying the table."""

    #: From 1.
    number: int
    of: int
    lines: list[Message]
    #: Where everybody stands, which the last step shows.
    line_up: list[Message]


@dataclass(frozen=True)
class Sight:
    #: Its places are only those that the radio last heard of.
    game: sight.Sight
    paper_die: bool
    set_up: _SetUp | None
    chores: tuple[Message, ...]
    asks_house: bool
    is_flying: bool

    @property
    def turns(self) -> int:
        return self.game.turns


def see(town: Town, table: State, _seat: int | None) -> Sight:
    town = town_with(town, table.printed)
    seen = sight.Sight(town, table.game.copy())
    if seen.options.from_memory:
        known = table.game.radio.known_homes
        seen.homes = {child: known[child] for child in (seen.host, *seen.opened)}
    if picked := seen.picked:
        seen.refusals = {
            action: actions.refusal(as_told(table, action, picked), action, picked)
            for action in actions.ACTIONS
        }
    return Sight(
        game=seen,
        paper_die=table.paper_die,
        set_up=None if table.step is None else _set_up(town, table, table.step),
        chores=table.chores,
        asks_house=table.asks_house,
        is_flying=table.is_flying,
    )


def _set_up(town: Town, table: State, step: int) -> _SetUp:
    steps = setting_up.steps(town, table)
    line_up = setting_up.line_up(town, table) if step == len(steps) - 1 else []
    return _SetUp(step + 1, len(steps), steps[step], line_up)

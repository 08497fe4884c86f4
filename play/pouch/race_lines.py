"""What the radio says in the race. One device speaks for all, so a line names its pet.

Every pouch that is taken brings a new table, and those tables have nothing fresh to say.
"""

from collections.abc import Iterator
from dataclasses import replace

from games.messages import Message
from games.pouch.sight import SeenOpening, Sight
from play.pouch.line import PouchLine, cheer, figure_line, radio_line

_REFUSALS = ("pouch_is_held", "wait_for_go", "you_are_out", "join_hands_first")


def race_lines(sight: Sight, refusal: Message | None, language: str) -> list[PouchLine]:
    if sight.opening:
        return list(_called(sight, sight.opening, language))
    lines = list((_joining if sight.phase == "joining" else _hunting)(sight, language))
    if refusal is None or refusal.code not in _REFUSALS:
        return lines
    quiet = (replace(line, is_fresh=False, is_caption=False) for line in lines if line.is_cue)
    return [radio_line(refusal.code, is_caption=True), *quiet]


def race_nudges(sight: Sight) -> list[PouchLine]:
    """Only the pets that all are waiting for are called by name."""
    if sight.phase == "feeling":
        return [radio_line("pick_up"), radio_line("rub"), radio_line("choose")]
    step = radio_line("go_on" if sight.opening else "join_hands")
    return [*(radio_line("waiting_for", each) for each in sight.players if each.is_due), step]


def _card(sight: Sight, language: str, *, is_fresh: bool) -> Iterator[PouchLine]:
    if sight.card:
        name = figure_line(sight.card, language)
        yield replace(name, is_fresh=is_fresh, is_news=is_fresh, is_cue=True)


def _joining(sight: Sight, language: str) -> Iterator[PouchLine]:
    is_new = not any(player.joined for player in sight.players)
    yield radio_line("all_find", is_fresh=is_new, is_caption=is_new, is_news=True)
    yield from _card(sight, language, is_fresh=is_new)
    is_learning = is_new and sight.prompts and sight.turns == 0
    yield radio_line("join_hands", is_fresh=is_learning, is_caption=not is_new)


def _hunting(sight: Sight, language: str) -> Iterator[PouchLine]:
    felt = sum(len(player.felt) for player in sight.players)
    is_learning = sight.prompts and sight.turns == 0 and felt == 1 and sight.is_held
    yield radio_line("who_is_first", is_fresh=False, is_caption=True)
    yield from _card(sight, language, is_fresh=False)
    yield radio_line("rub", is_fresh=is_learning)
    yield radio_line("choose", is_fresh=is_learning)


def _called(sight: Sight, opening: SeenOpening, language: str) -> Iterator[PouchLine]:
    caller = sight.players[opening.opener]
    yield radio_line("stop", caller)
    yield figure_line(opening.figure, language)
    if opening.is_right:
        yield radio_line(cheer(sight.turns), caller, is_caption=True)
    elif all(player.out or player.is_away for player in sight.players):
        yield radio_line("another", caller, is_caption=True)
    elif opening.keeper is None:
        yield radio_line("another", caller)
        yield radio_line("give_the_signal", caller, is_caption=True)
    else:
        yield radio_line("another", caller)
        yield radio_line("last_one_in", sight.players[opening.keeper], is_caption=True)
    yield radio_line("go_on", is_fresh=sight.prompts and sight.turns == 0)

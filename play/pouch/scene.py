"""Arranges a sight for the templates."""

from dataclasses import dataclass
from itertools import chain, zip_longest
from typing import Any

from games.messages import Message
from games.pouch.content import Figure, Pouches
from games.pouch.sight import SeenPlayer, Sight
from media.pouch.svg import feel_rings
from play.pouch import pictures
from play.pouch.lines import lines_for
from play.pouch.report import report_of
from play.pouch.signs import signs_for


@dataclass(frozen=True)
class _Row:
    player: SeenPlayer
    is_up: bool
    #: None for a card that goes without its picture.
    cards: list[Figure | None]
    #: Every row has as many places, so that the one with most cards is the longest.
    free: range


def present(content: Pouches, sight: Sight, refusal: Message | None) -> dict[str, Any]:
    players = sight.players
    newest_first = chain(*zip_longest(*(player.row[::-1] for player in players)))
    drawn = pictures.small(filter(None, newest_first))
    untried = [figure.id for figure in sight.practice if figure.id not in sight.practised]
    lines = lines_for(sight, refusal, content.language)
    return {
        "lines": lines,
        "signs": signs_for(lines, sight),
        "is_a_turn": _is_a_turn(sight),
        "card": sight.card and pictures.large(sight.card),
        "is_by_word": sight.phase == "feeling" and sight.cue == "word" and not sight.is_helped,
        "opened": sight.opening and pictures.large(sight.opening.figure),
        "practice": [pictures.medium(figure) for figure in sight.practice],
        "next_card": next(iter(untried), None),
        "rings": feel_rings(sight.in_hand) if sight.in_hand else "",
        "trail": _trail(sight),
        "next_pouch": _next_pouch(sight),
        "next_pet": players[(sight.seat + 1) % len(players)].pet,
        "cheered": [player.pet for player in players if player.has_won or not sight.score],
        "rows": _rows(sight, drawn),
        "report": report_of(content, sight, drawn) if sight.phase == "over" else None,
    }


def _is_a_turn(sight: Sight) -> bool:
    return sight.phase in ("feeling", "shown")


def _trail(sight: Sight) -> str:
    if sight.is_helped:
        return "whole"
    if sight.practice:
        return "grows"
    return "stays" if sight.trail_stays else "fades"


def _next_pouch(sight: Sight) -> int | None:
    """The one that the hand points at. It goes by the order on the table, and knows no secret."""
    pouches = dict(enumerate(sight.pouches))
    free = [at for at, pouch in pouches.items() if pouch.held_by is None and not pouch.is_away]
    held = next((at for at, pouch in pouches.items() if pouch.held_by is not None), -1)
    return min(free, key=lambda at: (pouches[at].felt, at < held), default=None)


def _rows(sight: Sight, drawn: dict[str, Figure]) -> list[_Row]:
    places = max(len(player.row) for player in sight.players) + (sight.phase != "over")
    return [
        _Row(
            player,
            is_up=player.is_due if _is_a_turn(sight) else player.has_won,
            cards=[drawn.get(figure.id) for figure in player.row],
            free=range(places - len(player.row)),
        )
        for player in sight.players
    ]

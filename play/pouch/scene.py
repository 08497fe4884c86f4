"""Arranges a sight for the templates."""

from dataclasses import dataclass
from itertools import chain, zip_longest
from typing import Any

from games.messages import Message
from games.pouch.content import Figure, Pouches
from games.pouch.sight import SeenPlayer, Sight
from media.pouch.svg import feel_rings
from play.pouch import pictures
from play.pouch.lanes import race_scene
from play.pouch.lines import lines_for
from play.pouch.report import report_of
from play.pouch.shelf import next_pouch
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
    drawn = small_cards(sight)
    untried = [figure.id for figure in sight.practice if figure.id not in sight.practised]
    lines = lines_for(sight, refusal, content.language)
    is_sought = sight.phase in ("joining", "feeling")
    return (race_scene(sight) if sight.is_racing else _turn_scene(sight)) | {
        "lines": lines,
        "signs": signs_for(lines, sight),
        "card": sight.card and pictures.large(sight.card),
        "is_by_word": is_sought and sight.cue == "word" and not sight.is_helped,
        "opened": sight.opening and pictures.large(sight.opening.figure),
        "practice": [pictures.medium(figure) for figure in sight.practice],
        "next_card": next(iter(untried), None),
        "rings": feel_rings(sight.in_hand) if sight.in_hand else "",
        "trail": _trail(sight),
        "cheered": [player.pet for player in players if player.has_won or not sight.score],
        "rows": rows_of(sight, drawn),
        "report": report_of(content, sight, drawn) if sight.phase == "over" else None,
    }


def small_cards(sight: Sight) -> dict[str, Figure]:
    newest_first = chain(*zip_longest(*(player.row[::-1] for player in sight.players)))
    return pictures.small(filter(None, newest_first))


def _turn_scene(sight: Sight) -> dict[str, Any]:
    """It is about the player who is up, whichever device looks at it."""
    seat = sight.up
    following = (*sight.players[seat + 1 :], *sight.players[: seat + 1])
    pointed = next_pouch(sight, seat)
    return {
        "is_a_turn": sight.phase in ("feeling", "shown"),
        "seat_up": seat,
        "up": sight.players[seat],
        "held": sight.is_held,
        "next_pouch": pointed,
        "is_the_last_pouch": pointed is None and sight.is_helped,
        "next_pet": next((each for each in following if not each.is_away), following[0]).pet,
    }


def _is_lit(sight: Sight, seat: int) -> bool:
    if sight.is_racing:
        return sight.opening is not None and sight.opening.keeper == seat
    return seat == sight.up if sight.phase in ("feeling", "shown") else sight.players[seat].has_won


def _trail(sight: Sight) -> str:
    if sight.is_helped:
        return "whole"
    if sight.practice:
        return "grows"
    return "stays" if sight.trail_stays else "fades"


def rows_of(sight: Sight, drawn: dict[str, Figure]) -> list[_Row]:
    places = max(len(player.row) for player in sight.players) + (sight.phase != "over")
    return [
        _Row(
            player,
            is_up=_is_lit(sight, seat),
            cards=[drawn.get(figure.id) for figure in player.row],
            free=range(places - len(player.row)),
        )
        for seat, player in enumerate(sight.players)
    ]

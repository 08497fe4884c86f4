"""Arranges a sight for the templates."""

from dataclasses import dataclass
from typing import Any

from games.messages import Message
from games.pouch.content import Figure, Pouches
from games.pouch.sight import SeenPlayer, Sight
from media.pouch.svg import feel_rings
from play.pouch.lines import lines_for

#: In a longer row the cards are too narrow for their pictures.
_MOST_PICTURES = 20


@dataclass(frozen=True)
class _Row:
    player: SeenPlayer
    is_up: bool
    #: Every row has as many places, so that the one with most cards is the longest.
    places: list[Figure | None]


def present(content: Pouches, sight: Sight, refusal: Message | None) -> dict[str, Any]:
    players = sight.players
    longest = max(len(player.row) for player in players)
    is_a_turn = sight.phase in ("feeling", "shown")
    places = longest + (sight.phase != "over")
    return {
        "lines": lines_for(sight, refusal, content.language),
        "is_a_turn": is_a_turn,
        "rings": feel_rings(sight.in_hand) if sight.in_hand else "",
        "next_pouch": next((at for at, pouch in enumerate(sight.pouches) if not pouch.felt), None),
        "next_pet": players[(sight.seat + 1) % len(players)].pet,
        "winners": [player.pet for player in players if player.has_won],
        "rows": [
            _Row(
                player,
                is_up=player.is_due if is_a_turn else player.has_won,
                places=[*player.row, *[None] * (places - len(player.row))],
            )
            for player in players
        ],
        "rows_have_pictures": longest <= _MOST_PICTURES,
    }

"""The pets at the table, in the order in which they will be up."""

from dataclasses import dataclass

from games.town.sight import Sight
from play.town.description import pet_name


@dataclass(frozen=True)
class Player:
    seat: int
    pet: str
    name: str
    is_away: bool
    is_next: bool


def players(sight: Sight) -> tuple[Player, ...]:
    pets = sight.options.pets
    seats = [*range(sight.up, len(pets)), *range(sight.up)]
    following = next((seat for seat in seats[1:] if seat not in sight.away), None)
    return tuple(
        Player(seat, pets[seat], pet_name(pets[seat]), seat in sight.away, seat == following)
        for seat in seats
    )

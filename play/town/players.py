"""The pets at the table, in the order in which they will be up."""

from dataclasses import dataclass

from django.utils.safestring import SafeString

from games.town.sight import Sight
from play.pets import pet_name
from play.town.scene import Scene, drawn_from


@dataclass(frozen=True)
class _Player:
    seat: int
    pet: str
    name: str
    is_away: bool
    is_next: bool


@drawn_from("options", "up", "away")
def who(scene: Scene, sight: Sight) -> SafeString:
    return scene.part("_players.html", players=_players(sight)).filled()


@drawn_from("options", "up", "away")
def waiting_pets(scene: Scene, sight: Sight) -> SafeString:
    return scene.part("_me.html", players=_players(sight)).filled()


def _players(sight: Sight) -> tuple[_Player, ...]:
    pets = sight.options.pets
    seats = [*range(sight.up, len(pets)), *range(sight.up)]
    following = next((seat for seat in seats[1:] if seat not in sight.away), None)
    return tuple(
        _Player(seat, pets[seat], pet_name(pets[seat]), seat in sight.away, seat == following)
        for seat in seats
    )

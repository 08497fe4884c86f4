"""Arranges the race for its templates. Each racer has a lane, and a device shows its own."""

from dataclasses import dataclass
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.players import Pet
from games.pouch.sight import Sight
from media import art
from play.pouch.line import PouchLine, radio_line
from play.pouch.shelf import race_shelf

#: For a screen reader, by what a racer is doing.
_WORDS = {
    "away": _("%(pet)s is away."),
    "awaited": _("%(pet)s is not ready yet."),
    "ready": _("%(pet)s is ready."),
    "hunting": _("%(pet)s has no pouch."),
    "holding": _("%(pet)s is feeling a pouch."),
    "out": _("%(pet)s rests until the next card."),
}


@dataclass(frozen=True)
class _Racer:
    seat: int
    pet: Pet
    doing: str
    holding: int | None

    @property
    def name(self) -> str:
        return art.label(f"pets/{self.pet}")

    @property
    def drawing(self) -> str:
        return f"pets/{self.pet}-asleep" if self.doing == "away" else f"pets/{self.pet}"

    @property
    def words(self) -> str:
        return str(_WORDS[self.doing]) % {"pet": self.name}


@dataclass(frozen=True)
class _Lane:
    racer: _Racer
    shelf: str
    #: A tick keeps one's own pouch, and sends home those of quiet devices.
    ticks: bool
    #: Shown only by a device whose call came second.
    too_late: PouchLine | None


def race_scene(sight: Sight) -> dict[str, Any]:
    left = sight.go_at - timezone.now().timestamp()
    return {
        "lanes": [_lane(sight, seat) for seat in range(len(sight.players))],
        "pets_racing": tuple(sight.pets),
        "common_shelf": race_shelf(sight, None),
        "go_in": f"{left:.2f}" if left > 0 else "",
        "offers_devices": sight.phase == "joining" and sight.turns == 0,
    }


def _lane(sight: Sight, seat: int) -> _Lane:
    player, opening = sight.players[seat], sight.opening
    return _Lane(
        _Racer(seat, player.pet, _doing(sight, seat), player.holding),
        race_shelf(sight, seat),
        ticks=player.is_due and sight.is_held,
        too_late=radio_line("too_late") if opening and opening.opener != seat else None,
    )


def _doing(sight: Sight, seat: int) -> str:
    player, opening = sight.players[seat], sight.opening
    if player.is_away:
        return "away"
    if opening and player.is_due:
        return "going-on"
    if opening:
        return "keeping" if opening.keeper == seat else "stopped"
    if sight.phase == "joining":
        return "ready" if player.joined else "awaited"
    if player.out:
        return "out"
    return "hunting" if player.holding is None else "holding"

"""The pouches on the table, as one player sees them. Where they lie is no secret."""

from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.pouch.sight import Sight
from play.pouch.fragments import pouch_fragment


def next_pouch(sight: Sight, seat: int) -> int | None:
    """The one that the hand points at. Racers begin at different places, and go on in order."""
    player, places = sight.players[seat], len(sight.pouches)
    free = [
        at for at, pouch in enumerate(sight.pouches) if pouch.held_by is None and not pouch.is_away
    ]
    first = seat * places // len(sight.players) if sight.race else 0
    start = first if player.holding is None else player.holding
    return min(free, key=lambda at: (at in player.felt, (at - start) % places), default=None)


def race_shelf(sight: Sight, seat: int | None) -> SafeString:
    """With no seat, or one that isn't hunting, it takes no taps."""
    places = range(len(sight.pouches))
    if seat is None or sight.phase != "feeling" or not sight.players[seat].is_due:
        kind = "for-all" if seat is None else "is-asleep"
        return _shelf(kind, [_place(sight, at, None) for at in places])
    player, pointed = sight.players[seat], next_pouch(sight, seat)
    drawn = [
        _place(
            sight,
            at,
            seat,
            is_own=at == player.holding,
            is_felt=at in player.felt,
            is_next=at == pointed,
            is_first=at == pointed and player.holding is None,
        )
        for at in places
    ]
    return _shelf("is-waiting" if player.holding is None else "is-resting", drawn)


def _shelf(kind: str, places: list[SafeString]) -> SafeString:
    html = '<div class="shelf {}" data-places="{}">{}</div>'
    return format_html(html, kind, len(places), SafeString("".join(places)))


def _place(sight: Sight, at: int, seat: int | None, **marks: bool) -> SafeString:
    pouch = sight.pouches[at]
    holder = None if pouch.held_by is None else sight.players[pouch.held_by].pet
    return pouch_fragment(
        "race/_place.html", place=at, seat=seat, is_away=pouch.is_away, holder=holder, **marks
    )

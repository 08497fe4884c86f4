"""A new game for all at a table, with the same choices, on the pack's newest version."""

from contextlib import suppress

from django.urls import reverse
from pydantic import ValidationError

from authoring import versions
from games.messages import Refused
from play import rooms
from play.classes import again as in_class
from play.joining.attendance import alone_in
from play.joining.seating import move_devices
from play.ways import Way, usual_way


def play_again(token: str) -> str:
    """Gives the address to go on to."""
    own_page = reverse("play:room", args=[token])
    # Whoever comes second waits here, and then finds its token in the new room.
    with alone_in(rooms.device_or_404(token).room):
        table = rooms.table_or_404(token)
        if not table.is_over:
            return own_page
        if not table.room.is_in_class:
            return _deal_again(table) or own_page
        if in_class.play_again(table.room):
            return own_page
        return reverse("classes:between", args=[token])


def _deal_again(table: rooms.Table) -> str | None:
    """Gives where to go instead, if there can be no such game."""
    old, room = table.published, table.room
    # A companion's board was printed from its version.
    stays = old.is_playtest or room.is_at_a_real_table
    published = versions.by_key(old.key) if stays else versions.live(old.slug)
    if published is None:
        return reverse("play:library")
    way = Way(published, room.way)
    if not way.is_offered:
        return usual_way(published).setup_path
    seats = room.seats.order_by("number")
    # Pets whose children have left stay out, unless the game needs them.
    for playing in (seats.exclude(device=None), seats):
        options = room.options | {"pets": [seat.pet for seat in playing]}
        with suppress(Refused, ValidationError):
            move_devices(room, rooms.new_room(published, options, way=room.way))
            return None
    return way.setup_path

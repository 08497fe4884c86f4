"""Renders a table: as all see it, or as one device does."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Any

from django.template.loader import render_to_string
from django.utils import translation
from django.utils.functional import SimpleLazyObject

from games.messages import Message
from media.addresses import pictures_under
from media.languages import product_language
from play.registry import SCREENS
from play.rooms import Table

_MOST_KEPT = 200

#: For the rooms that moved last: what was rendered, and its HTML. Devices that catch up share it.
_kept: dict[str, tuple[tuple[int, int], str]] = {}
_keeping = Lock()


def common_html(table: Table) -> str:
    """It holds no token, and nothing that only one seat may know."""
    room = table.room
    wanted = room.revision, hash(room.state)
    rendered, html = _kept.get(room.key, (None, ""))
    if rendered != wanted:
        html = _table_html(table, None, is_own=False)
        with _keeping:
            _kept.pop(room.key, None)
            _kept[room.key] = wanted, html
            if len(_kept) > _MOST_KEPT:
                del _kept[next(iter(_kept))]
    return html


def own_html(table: Table, refusal: Message | None = None) -> str:
    if refusal is None and len(table.company) > 1 and table.sight == table.common_sight:
        return common_html(table)
    return _table_html(table, refusal, is_own=True)


@contextmanager
def drawing(
    table: Table, refusal: Message | None = None, *, is_own: bool = True
) -> Iterator[dict[str, Any]]:
    """Gives the context of `_table.html`. The state stays here: a template gets only sight."""
    room, game, content = table.room, table.game, table.published.content
    sight, seats = (table.sight, table.seats) if is_own else (table.common_sight, [])
    language = product_language(content.language)
    # Pictures lie under the room's key, so that one rendering serves all its devices.
    with translation.override(language), pictures_under(f"/r/{room.key}/"):
        yield {
            "published": table.published,
            "game": game.key,
            "content": content,
            "sight": sight,
            "own_sights": SimpleLazyObject(
                lambda: [game.see(content, table.state, seat) for seat in seats]
            ),
            "is_whiteboard": bool(is_own and table.device and table.device.is_whiteboard),
            "room_key": room.key,
            "is_in_class": room.is_in_class,
            "spoken_language": language,
            "revision": room.revision,
            "step": "end" if table.is_over else table.step,
            "moment": game.moment(table.state),
            "due": " ".join(map(str, table.due)),
            "is_over": table.is_over,
            "refusal": refusal,
            **SCREENS[game.key].present(content, sight, refusal),
        }


def _table_html(table: Table, refusal: Message | None, *, is_own: bool) -> str:
    with drawing(table, refusal, is_own=is_own) as context:
        return render_to_string("play/_table.html", context)

"""Renders a table: as all see it, or as one device does."""

import secrets
from collections.abc import Callable
from threading import Lock
from typing import Any

from django.template import Context, Engine
from django.utils import translation
from django.utils.functional import SimpleLazyObject
from django.utils.safestring import SafeString

from games.messages import Message
from media.addresses import pictures_under
from media.languages import product_language
from play.fragments import fragment
from play.live.events import Packet
from play.registry import SCREENS
from play.rooms import Table

_MOST_KEPT = 300
#: Stands for the room's key in the addresses of pictures and voices, so that rooms share drawings.
_ANY_ROOM = secrets.token_hex(16)

#: For the rooms that moved last: what was rendered, and its HTML. Devices that catch up share it.
_kept: dict[str, tuple[tuple[int, int], Packet]] = {}
_keeping = Lock()


def common_table(table: Table) -> Packet:
    """It holds no token, and nothing that only one seat may know."""
    room = table.room
    wanted = room.revision, hash(room.state)
    if (kept := _kept.get(room.key)) and kept[0] == wanted:
        return kept[1]
    drawn = Packet.of_line(_drawn(table, None, _table_html, is_own=False))
    with _keeping:
        _kept.pop(room.key, None)
        _kept[room.key] = wanted, drawn
        if len(_kept) > _MOST_KEPT:
            del _kept[next(iter(_kept))]
    return drawn


def own_table(table: Table, refusal: Message | None = None) -> Packet:
    is_shared = refusal is None and len(table.company) > 1
    if is_shared and (table.game.all_see_the_same or table.sight == table.common_sight):
        return common_table(table)
    return Packet.of_line(_drawn(table, refusal, _table_html))


def page_around(table: Table, render: Callable[[dict[str, Any]], str]) -> str:
    """`render` gets the table's context, with its HTML as `table`."""
    return _drawn(table, None, lambda context: render(context | {"table": _table_html(context)}))


def _drawn(
    table: Table,
    refusal: Message | None,
    render: Callable[[dict[str, Any]], str],
    *,
    is_own: bool = True,
) -> str:
    """The state stays here: a template gets only sight."""
    room, game, content = table.room, table.game, table.published.content
    sight, seats = (table.sight, table.seats) if is_own else (table.common_sight, [])
    language = product_language(content.language)
    with translation.override(language), pictures_under(f"/r/{_ANY_ROOM}/"):
        context = {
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
        # Pictures lie under the room's key, so that one rendering serves all its devices.
        return render(context).replace(_ANY_ROOM, room.key)


def _table_html(context: dict[str, Any]) -> SafeString:
    draw = SCREENS[context["game"]].draw or _by_template
    blank = fragment(
        "play/_table.html",
        "",
        is_refused=bool(context["refusal"]),
        is_over=context["is_over"],
        has_begun=bool(context["revision"]),
    )
    return blank.filled(**context, table=draw(context))


def _by_template(context: dict[str, Any]) -> SafeString:
    template = Engine.get_default().get_template(f"play/{context['game']}/_table.html")
    return template.render(Context(context, use_l10n=False))

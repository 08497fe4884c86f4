"""How large a file may be, for the scripts that refuse it before it is sent."""

from typing import NamedTuple

from django import template

from authoring.town.tables import sheets
from games.packs import limits
from media import pictures

register = template.Library()


class _Limit(NamedTuple):
    #: As text, so that no language puts separators in it.
    bytes: str
    megabytes: int


@register.simple_tag
def file_limits() -> dict[str, _Limit]:
    return {
        "pack": _limit(limits.MAX_UNPACKED_BYTES, megabyte=1_000_000),
        "picture": _limit(pictures.MAX_BYTES),
        "recording": _limit(limits.MAX_RECORDING_BYTES),
        "table": _limit(sheets.MAX_BYTES),
    }


def _limit(most_bytes: int, megabyte: int = 2**20) -> _Limit:
    return _Limit(str(most_bytes), most_bytes // megabyte)

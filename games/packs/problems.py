"""What a check finds, and the checks that hold for every pack."""

from dataclasses import dataclass
from typing import Literal

from games.messages import Message, Value
from games.packs.parts import Pack


@dataclass(frozen=True, slots=True)
class Problem:
    """An error blocks publishing; a warning doesn't.

    `place` is the path to the field, with ids for members of lists: `houses/boot/name`.
    """

    severity: Literal["error", "warning"]
    place: str
    message: Message


def error(place: str, code: str, **values: Value) -> Problem:
    return Problem("error", place, Message(code, values))


def warning(place: str, code: str, **values: Value) -> Problem:
    return Problem("warning", place, Message(code, values))


def check_cover(pack: Pack) -> list[Problem]:
    return [] if pack.title.strip() else [error("title", "no_title")]

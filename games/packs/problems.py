"""What a check finds, and the checks that hold for every pack."""

from dataclasses import dataclass
from typing import Literal

from games.messages import Message, Value
from games.packs import licences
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
    untitled = [] if pack.title.strip() else [error("title", "no_title")]
    return [*untitled, *_check_licence(pack)]


def _check_licence(pack: Pack) -> list[Problem]:
    """What the packs that it was made from demand of it."""
    problems = [
        warning(f"credits/{credit.id}", "no_permission", credit=credit.id)
        for credit in pack.credits
        if not (credit.permitted or licences.allows_remix(credit.licence))
    ]
    if pair := licences.at_odds(pack.credits):
        one, other = (credit.id for credit in pair)
        problems.append(error(f"credits/{other}", "sources_at_odds", credit=one, other=other))
    elif source := licences.objection(pack.credits, pack.licence):
        problems.append(error("licence", "licence_not_allowed", credit=source.id))
    return problems

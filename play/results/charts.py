"""What a game gives its results: a chart of what children mixed up, and the tries that fill it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeAlias

from django.utils.functional import Promise

#: A figure that was looked for or a hint that was heard, and the wrong figures or cards.
Try: TypeAlias = tuple[str, list[str]]
#: Each card that was turned too soon, after the hint that was the newest then.
WrongTurns: TypeAlias = Iterable[tuple[str, str]]
#: Parts of a pack, each after its name.
Named: TypeAlias = Iterable[tuple[str, Any]]

#: At a real table, nobody has to say which wrong thing came out.
UNKNOWN = ""


@dataclass(frozen=True, kw_only=True)
class Chart:
    heading: str | Promise
    #: Stands in its place until there is a try.
    nothing_yet: str | Promise
    #: The columns of its CSV: the subject, its tries, its wrong tries, and what it was taken for.
    subject: str | Promise
    tries: str | Promise
    wrong: str | Promise
    taken_for: str | Promise
    #: The pack's list in which the subjects are edited.
    place: str
    #: (content) -> what can be tried, and what it can be taken for.
    subjects: Callable[[Any], Named]
    others: Callable[[Any], Named]
    #: A template that draws `part` of `content`. It is told whether that `is_subject`.
    picture: str

"""A part of another pack as the chooser shows it, and a draft that has taken some."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from games.packs.changes import Document


@dataclass(frozen=True)
class OfferedPart:
    id: str
    name: str
    #: Whether her pack has one of this name.
    is_known: bool = False
    #: Why it can't be taken, or "".
    why_not: str = ""


@dataclass(frozen=True)
class Taken:
    data: Document
    #: For each id in the other pack, the id in hers.
    ids: dict[str, str]
    #: What else has changed, as a sentence.
    notice: str = ""
    #: Of the page that shows them.
    query: Mapping[str, str] = field(default_factory=dict)

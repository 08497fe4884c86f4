"""What a game brings to the studio. The shell knows a game only by this."""

import secrets
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, TypeVar
from uuid import UUID

from django.http import QueryDict

from authoring.history.words.glossary import Topic
from authoring.voices.shelves import Catalogue
from games.packs import changes
from games.packs.changes import Change, Document
from games.packs.parts import Pack
from games.packs.problems import Problem

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

_Content = TypeVar("_Content", bound=Pack)


class CannotEdit(Exception):
    """Refuses an edit. Its text is a sentence for the editor."""


def new_id() -> str:
    return secrets.token_hex(4)


@dataclass(frozen=True)
class Draft(Generic[_Content]):
    """A draft as an operation finds it. The methods describe changes, and make none.

    Each refuses by itself if the part was deleted meanwhile.
    """

    content: _Content
    data: Document

    def read(self, place: str) -> Any:
        return changes.read(self.data, place)

    def index_of(self, place: str) -> int:
        return changes.index_of(self.data, place)

    def put(self, place: str, value: object) -> Change:
        return changes.Put(place, self.read(place), value)

    def insert(self, list_place: str, part: Document, index: int | None = None) -> Change:
        index = len(self.read(list_place)) if index is None else index
        return changes.Insert(f"{list_place}/{part['id']}", part, index)

    def delete(self, place: str) -> Change:
        return changes.Delete(place, self.read(place), self.index_of(place))

    def move(self, place: str, by: int) -> Change:
        index = self.index_of(place)
        return changes.Reorder(place, index, max(0, index + by))


@dataclass(frozen=True)
class Spot:
    """Somewhere in the studio: a part's page, what is open on it, and a field to go to."""

    part: str
    #: Of a figure, a child, a house or the like. It is `?open=` in the address.
    open_id: str = ""
    place: str = ""
    query: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Plan:
    """An edit, ready to be made."""

    changes: Sequence[Change]
    #: Names the edit for undo and redo: "Delete “cork”".
    label: str
    #: Where to go afterwards. None stays on the page.
    show: Spot | None = None
    #: Said afterwards, beside an Undo button.
    notice: str = ""
    #: The stored pictures and sounds that it may bring in. Never names that a browser sent.
    files: Collection[str] = ()


@dataclass(frozen=True)
class Mend:
    """A button that runs an operation with these fields."""

    label: str
    operation: str
    fields: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Advice:
    """A problem in words: what is wrong, and what to do."""

    title: str
    detail: str = ""
    mend: Mend | None = None
    #: Safe HTML for a small picture beside the words.
    picture: str = ""
    #: Where "Show me" goes, if not to the problem's own place.
    spot: Spot | None = None
    #: A second way out, beside the first.
    other_mend: Mend | None = None


@dataclass(frozen=True, kw_only=True)
class Part(Generic[_Content]):
    """An entry on the left, with its page and its preview."""

    key: str
    title: "StrOrPromise"
    #: The path of a static file.
    picture: str
    template: str
    preview: str = "authoring/_cover_preview.html"
    #: (content, the page's query) -> what both templates get beside `content` and `open_id`.
    context: Callable[[_Content, QueryDict], Mapping[str, Any]] = lambda content, query: {}
    count: Callable[[_Content], int | None] = lambda content: None
    #: A pack may have no use for it just now.
    is_shown: Callable[[_Content], bool] = lambda content: True


@dataclass(frozen=True, kw_only=True)
class Variant(Generic[_Content]):
    """A simpler kind of a game's packs, which My packs offers beside the game."""

    title: "StrOrPromise"
    blurb: "StrOrPromise"
    #: Of a new pack.
    first_title: "StrOrPromise"
    empty: Callable[[], _Content]
    is_one: Callable[[_Content], bool]


@dataclass(frozen=True, kw_only=True)
class Studio(Generic[_Content]):
    #: The game's name, and a line that says what an editor makes for it.
    title: "StrOrPromise"
    blurb: "StrOrPromise"
    empty: Callable[[], _Content]
    #: If most editors begin with an empty pack and not with the starter: that button's words.
    own_start: "StrOrPromise" = ""
    parts: Sequence[Part[_Content]]
    operations: Mapping[str, Callable[[Draft[_Content], QueryDict], Plan]]
    explain: Callable[[_Content, Problem], Advice]
    #: Where a place is edited. The place may be of a part that no longer exists.
    locate: Callable[[_Content, str], Spot]
    #: Words for what changed between versions. Any other change is told as "Small details".
    history: Sequence[Topic] = ()
    #: What can be recorded. Without it, the studio has no Voices.
    sayings: Callable[[_Content], Catalogue] | None = None
    #: Templates that count and show the parts of a pack file, before it is imported.
    counts: str = ""
    inside: str = ""
    #: Given a pack's id, a sentence on work that hasn't reached its draft yet, or "".
    on_its_way: Callable[[UUID], str] = lambda _pack_id: ""
    #: The lists in which, when two outlines clash, the second can go on a copy of its part.
    copyable: Collection[str] = ()
    #: A template that says what is proven of a draft with no errors.
    proven: str = ""
    #: Paths of static files. The scripts are ES modules.
    styles: Sequence[str] = ()
    scripts: Sequence[str] = ()
    variants: Mapping[str, Variant[_Content]] = field(default_factory=dict)

    def title_for(self, content: _Content) -> "StrOrPromise":
        """What this pack is for."""
        variants = self.variants.values()
        return next((each.title for each in variants if each.is_one(content)), self.title)

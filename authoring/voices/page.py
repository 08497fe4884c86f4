"""The Voices part: all names and lines, one shelf open at a time."""

from dataclasses import dataclass
from typing import Any

from django.core.paginator import Paginator
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from authoring.plugin import Part, Spot
from authoring.registry import STUDIOS
from authoring.voices.shelves import Catalogue, Entry, Shelf
from games.packs.parts import Pack
from media.voices.sayings import Saying, saying_at

_ROWS = 60


@dataclass(frozen=True)
class _Stocked:
    shelf: Shelf
    rows: list[tuple[Entry, Saying]]

    @property
    def done(self) -> int:
        return sum(saying.state == "done" for _, saying in self.rows)

    @property
    def outdated(self) -> int:
        return sum(saying.state == "outdated" for _, saying in self.rows)


def spot_of(content: Pack, place: str) -> Spot:
    """Where a recording is listed. `place` is its own, such as `recordings/ID`."""
    wanted = [*place.split("/"), ""][1]
    at = next((each.place for each in content.recordings if each.id == wanted), "")
    for stocked in _stocked(content, _catalogue(content)) if at else ():
        for index, (entry, _saying) in enumerate(stocked.rows):
            if entry.place == at:
                page = {"page": str(index // _ROWS + 1)} if index >= _ROWS else {}
                return Spot("voices", stocked.shelf.key, at, page)
    return Spot("voices")


def _catalogue(content: Pack) -> Catalogue:
    sayings = STUDIOS[content.game].sayings
    return sayings(content) if sayings else Catalogue([], [])


def _stocked(content: Pack, catalogue: Catalogue) -> list[_Stocked]:
    shelves = []
    for shelf in catalogue.shelves:
        rows = [(each, saying_at(content, each.place, each.wording)) for each in shelf.entries]
        if rows := [(entry, saying) for entry, saying in rows if saying.recorded]:
            shelves.append(_Stocked(shelf, rows))
    return shelves


def _page(content: Pack, query: QueryDict) -> dict[str, Any]:
    catalogue = _catalogue(content)
    shelves = _stocked(content, catalogue)
    opened = next((each for each in shelves if each.shelf.key == query.get("open")), shelves[0])
    page = Paginator(opened.rows, _ROWS).get_page(query.get("page"))
    listed = {entry.place for each in shelves for entry, _ in each.rows}
    unused = {each.place: each.words for each in content.for_others().recordings}
    return {
        "shelves": shelves,
        "opened": opened,
        "rows": page,
        "more": _more(shelves, opened, page.number),
        "done": sum(each.done for each in shelves),
        "total": sum(len(each.rows) for each in shelves),
        "unused": [(place, words) for place, words in unused.items() if place not in listed],
        "examples": catalogue.examples,
    }


def _more(shelves: list[_Stocked], opened: _Stocked, number: int) -> Spot | None:
    """The next page that has something left to record."""
    for stocked in shelves[shelves.index(opened) :]:
        start = number * _ROWS if stocked is opened else 0
        for index, (_entry, saying) in enumerate(stocked.rows[start:], start):
            if saying.state != "done":
                return Spot("voices", stocked.shelf.key, query={"page": str(index // _ROWS + 1)})
    return None


VOICES = Part[Pack](
    key="voices",
    title=_("Voices"),
    picture="authoring/art/voices.svg",
    template="authoring/voices/_voices.html",
    preview="authoring/voices/_preview.html",
    context=_page,
    count=lambda content: len({each.place for each in content.for_others().recordings}) or None,
)

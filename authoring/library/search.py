"""Finds a page of the library. Nothing here reads more packs than that page shows."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import islice
from operator import and_, or_

from django.conf import settings
from django.db.models import Q
from django.utils.translation import get_language

from accounts.models import SitePolicy
from authoring.library import index
from authoring.library.terms import LISTED, WAITING, Key
from authoring.library.words import sought_in
from authoring.starters import STARTERS, starters_in

_PAGE_SIZE = 12
#: Characters of a search past these are left out.
LONGEST_SEARCH = 100
FILTERS = ("game", "age", "language", "subject", "may")


@dataclass(frozen=True)
class Found:
    #: The ids of the page's listings, in order.
    places: list[int]
    count: int
    #: How many have the words, whatever the filters say.
    without_filters: int
    #: The page that is given: the last, if a later one was asked for.
    page: int
    pages: int
    #: For each filter, the values that some listed pack has.
    offered: dict[str, set[str]]


def find(text: str, filters: dict[str, str], page: int) -> Found:
    """Packs with all the words in their title come first, then starters, then the newest."""
    words = sought_in(text[:LONGEST_SEARCH])
    sought = Q(kind__in=["title", "word"], text__in=words)
    having = index.read(Q(kind__in=["shelf", "starter", *FILTERS]) | sought)
    listed = having[LISTED]
    if SitePolicy.current().approve_listings:
        listed &= ~having[WAITING]
    offered = {
        name: {value for (kind, value), bits in having.items() if kind == name and bits & listed}
        for name in FILTERS
    }
    starters, elsewhere = _starters(having, filters.get("language", ""))
    worded = reduce(and_, (having["word", word] for word in words), listed & ~elsewhere)
    hits = reduce(and_, (having[key] for key in filters.items()), worded)
    by_title = reduce(and_, (having["title", word] for word in words), hits)

    count = hits.bit_count()
    pages = max(1, -(-count // _PAGE_SIZE))
    page = min(max(page, 1), pages)
    ordered = _in_order([by_title, hits & ~by_title], starters, skip=(page - 1) * _PAGE_SIZE)
    return Found(list(islice(ordered, _PAGE_SIZE)), count, worded.bit_count(), page, pages, offered)


def _starters(having: defaultdict[Key, int], language: str) -> tuple[list[int], int]:
    """A visitor sees each starter once: in the language that she filters by, or in her own."""
    ours = (code for code, _name in settings.LANGUAGES if code.partition("-")[0] == language)
    shown = starters_in(next(ours, get_language()))
    others = (having["starter", name] for name in STARTERS if name not in shown)
    return [having["starter", name] for name in shown], reduce(or_, others, 0)


def _in_order(ranks: list[int], starters: list[int], skip: int) -> Iterator[int]:
    no_starter = ~reduce(or_, starters, 0)
    for bits in (rank & part for rank in ranks for part in [*starters, no_starter]):
        rest = _without_the_highest(bits, skip)
        skip = max(0, skip - bits.bit_count())
        while rest:
            yield (place := rest.bit_length() - 1)
            rest ^= 1 << place


def _without_the_highest(bits: int, count: int) -> int:
    """By halving, so that a late page costs no more than the first."""
    low, high = 0, bits.bit_length()
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if (bits >> middle).bit_count() <= count else (middle + 1, high)
    return bits & ((1 << low) - 1)

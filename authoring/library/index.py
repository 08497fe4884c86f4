"""Keeps, for each term, the set of listings that have it, as the bits of one number.

A search reads one short row for each word and filter, and intersects them. So its cost doesn't
depend on how many packs have a word, and counting and paging come free.
"""

import zlib
from collections import defaultdict
from collections.abc import Iterable

from django.db.models import Q

from authoring.library.models import Term
from authoring.library.terms import Key

_AT_ONCE = 500


def lock() -> None:
    """Writers take turns until their transaction ends. Writing one row does that everywhere."""
    _store([Term(kind="lock", text="", places=b"")])


def read(which: Q) -> defaultdict[Key, int]:
    rows = Term.objects.filter(which).values_list("kind", "text", "places")
    return defaultdict(int, {(kind, text): _bits(places) for kind, text, places in rows})


def move(changes: Iterable[tuple[int, set[Key], set[Key]]]) -> None:
    """Takes each place out of its old terms and into its new ones. The caller holds the lock."""
    leaving: defaultdict[Key, int] = defaultdict(int)
    coming: defaultdict[Key, int] = defaultdict(int)
    for place, old, new in changes:
        bit = 1 << place
        for key in old - new:
            leaving[key] |= bit
        for key in new - old:
            coming[key] |= bit
    touched = defaultdict(list)
    for kind, text in leaving.keys() | coming.keys():
        touched[kind].append(text)
    for kind, all_texts in touched.items():
        for start in range(0, len(all_texts), _AT_ONCE):
            texts = all_texts[start : start + _AT_ONCE]
            held = read(Q(kind=kind, text__in=texts))
            now = {t: held[kind, t] & ~leaving[kind, t] | coming[kind, t] for t in texts}
            _store([Term(kind=kind, text=t, places=_bytes(now[t])) for t in texts if now[t]])
            Term.objects.filter(kind=kind, text__in=[t for t in texts if not now[t]]).delete()


def _store(terms: list[Term]) -> None:
    Term.objects.bulk_create(
        terms, update_conflicts=True, unique_fields=["kind", "text"], update_fields=["places"]
    )


def _bytes(bits: int) -> bytes:
    return zlib.compress(bits.to_bytes((bits.bit_length() + 7) // 8, "little"))


def _bits(stored: bytes | memoryview) -> int:
    return int.from_bytes(zlib.decompress(stored), "little")

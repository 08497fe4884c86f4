"""A site full of listed packs, in this process, and what a request to it costs."""

import gc
import time
from http import HTTPStatus
from itertools import product
from random import Random

from django.db import connection, transaction
from django.db.models import OuterRef, Subquery
from django.test import Client
from django.test.utils import CaptureQueriesContext

from authoring.library import shelving
from authoring.models import Pack, Version, Visibility
from authoring.starters import add_starters, read_starter
from games.packs.changes import Document
from pouchtown import database

_SYLLABLES = [a + b for a, b in product("bdfgklmnprstw", "aeiouäé")]
_LANGUAGES = ("en", "en", "en", "de", "fr")
_AT_ONCE = 500


def stock(size: int) -> float:
    """Gives the CPU time that indexing took, as at the first start after an upgrade."""
    database.migrate()
    add_starters()
    # As `pouchtown.server` sets it.
    gc.freeze()
    gc.set_threshold(20_000)
    rng = Random(0)
    vocabulary = ["".join(rng.choices(_SYLLABLES, k=rng.randint(2, 4))) for _ in range(20_000)]
    starters = [read_starter(name).model_dump(mode="json") for name in ("pouch", "town")]
    for start in range(0, size, _AT_ONCE):
        numbers = range(start, min(size, start + _AT_ONCE))
        _add({n: _content(n, starters[n % 2], rng.choices(vocabulary, k=20)) for n in numbers})
    began = time.process_time()
    shelving.catch_up()
    return time.process_time() - began


def get(path: str) -> tuple[float, int]:
    """Milliseconds of CPU time, and queries."""
    with CaptureQueriesContext(connection) as queries:
        began = time.process_time()
        response = _CLIENT.get(path)
        seconds = time.process_time() - began
    covers = response.content.count(b'class="box"')
    wanted = 0 if "xylo" in path or "glasses" in path else 1 if "quokka" in path else 12
    if (response.status_code, covers) != (HTTPStatus.OK, wanted):
        raise RuntimeError(f"{path} gave {response.status_code} and {covers} packs, not {wanted}.")
    return seconds * 1000, len(queries)


_CLIENT = Client(headers={"host": "127.0.0.1"})


def _content(number: int, starter: Document, words: list[str]) -> Document:
    named = "figures" if "figures" in starter else "children"
    parts = starter[named]
    renamed = [part | {"name": word} for part, word in zip(parts[:3], words[-3:], strict=True)]
    return starter | {
        "title": " ".join(words[:3]),
        "author": " ".join(words[3:5]),
        "description": " ".join([*words[5:17], "quokka" if number == 7 else "kindergarten"]),
        "language": _LANGUAGES[number % len(_LANGUAGES)],
        named: renamed + parts[3:],
    }


@transaction.atomic
def _add(contents: dict[int, Document]) -> None:
    packs = Pack.objects.bulk_create(
        Pack(game=content["game"], draft=content, slug=f"pack-{n}", visibility=Visibility.LISTED)
        for n, content in contents.items()
    )
    Version.objects.bulk_create(Version(pack=pack, number=1, content=pack.draft) for pack in packs)
    its_version = Subquery(Version.objects.filter(pack=OuterRef("pk")).values("pk"))
    Pack.objects.filter(pk__in=[pack.pk for pack in packs]).update(live=its_version)

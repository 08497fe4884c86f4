"""The library and its search with 100 packs and with 10,000, each in a process of its own.

The two take turns, and each request is timed in CPU time, so a busy machine slows both alike.
"""

import os
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from multiprocessing import get_context
from statistics import median

_SIZES = (100, 10_000)
_ROUNDS = 25
#: Each finds as much to draw among 100 packs as among 10,000. `{page}` is the last full one.
_CASES = {
    "front": "/",
    "common": "/?q=kindergarten",
    "rare": "/?q=quokka",
    "no_hit": "/?q=xylophonist",
    "apart": "/?q=butterfly+glasses",
    "filtered": "/?q=kinder&game=town&age=6&language=en&subject=logic",
    "late": "/?page={page}",
    # A process keeps 100 packs parsed, but not 10,000.
    "leafing": "/?page={turn}",
}
FIGURES = (
    *(f"library_{case}_{what}" for case in _CASES for what in ("ms", "ratio")),
    "library_queries",
    "library_more_queries",
    "library_index_seconds",
)


def measure() -> dict[str, float]:
    with ExitStack() as stack:
        sites = {}
        for size in _SIZES:
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            pool = ProcessPoolExecutor(1, mp_context=get_context("spawn"))
            sites[size] = stack.enter_context(pool)
            index_seconds = pool.submit(_stock, folder, size).result()
        costs: dict[tuple[str, int], list[tuple[float, int]]] = {}
        for turn in range(_ROUNDS + 1):
            for case, address in _CASES.items():
                for size in _SIZES[:: 1 if turn % 2 else -1]:
                    full = size // 12
                    path = address.format(page=full, turn=2 + turn * 31 % (full - 1))
                    cost = sites[size].submit(_get, path).result()
                    if turn:
                        costs.setdefault((case, size), []).append(cost)
    few, many = _SIZES
    ms = {key: median(each for each, _queries in taken) for key, taken in costs.items()}
    queries = {key: max(each for _ms, each in taken) for key, taken in costs.items()}
    return {
        **{f"library_{case}_ms": ms[case, many] for case in _CASES},
        **{f"library_{case}_ratio": ms[case, many] / ms[case, few] for case in _CASES},
        "library_queries": max(queries.values()),
        "library_more_queries": max(queries[case, many] - queries[case, few] for case in _CASES),
        "library_index_seconds": index_seconds,
    }


def _stock(folder: str, size: int) -> float:
    for name in (
        "DATABASE_URL",
        "REDIS_URL",
        "EMAIL_URL",
        "POUCHTOWN_PUBLIC_URL",
        "POUCHTOWN_DEBUG",
    ):
        os.environ.pop(name, None)
    os.environ.update(POUCHTOWN_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="pouchtown.settings")
    import django

    django.setup()
    from benchmarks import library_site

    return library_site.stock(size)


def _get(path: str) -> tuple[float, int]:
    from benchmarks import library_site

    return library_site.get(path)

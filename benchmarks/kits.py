"""How long she waits for a starter's print kit, from asking until its pages are there to see."""

import sqlite3
import time
from contextlib import closing
from urllib.request import Request, urlopen

from benchmarks.server import Server, running_server

FIGURES = ("kit_cold_seconds", "kit_warm_seconds")

_PATIENCE_SECONDS = 120


def measure() -> dict[str, float]:
    """Both are of the slowest starter. Cold is on a new site, whose worker has yet to start."""
    with running_server() as server:
        keys = _keys(server)
        _seconds(server, keys["pouch"], paper="letter")
        warm = {starter: _seconds(server, key) for starter, key in keys.items()}
    slowest = max(warm, key=warm.__getitem__)
    with running_server() as server:
        cold = _seconds(server, _keys(server)[slowest])
    return {"kit_cold_seconds": cold, "kit_warm_seconds": warm[slowest]}


def _keys(server: Server) -> dict[str, str]:
    query = "select starter, key from authoring_pack p join authoring_version v on v.id = live_id"
    with closing(sqlite3.connect(server.database)) as database:
        return dict(database.execute(query))


def _seconds(server: Server, key: str, paper: str = "a4") -> float:
    asking = Request(
        f"{server.url}/v/{key}/print/", f"paper={paper}".encode(), {"HX-Request": "true"}
    )
    began = time.perf_counter()
    while (seconds := time.perf_counter() - began) < _PATIENCE_SECONDS:
        with urlopen(asking) as answer:
            if b".pdf" in answer.read():
                return time.perf_counter() - began
        time.sleep(0.1)
    raise TimeoutError(f"There was no kit for {key} after {seconds:.0f} seconds.")

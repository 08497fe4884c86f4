"""Lays paths, and closes the gap that a house or crossroad leaves."""

from authoring.plugin import new_id
from authoring.town import ground
from authoring.town.rewriting import Rewrite
from games.packs.changes import Document
from games.town.content import Path


def join(edit: Rewrite, start: str, end: str, *, bridge: bool = False) -> None:
    """Two places have at most one path between them."""
    if start != end and all({p["start"], p["end"]} != {start, end} for p in edit.data["paths"]):
        edit.add("paths", Path(id=new_id(), start=start, end=end, bridge=bridge))


def take_paths(edit: Rewrite, place: str) -> list[Document]:
    paths = _paths_at(edit, place)
    edit.remove("paths", lambda path: path in paths)
    return paths


def dissolve(edit: Rewrite, crossroad: str) -> None:
    """Take a crossroad away, and join up what it joined."""
    edit.take("crossroads", crossroad)
    if crossroad in edit.before.house:
        return
    arms = {_far_end(path, crossroad): path["bridge"] for path in take_paths(edit, crossroad)}
    town = edit.now()
    ends = sorted(
        arms.keys() & ground.places(town).keys(),
        key=lambda end: (end not in town.house, arms[end], end),
    )
    # A house takes any number of paths, but a crossroad has only the one arm to spare.
    for end in ends[1:] if ends and ends[0] in town.house else ends[1:2]:
        join(edit, ends[0], end, bridge=arms[end] or arms[ends[0]])


def close_gaps(edit: Rewrite) -> None:
    """No crossroad is left short of a path by this edit, and no house is cut off by it."""
    whole = [c for c in edit.before.crossroad if len(ground.neighbours(edit.before, c)) == 3]
    while short := [
        crossroad["id"]
        for crossroad in edit.data["crossroads"]
        if crossroad["id"] in whole and len(_paths_at(edit, crossroad["id"])) < 3
    ]:
        dissolve(edit, short[0])
    for house in ground.reachable(edit.before):
        town = edit.now()
        if house in town.house and house not in ground.reachable(town):
            bring_within_reach(edit, house)


def bring_within_reach(edit: Rewrite, house: str) -> None:
    if other := ground.way_in(edit.now(), house):
        join(edit, house, other)
        return
    # Its one way in is the bridge, which then has to be a plain path.
    for path in _paths_at(edit, house):
        path["bridge"] = False


def _paths_at(edit: Rewrite, place: str) -> list[Document]:
    return [path for path in edit.data["paths"] if place in (path["start"], path["end"])]


def _far_end(path: Document, place: str) -> str:
    return str(path["end"] if path["start"] == place else path["start"])

"""Lays paths, and closes the gap that a house or crossroad leaves."""

from itertools import product

from authoring.plugin import new_id
from authoring.town import ground
from authoring.town.rewriting import Rewrite
from authoring.town.straights import fords
from authoring.town.survey import Survey, resurvey, survey
from games.packs.changes import Document
from games.town.content import Path

#: The longest path that a crossroad is given in place of one that it lost.
_SHORT = 2.5


def join(edit: Rewrite, start: str, end: str, *, bridge: bool = False) -> None:
    """Two places have at most one path between them."""
    if start != end and all({p["start"], p["end"]} != {start, end} for p in edit.data["paths"]):
        edit.add("paths", Path(id=new_id(), start=start, end=end, bridge=bridge))


def take_paths(edit: Rewrite, place: str) -> list[Document]:
    paths = _paths_at(edit, place)
    edit.remove("paths", lambda path: path in paths)
    return paths


def settle(edit: Rewrite, land: Survey, place: str, square: complex) -> None:
    """Join up a place that has just come to a square of this land, and mend what that broke."""
    is_house = any(house["id"] == place for house in edit.data["houses"])
    ends = ground.ends_for(land, square, place, is_house=is_house)
    lifted = ground.lifted_for(land, square, place)
    gone = [w for w in lifted if not (place in w.ends and {*w.ends} <= {place, *ends})]
    edit.remove("paths", lambda path: any(path["id"] == way.path.id for way in gone))
    for end in ends:
        if end in land.town.house or len(_paths_at(edit, end)) < 3:
            join(edit, place, end)
    if any(way.path.bridge for way in gone):
        bridge_the_river(edit)
    for crossroad in _left_short(edit):
        _give_arms(edit, crossroad)
    close_gaps(edit, also=place if place not in land.at else "")


def bridge_the_river(edit: Rewrite) -> None:
    """If the bridge crosses no river, it goes to a path that does and that the pets can spare."""
    land = resurvey(edit)
    wet = [way for way in land.ways if fords(way.start, way.end, land.river)]
    spare = [way for way in wet if {*land.reached(closed=[way])} >= {*land.reached(closed=[])}]
    if spare and land.bridge not in wet:
        for path in edit.data["paths"]:
            path["bridge"] = path["id"] == spare[0].path.id


def dissolve(edit: Rewrite, crossroad: str) -> None:
    """Take a crossroad away, and join up what it joined."""
    edit.take("crossroads", crossroad)
    if crossroad in edit.before.house:
        return
    arms = {_far_end(path, crossroad): path["bridge"] for path in take_paths(edit, crossroad)}
    land = resurvey(edit)
    ends = sorted(
        arms.keys() & land.at.keys(), key=lambda e: (e not in land.town.house, arms[e], e)
    )
    for end in ends[1:]:
        land = resurvey(edit)
        has_room = land.has_room(ends[0]) and land.has_room(end)
        if has_room and land.is_clear(land.at[ends[0]], land.at[end]):
            join(edit, ends[0], end, bridge=arms[end] or arms[ends[0]])


def close_gaps(edit: Rewrite, also: str = "") -> None:
    """No crossroad is left short of a path by this edit, and no house is cut off by it."""
    while short := _left_short(edit):
        dissolve(edit, short[0])
    wanted = {also, *survey(edit.before).reached()}
    for _ in edit.data["houses"]:
        land = resurvey(edit)
        reached = land.reached()
        stranded = [h for h in land.town.house if h in wanted and h not in reached]
        if not stranded:
            return
        pairs = [(land.length(land.at[a], land.at[b]), a) for a, b in product(stranded, reached)]
        bring_within_reach(edit, min(pairs, key=lambda pair: pair[0])[1])


def bring_within_reach(edit: Rewrite, house: str) -> None:
    land = resurvey(edit)
    other = ground.way_in(land.town, house)
    if other and land.is_clear(land.at[house], land.at[other]):
        join(edit, house, other)
    elif _lead_a_path_by(edit, land, house):
        return
    elif house in land.reached(closed=[]):
        # Its one way in is the bridge, which then has to be a plain path.
        for path in edit.data["paths"]:
            path["bridge"] = False
    elif other:
        join(edit, house, other)


def _lead_a_path_by(edit: Rewrite, land: Survey, house: str) -> bool:
    """For a house that only crossroads can see, since they have no arm to spare."""
    here, reached = land.at[house], land.reached()
    for way in sorted(land.ways, key=lambda way: abs(way.start - here) + abs(way.end - here)):
        is_near = not {*way.ends} & {house, *land.neighbours(house)}
        is_open = not way.path.bridge and _leads_to(land, way.path.start, reached)
        lines = (land.obstacle(here, end, [way]) for end in (way.start, way.end))
        if is_near and is_open and all(obstacle is None for obstacle in lines):
            edit.take("paths", way.path.id)
            for end in way.ends:
                join(edit, house, end)
            return True
    return False


def _leads_to(land: Survey, place: str, houses: list[str]) -> bool:
    return (
        place in houses if place in land.town.house else bool({*land.neighbours(place)} & {*houses})
    )


def _left_short(edit: Rewrite) -> list[str]:
    """Those that she had left short before are hers to finish."""
    before = survey(edit.before)
    crossroads = (crossroad["id"] for crossroad in edit.data["crossroads"])
    whole = (c for c in crossroads if c not in before.at or len(before.neighbours(c)) == 3)
    return [crossroad for crossroad in whole if len(_paths_at(edit, crossroad)) < 3]


def _give_arms(edit: Rewrite, crossroad: str) -> None:
    land = resurvey(edit)
    here = land.at[crossroad]
    for other in land.nearest(here, ground.places_to_join(land, crossroad)):
        if len(_paths_at(edit, crossroad)) < 3 and land.length(here, land.at[other]) < _SHORT:
            join(edit, crossroad, other)


def _paths_at(edit: Rewrite, place: str) -> list[Document]:
    return [path for path in edit.data["paths"] if place in (path["start"], path["end"])]


def _far_end(path: Document, place: str) -> str:
    return str(path["end"] if path["start"] == place else path["start"])

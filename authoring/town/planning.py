"""Lays a whole town out: the best of many sketches whose paths cross on neither of its maps."""

from collections.abc import Iterator
from math import inf
from random import Random

from django.utils.translation import ngettext

from authoring.plugin import CannotEdit, new_id
from authoring.town import references
from authoring.town.building import make_hall, new_house
from authoring.town.rewriting import Rewrite
from authoring.town.sketching import Sketch, sketch
from authoring.town.straights import SQUARES, cell_at
from authoring.town.survey import resurvey
from games.packs.limits import MAX_HOUSES, MIN_HOUSES
from games.town.content import Crossroad, Path, Town
from games.town.day import usual_turn
from media.town import layout

_SKETCHES = 24


def lay_out(edit: Rewrite, houses: int | None = None, variant: int = 0) -> None:
    """With so many houses, or with those that it has. Each `variant` is another town.

    Houses keep all but their places. Paths, crossroads, river and clearing are made afresh.
    """
    count = max(len(edit.data["houses"]), MIN_HOUSES) if houses is None else houses
    if not MIN_HOUSES <= count <= MAX_HOUSES:
        raise wrong_number()
    _suit_the_clock(edit, count)
    _resize(edit, count)
    chance = Random(f"{count} {variant}")
    has_boat = _boat(resurvey(edit).town) is not None
    for town in _best_first(count, chance, has_boat=has_boat):
        _build(edit, town, chance)
        drawn = resurvey(edit).town
        if all(_is_tidy(layout.lay_out(drawn, form)) for form in ("tall", "wide")):
            return


def wrong_number() -> CannotEdit:
    words = ngettext(
        "A town has %(fewest)d to %(most)d house.",
        "A town has %(fewest)d to %(most)d houses.",
        MAX_HOUSES,
    )
    return CannotEdit(words % {"fewest": MIN_HOUSES, "most": MAX_HOUSES})


def _suit_the_clock(edit: Rewrite, houses: int) -> None:
    """A large town needs a longer day. A clock that she has set herself stays."""
    rules = edit.data["rules"]
    if rules["minutes_a_turn"] in (usual_turn(MIN_HOUSES), usual_turn(len(edit.data["houses"]))):
        rules["minutes_a_turn"] = usual_turn(houses)


def _is_tidy(drawn: layout.Layout) -> bool:
    taps = [plot.tap for plot in drawn.houses.values()]
    return not drawn.footbridges and all(min(tap.width, tap.height) >= layout.TAP for tap in taps)


def _resize(edit: Rewrite, count: int) -> None:
    """The newest houses go first, and those with a pin or a picture of hers go last."""
    town = edit.now()
    pinned = {child.home for child in town.children} | {step.door for step in town.story}
    by_worth = sorted(
        town.houses,
        key=lambda h: (
            h.id != town.hall,
            not (h.id in pinned or h.key_holder or h.photo or h.outline),
        ),
    )
    for house in by_worth[count:]:
        edit.take("houses", house.id)
        references.empty_house(edit, house.id)
    while len(edit.data["houses"]) < count:
        new_house(edit, SQUARES[0])
    if edit.data["hall"] not in resurvey(edit).town.house:
        hall = min(edit.data["houses"], key=lambda house: house["feature"] != "hall")
        make_hall(edit, hall["id"])


def _boat(town: Town) -> str | None:
    boats = (h for h in town.houses if h.feature == "boat" and not (h.photo or h.outline))
    return next((boat.id for boat in boats if boat.id != town.hall), None)


def _best_first(houses: int, chance: Random, *, has_boat: bool) -> Iterator[Sketch]:
    while True:
        sketches = [sketch(houses, chance, has_boat=has_boat) for _ in range(_SKETCHES)]
        judged = sorted(((each.faults(), each) for each in sketches), key=lambda pair: pair[0])
        yield from (each for faults, each in judged[:3] if faults < inf)


def _build(edit: Rewrite, town: Sketch, chance: Random) -> None:
    before = resurvey(edit).town
    ids = {square: boat for square in town.river[-1:] if (boat := _boat(before))}
    dry = [square for square in town.houses if square not in ids]
    ids[min(dry, key=town.walk_from)] = str(before.hall)
    others = [house for house in before.house if house not in ids.values()]
    chance.shuffle(others)
    ids |= zip([square for square in dry if square not in ids], others, strict=True)
    for square, house in ids.items():
        edit.part("houses", house)["at"] = cell_at(square).model_dump()

    edit.data["crossroads"], edit.data["paths"] = [], []
    for square in sorted(town.crossroads, key=SQUARES.index):
        crossroad = Crossroad(id=new_id(), at=cell_at(square), clockwise=chance.random() < 0.6)
        ids[square] = edit.add("crossroads", crossroad)
    for way in filter(None, [*town.ways, town.bridge]):
        path = Path(id=new_id(), start=ids[way[0]], end=ids[way[1]], bridge=way == town.bridge)
        edit.add("paths", path)
    edit.data["river"] = [cell_at(square).model_dump() for square in town.river]
    edit.data["clearing"] = cell_at(town.clearing).model_dump()

"""What a process remembers of the ways through its towns."""

from itertools import product

from authoring.starters import read_starter
from games.town.content import Town
from games.town.roads import POSITIONS, roads


def test_what_is_remembered_of_roads_is_bounded_for_all_towns_together():
    written = read_starter("town").model_dump_json()
    first, *others = (Town.model_validate_json(written) for _ in range(3))
    kept = roads(first, {}, bridge_open=False)
    assert roads(first, {}, bridge_open=False) is kept
    for town in others:
        for positions in product(range(POSITIONS), repeat=len(town.crossroads)):
            roads(town, dict(zip(town.crossroad, positions, strict=True)), bridge_open=False)
    assert roads(first, {}, bridge_open=False) is not kept

"""Makes a new house, with a look and a name that no other has, and makes one the town hall."""

from authoring.plugin import new_id
from authoring.town import references
from authoring.town.rewriting import Rewrite
from authoring.town.stock_names import stock_name
from authoring.town.straights import cell_at
from games.town.content import House, Town
from games.town.looks import FEATURES, Feature


def new_house(edit: Rewrite, square: complex) -> House:
    """It has no paths yet. The first house of a town is its hall."""
    town = edit.now()
    feature = free_feature(town)
    name = stock_name(town, feature)
    house = House(id=new_id(), name=name, feature=feature, at=cell_at(square))
    edit.add("houses", house)
    if town.hall not in town.house:
        edit.data["hall"] = house.id
    return house


def make_hall(edit: Rewrite, house: str) -> None:
    """Only the host lives in the town hall, and it has no key."""
    edit.data["hall"] = house
    edit.part("houses", house)["key_holder"] = None
    references.empty_house(edit, house)


def free_feature(town: Town) -> Feature:
    """The town hall's own look is the last to be given to another house."""
    taken = {house.feature for house in town.houses}
    wants_hall = town.hall not in town.house
    return min(FEATURES, key=lambda feature: (feature in taken, (feature == "hall") != wants_hall))

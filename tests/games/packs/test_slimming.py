"""A slimmed pack takes less memory, and is otherwise the same."""

from games.packs.slimming import slim
from games.town.content import Town

_HOUSES = [{"id": name, "name": name, "at": {"x": x, "y": 0}} for x, name in enumerate("ab")]


def test_its_records_share_their_sets_and_a_changed_copy_has_its_own():
    slim(town := Town(houses=_HOUSES))
    one, other = town.houses
    assert one.model_fields_set is other.model_fields_set
    assert one.at.model_fields_set is other.at.model_fields_set
    assert "feature" in one.model_copy(update={"feature": "boot"}).model_fields_set
    assert other.model_fields_set == {"id", "name", "at"}
    assert town == Town(houses=_HOUSES)

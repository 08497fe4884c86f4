import pytest
from django.http import QueryDict

from authoring.town.default_hints import bring_back
from authoring.town.operations.children import tell_apart
from authoring.town.rewriting import Rewrite
from authoring.town.twins import remedy
from games.town import cast
from games.town.content import Town


def all_alike(count, **more):
    """As a table with only her own traits gives it."""
    children = [{"id": f"c{n}", "name": str(n), "traits": {"age": 5}} for n in range(count)]
    traits = [{"id": "age", "name": "age", "kind": "number"}]
    rewrite = Rewrite(Town.model_validate({"traits": traits, "children": children} | more))
    bring_back(rewrite)
    return rewrite.now()


def mended(content, owner, twin):
    rewrite = Rewrite(content)
    tell_apart(rewrite, QueryDict(f"owner={owner}&twin={twin}"))
    return rewrite.now()


def test_a_twin_gets_a_hat_even_if_the_town_has_no_hats_yet():
    found = remedy(all_alike(2), "c0", "c1")

    assert (found.trait.look, found.is_gift) == ("hat", True)
    assert mended(all_alike(2), "c0", "c1").columns["hat"] == ["none", "cap"]


@pytest.mark.parametrize("cards", ["doll", "word"])
def test_each_mend_sets_one_child_apart_from_all_and_changes_none_of_her_facts(cards):
    content = all_alike(9, cards=cards)

    for number in range(1, 9):
        content = mended(content, "c0", f"c{number}")

    assert not any(cast.twins(content).values())
    assert content.columns["age"] == [5] * 9
    assert all(bool(trait.look) == (cards == "doll") for trait in content.traits[1:])


def test_the_hat_is_told_of_even_if_she_deleted_the_hints_about_hats():
    content = mended(all_alike(3), "c0", "c1")
    content = Town.model_validate(content.model_dump() | {"hints": []})

    assert "c2" not in cast.twins(mended(content, "c0", "c2"))["c0"]


def test_one_mend_tells_two_who_differ_apart_both_ways():
    content = Town.model_validate(mended(all_alike(2), "c0", "c1").model_dump() | {"hints": []})

    assert not any(cast.twins(mended(content, "c0", "c1")).values())

import io

import pytest
from openpyxl import load_workbook

from authoring.cast_table import cast_table
from authoring.starters import read_starter
from authoring.town.tables.writing import as_csv, as_xlsx
from games.town.content import Town
from tests.authoring.town.tables.casts import imported

NAMES = ["=1+1", "Total", "'=x", "7.0", 'A "b", c', "-"]


def awkward_town():
    """Every trait of it would be guessed wrong."""
    words = ["yes", "Yes", "@cat", "n/a", "1", "-"]
    choices = [{"id": f"c{n}", "name": word} for n, word in enumerate(words)]
    traits = [
        {"id": "a", "name": "id", "kind": "number"},
        {"id": "b", "name": "bits", "kind": "number"},
        {"id": "c", "name": "+word", "kind": "choice", "choices": choices},
        {"id": "d", "name": "Mütze", "kind": "choice", "look": "scarf"},
        {"id": "e", "name": "glasses"},
        {"id": "f", "name": "empty [number]", "kind": "choice"},
    ]
    children = [
        {
            "id": f"k{n}",
            "name": name,
            "skin": n % 4,
            "traits": {"a": n - 1.125, "b": n % 2, "c": f"c{n}", "d": "sky", "e": n > 2},
        }
        for n, name in enumerate(NAMES)
    ]
    return Town(traits=traits, children=children)


@pytest.mark.parametrize("write", [as_csv, as_xlsx])
@pytest.mark.parametrize("make", [awkward_town, lambda: read_starter("town")])
def test_an_exported_cast_comes_back_the_same(write, make):
    town = make()
    again = imported(write(town))
    assert repr(cast_table(again)) == repr(cast_table(town))
    assert [(t.look, t.kind) for t in again.traits] == [(t.look, t.kind) for t in town.traits]
    assert [child.skin for child in again.children] == [child.skin for child in town.children]


def test_importing_a_town_s_own_table_changes_no_child_and_no_hint():
    town = read_starter("town")
    again = imported(as_csv(town), town)
    assert (again.columns, again.hints) == (town.columns, town.hints)
    assert again.child.keys() == town.child.keys()


def test_a_formula_stays_text():
    page = load_workbook(io.BytesIO(as_xlsx(awkward_town()))).active
    assert (page["A2"].value, page["A2"].data_type) == ("=1+1", "s")
    assert "\n'=1+1,-1.125,0,yes," in as_csv(awkward_town()).decode()

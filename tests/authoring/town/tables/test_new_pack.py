import io
import json
import random

import pytest
from django.core.management import CommandError, call_command

from authoring.town.tables.new_pack import _town_for
from games.town.checks import check
from tests.authoring.town.tables.casts import CAST, as_text, read


@pytest.fixture
def newpack(tmp_path):
    def run(table, *options):
        (tmp_path / "cast.csv").write_text(table, encoding="utf-8")
        pack, said, out = tmp_path / "out.pouchtown", io.StringIO(), io.StringIO()
        arguments = ["town", "--cast", tmp_path / "cast.csv", *options, "-o", pack]
        call_command("newpack", *arguments, stdout=said, stderr=said)
        try:
            call_command("checkpack", pack, "--json", stdout=out)
        except CommandError:
            assert "error" in out.getvalue()
        return said.getvalue(), json.loads(out.getvalue())

    return run


def test_it_says_what_it_took_and_the_pack_gives_the_cast_back(newpack):
    said, report = newpack("Our class\n" + as_text())
    assert report == {"problems": [], "cast": CAST}
    for line in ("Row 2 is the header.", "“Name”: the names", "“Hair”: on the dolls: hair colour"):
        assert line in said


def test_columns_are_named_by_heading_letter_or_number(newpack):
    options = ["--name-column", "height", "--ignore", "A", "--ignore", "2", "--ignore", "PET"]
    assert newpack(as_text(), *options)[1]["cast"]["1.3"] == {"Glasses": False, "Age": 8}
    with pytest.raises(CommandError, match=r"no column “Size”\. There are: A Name, B Hair"):
        newpack(as_text(), "--ignore", "Size")


def test_twins_stay_twins_and_the_pack_is_written_though_it_fails(newpack):
    _, report = newpack("name,hat\nAda,yes\nBo,yes\nCy,no")
    assert report["cast"]["Ada"] == report["cast"]["Bo"] == {"hat": True}
    assert any(problem["severity"] == "error" for problem in report["problems"])


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ("name,age\n", "has no children"),
        ("\n".join(map(str, range(201))), "201 children, and the limit is 200"),
        (as_text([["name", *(f"t{n}" for n in range(51))], ["Ada", *"x" * 51]]), "limit is 50"),
    ],
    ids=["none", "children", "traits"],
)
def test_a_cast_past_a_limit_is_refused(newpack, table, words):
    with pytest.raises(CommandError, match=words):
        newpack(table)


POOLS = {
    "hat": ["yes", "no"],
    "hat colour": ["", "red", "blue"],
    "hair": ["red", "black", "white"],
    "shirt": ["heart", "tree", "fish"],
    "pet": ["", "cat", "dog", "yak"],
    "age": ["", "-1", "2.5", "7", "8"],
    "swims": ["x", ""],
}


@pytest.mark.parametrize("seed", range(17))
def test_any_cast_with_three_different_children_passes(seed):
    chance, rows = random.Random(seed), []
    while len(set(rows)) < 3:
        traits = chance.sample(sorted(POOLS), chance.randint(1, 4))
        count = chance.choice([3, 3, 4, 6, 11, 24])
        rows = [tuple(chance.choice(POOLS[trait]) for trait in traits) for _ in range(count)]
    named = [[f"Kid {chr(65 + n)}", *row] for n, row in enumerate(rows)]
    town = _town_for(read(as_text([["name", *traits], *named])))
    assert [problem.place for problem in check(town) if problem.severity == "error"] == ["title"]
    assert len(town.children) == count
    assert len(town.houses) == min(10, len(set(rows)))

import pytest

from tests.authoring.town.tables.casts import CAST, ROWS, as_text, cast_of, imported, read

HEAD, *BODY = ROWS
SHAPES = {
    "a title": [["Class 2b"], [], *ROWS],
    "details above": [["Name:", "Ms Oak"], ["Class", "2"], *ROWS],
    "notes below": [*ROWS, [], ["Checked"], ["* ask the parents first"]],
    "a total": [*ROWS, ["Total", "", "", "", 38, 6.31]],
    "a total with no word": [*ROWS, ["", "", "", "", 38, 6.31]],
    "units": [HEAD, ["", "", "", "", "years", "m"], *BODY],
    "groups above": [["Looks", "", "", "", "Numbers"], *ROWS],
    "the header again": [HEAD, *BODY[:2], HEAD, *BODY[2:]],
    "gaps": [[], *(r for row in ROWS for r in (["", *row[:2], "", *row[2:], ""], []))],
    "names last": [row[::-1] for row in ROWS],
    "an id": [["ID", *HEAD], *([n * 7, *row] for n, row in enumerate(BODY))],
    "an index": [["", *HEAD], *([n, *row] for n, row in enumerate(BODY))],
    "pictures": [["face", *HEAD], *([f"img/{row[0]}.PNG", *row] for row in BODY)],
    "addresses": [[*HEAD, "x"], *([*row, f"https://example.org/{row[4]}"] for row in BODY)],
    "surnames": [["Last name", *HEAD], *([f"Mac{row[0]}", *row] for row in BODY)],
    "remarks": [[*HEAD, "Remarks"], *([*row, "seen"] for row in BODY)],
    "a column twice": [[*row, row[3]] for row in ROWS],
    "capitals": [[word.upper() for word in HEAD], *BODY],
    "an unknown word for names": [["Zookeeper", *HEAD[1:]], *BODY],
    "no word for names": [["", *HEAD[1:]], *BODY],
    "as R writes it": [HEAD[1:], *BODY],
    "sideways": list(zip(*ROWS, strict=True)),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_however_it_is_laid_out_it_gives_the_same_cast(shape):
    assert cast_of(as_text(SHAPES[shape])) == CAST


@pytest.mark.parametrize("above", [[], [["Our class"], []]])
def test_with_no_header_the_first_row_is_a_child(above):
    rows = [[number, *row[1:], row[0]] for number, row in enumerate(BODY, start=1)]
    cast = cast_of(as_text([*above, *rows]))
    assert {name: list(traits.values()) for name, traits in cast.items()} == {
        name: list(traits.values()) for name, traits in CAST.items()
    }


def test_a_child_with_no_marks_is_not_taken_for_a_note():
    assert cast_of("name,kite,drum\nAda\nBo,x\nCy,,x\nDev") == {
        "Ada": {"kite": False, "drum": False},
        "Bo": {"kite": True, "drum": False},
        "Cy": {"kite": False, "drum": True},
        "Dev": {"kite": False, "drum": False},
    }
    assert list(cast_of("Ada,,\nBo,x,\nCy,,x\nDev,x,x")) == ["Ada", "Bo", "Cy", "Dev"]


def test_two_lines_of_header_are_joined():
    cast = cast_of("Name,Likes,,Age\n,tea,jam,\nAda,x,,5\nBo,,x,6\nCy,x,x,7")
    assert cast["Bo"] == {"Likes tea": False, "Likes jam": True, "Age": 6}


def test_names_may_be_numbers():
    cast = cast_of(";Tall;Kind\n1.0;0;1\n2.0;1;1\n3.0;1;0\n10.0;0;0")
    assert list(cast) == ["1", "2", "3", "10"]
    assert cast["3"] == {"Tall": True, "Kind": False}


@pytest.mark.parametrize("header", ["", "number\n"])
def test_a_single_column_of_numbers_is_a_number_hunt(header):
    table = header + "\n".join(map(str, range(1, 11)))
    assert cast_of(table) == {str(n): {"number": n} for n in range(1, 11)}
    assert imported(table).cards == "word"


@pytest.mark.parametrize("above", ["", "Name\n", "Class 2b\n\n"])
def test_a_plain_list_of_names_is_dressed(above):
    town = imported(above + "Ada Oak\nBo Elm\nCy Ash\nDev Fir")
    assert [child.name for child in town.children] == ["Ada Oak", "Bo Elm", "Cy Ash", "Dev Fir"]
    assert len(set(zip(*town.columns.values(), strict=True))) == 4


def test_a_name_that_comes_twice_or_not_at_all_is_named_with_its_place():
    table = "name,age\nAda,5\nBo,6\nada,7\n,8\nCy,9"
    assert [traits["age"] for traits in cast_of(table).values()] == [5, 6, 7, 8, 9]
    assert read(table).doubts == [
        "Row 4, column A: “ada” comes twice. Both children are kept.",
        "Row 5, column A: There is no name, so this child is called “Child 4”.",
    ]


def test_a_row_with_a_cell_too_many_is_named():
    doubts = read(as_text().replace("guinea pig", "cat, dog")).doubts
    assert any(doubt.startswith("Row 4, column G: “1.15” has no heading") for doubt in doubts)


def test_two_columns_of_one_name_are_two_traits():
    assert cast_of("name,pet,pet\nAda,cat,dog\nBo,dog,dog")["Ada"] == {
        "pet": "cat",
        "pet (2)": "dog",
    }


def test_a_word_in_a_list_is_not_taken_for_a_heading():
    table = "cat,chat\nhat,chapeau\nsun,soleil\ndog,chien"
    assert list(cast_of(table)) == ["cat", "hat", "sun", "dog"]


def test_headings_may_be_numbers():
    assert cast_of("Name,1,2,3\nAda,1,0,1\nBo,0,0,1")["Bo"] == {"1": False, "2": False, "3": True}


def test_every_row_that_is_no_child_is_accounted_for():
    reading = read(as_text([["Class 2b"], *ROWS, [], ["Checked"]]))
    assert reading.body.left_out == {1: "above the header", 9: "a title or a note"}


@pytest.mark.parametrize("table", ["Ja, Si, No, Bo", "Name\nJa\nSi\nNo\nBo"])
def test_names_may_be_on_one_line_or_look_like_answers(table):
    assert list(cast_of(table)) == ["Ja", "Si", "No", "Bo"]

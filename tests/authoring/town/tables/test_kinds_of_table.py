"""Number sheets, tables that lie on their side, and the tables of guessing games."""

import pytest

from media.town.dolls import doll_of
from media.town.words import hint_text
from tests.authoring.town.tables.casts import cast_of, column_of, imported, read


def said(town):
    return {hint_text(town, hint) for hint in town.hints}


@pytest.mark.parametrize(
    ("table", "names"),
    [
        ("Number,Even\n1,\n2,x\n3,\n4,x", "1 2 3 4"),
        ("Number,Word,Big\n1,one,\n2,two,\n3,three,x\n4,four,x", "one two three four"),
        ("n,is_prime\n1,0\n2,1\n3,1\n4,0", "1 2 3 4"),
        ("id,Number,Odd\n7,1,y\n8,2,n\n9,3,y\n10,4,n", "1 2 3 4"),
        ("1,odd,red\n2,even,blue\n3,odd,green\n4,even,pink", "1 2 3 4"),
        ("Number,1,2,3,4\neven,,x,,x\nprime,,x,x,", "1 2 3 4"),
    ],
)
def test_a_number_sheet_keeps_its_numbers(table, names):
    town = imported(table)
    assert town.cards == "word"
    assert [doll_of(town, child).word for child in town.child] == names.split()
    assert [column for column in town.columns.values() if repr(column) == "[1, 2, 3, 4]"]
    assert "Your owner is less than 3." in said(town)


@pytest.mark.parametrize("heading", ["id", "#", "index", "Number", "No."])
def test_a_row_number_is_no_trait_though_twins_are_left(heading):
    twins = {"Ada": {"hat": True}, "Bo": {"hat": True}, "Cy": {"hat": False}}
    assert cast_of(f"{heading},name,hat\n1,Ada,y\n2,Bo,y\n3,Cy,n") == twins
    assert list(cast_of(f"{heading},hat\n1,y\n2,y\n3,n").values()) == list(twins.values())


@pytest.mark.parametrize(
    "table",
    [
        "Trait,Ada,Bo,Cy\nglasses,x,,x\nhat,,x,x\npet,cat,dog,cat",
        ",Ada,Bo,Cy\nhair,red,black,red\neyes,blue,blue,green",
        "Name,Ada,Bo,Cy\nswims,x,,x\nsnack,nuts,figs,pie",
        "Our class\n,Ada,Bo,Cy\nCan you swim?,x,,x\nDo you sing?,,x,x",
    ],
)
def test_a_small_table_on_its_side_is_turned(table):
    cast = cast_of(table)
    assert list(cast) == ["Ada", "Bo", "Cy"]
    assert list(cast["Ada"]) == [
        row.split(",")[0] for row in table.partition("Cy\n")[2].split("\n")
    ]


def test_a_list_of_words_that_could_be_headings_is_not_turned():
    table = "Item,French,German\nhat,chapeau,Hut\nscarf,écharpe,Schal\ncoat,manteau,Mantel"
    assert list(cast_of(table)) == ["hat", "scarf", "coat"]


def test_one_and_minus_one_are_yes_and_no_and_other_codes_are_queried():
    assert column_of("Does he swim?", ["1", "-1", "+1"]) == ([True, False, True], [])
    assert column_of("score", ["1", "-1", "1"]) == ([1, -1, 1], [])
    assert "taken for numbers" in column_of("Glasses", ["1", "2", "1"])[1][0]


def test_the_ways_to_say_none_are_one_choice_and_she_is_told():
    values, doubts = column_of("pet", ["none", "no", "", "cat", "No pets", "dog"])
    assert values == ["none", "none", "none", "cat", "none", "dog"]
    assert [doubt[:5] for doubt in doubts] == ["Row 3", "Row 4", "Row 6"]


@pytest.mark.parametrize("heading", ["Hat", "Has a hat?"])
def test_hints_say_no_more_of_a_hat_than_the_table_did(heading):
    town = imported(f"name,{heading}\nAda,yes\nBo,no\nCy,yes")
    assert len(said(town)) == 2
    assert "Your owner has no hat." in said(town)


def test_a_skin_tone_is_never_odd():
    town = imported("name,skin tone,hat\nAda,1,x\nBo,4,\nCy,2,x")
    assert ([child.skin for child in town.children], len(town.traits)) == ([0, 3, 1], 1)
    assert imported("name,skin\nAda,1\nBo,6\nCy,2").traits[0].kind == "choice"


def test_white_hair_no_hair_and_beards_are_drawn():
    town = imported("name,hair,beard,mustache\nMax,bald,y,n\nPia,white,n,n\nTom,grey,n,y")
    dolls = [doll_of(town, child) for child in town.child]
    assert [(doll.hair_colour, doll.beard, doll.moustache) for doll in dolls] == [
        ("hairless", True, False),
        ("white", False, False),
        ("grey", False, True),
    ]
    assert said(town) >= {"Your owner has no hair.", "Your owner has no beard."}


def test_a_doll_is_bald_where_one_column_says_so_and_has_no_colour_that_its_row_lacks():
    table = "name,hair,hair style,bald\nAda,red,long,no\nBo,black,short,yes\nCy,green,short,no"
    town = imported(table)
    drawn = [(doll_of(town, c).hair_colour, doll_of(town, c).hair_style) for c in town.child]
    assert drawn == [("ginger", "long"), ("black", "bald"), ("", "short")]
    assert read(table).doubts == []

import pytest

from authoring.cast_table import cast_table
from media.town.dolls import doll_of
from tests.authoring.town.tables.casts import column_of, imported, read

PAIRS = "x/ X/- ja/nein oui/non sí/no TRUE/FALSE 1/0 1.0/0.0 1/ Y/N j/n o/n x/o ✓/✗ ✔️/ да/нет T/F"


@pytest.mark.parametrize("pair", PAIRS.split())
def test_yes_and_no_have_many_spellings(pair):
    heading = ("swims", "glasses", "hat")[len(pair) % 3]
    yes, no = pair.split("/")
    assert column_of(heading, [yes, no, yes.lower(), no]) == ([True, False, True, False], [])


@pytest.mark.parametrize(
    ("heading", "cells", "values"),
    [
        ("size", ["7", "7.0", "7,00", "1e1", "−2", "１２"], [7, 7, 7, 10, -2, 12]),
        ("size", ["1.234,5", "2.000", "3 000"], [1234.5, 2000, 3000]),
        ("size", ["120 cm", "98cm", "", "-"], [120, 98, None, None]),
        ("siblings", ["0", "1", "1"], [0, 1, 1]),
        ("eyes", ["Brown", "brown ", "blue", "brown.", "ｂｌｕｅ"], "brown brown blue brown blue"),
        ("gender", ["M", "F", "f", "M"], "M F F M"),
        ("size", ["S", "M", "L"], "S M L"),
        ("tea", ["yes", "no", "maybe", "maybe"], "yes no maybe maybe"),
        ("word", ["pâte", "pâté", "pâte"], "pâte pâté pâte"),
        ("cape", ["cape", "no cape", "Cape"], [True, False, True]),
    ],
)
def test_a_column_is_read_as_a_whole(heading, cells, values):
    wanted = values.split() if isinstance(values, str) else values
    assert repr(column_of(heading, cells)) == repr((wanted, []))


@pytest.mark.parametrize(
    ("cells", "value", "words"),
    [
        (["5", "about 6", "7", "8"], None, "“about 6” is not a number"),
        (["5", "#DIV/0!", "7"], None, "“#DIV/0!” is not a number"),
        (["950", "1,200", "7"], 1200, "“1,200” can be read in two ways, and counts as 1200."),
        (["1", "1.250", "2"], 1.25, "“1.250” can be read in two ways"),
        (["yes", "", "no"], False, "The cell is empty. It counts as no."),
        (["yes", "yse", "no", "no", "yes"], False, "“yse” is neither yes nor no."),
        (["cat", "n/a", "dog"], None, "“n/a” says nothing"),
        (["rabbit", "rabit", "rabbit"], "rabit", "“rabit” is a choice of its own."),
    ],
)
def test_a_cell_in_doubt_is_named_by_row_and_column(cells, value, words):
    values, (doubt,) = column_of("thing", cells)
    assert values[1] == value
    assert doubt.startswith(f"Row 3, column B: {words}")


def test_the_dolls_wear_what_the_table_says():
    town = imported(
        "Nom;Cheveux;hasGlasses;Chapeau;Schal\nAda;roux;oui;vert;\nBo;noirs;non;;rot\nCy;blond;non;;"
    )
    assert [trait.look for trait in town.traits] == [
        "hair_colour",
        "glasses",
        "hat_colour",
        "scarf",
    ]
    assert list(town.children[0].traits.values()) == ["ginger", True, "green", "none"]
    assert list(town.children[1].traits.values()) == ["black", False, "none", "red"]


@pytest.mark.parametrize(
    "shades",
    [
        "beige:brown, Navy:blue, turquoise:sky, gold:yellow, dark green:green, off-white:white",
        "light blue:sky, dark-blue:blue, hot pink:pink, burgundy coat:red, cream-coloured:white",
        "hellblau:sky, dunkelblau:blue, weinroter Mantel:red, goldene:yellow, hellgruen:green",
        "Türkis:sky, beiger:brown, silberne:grey, lilafarbener:purple, weißer:white, oliv:green",
    ],
)
def test_an_everyday_colour_is_drawn_in_the_nearest_and_keeps_its_word(shades):
    colours = dict(pair.split(":") for pair in shades.split(", "))
    town = imported("name,coat\n" + "".join(f"Kid {word},{word}\n" for word in colours))
    assert [doll_of(town, c).worn["coat"].colour for c in town.child] == list(colours.values())
    assert column_of("coat", colours)[0] == list(colours)


def test_a_shade_that_is_added_does_not_rename_the_coats_of_the_others():
    town = imported("name,coat\nAda,blue\nBo,red")
    town = imported("name,coat\nCy,navy\nDev,gold", town, replace=False)
    assert [row["coat"] for row in cast_table(town).values()] == ["blue", "red", "blue", "gold"]


def test_she_is_told_once_which_colour_a_shade_gets():
    assert column_of("Schal", ["roter", "navy", "Navy", "hellblau"])[1] == [
        "Row 3, column B: The dolls have no “navy”, so it counts as “blue”."
    ]


@pytest.mark.parametrize(
    ("cell", "why"),
    [
        ("navy", "since “blue” and “navy” would look alike."),
        ("dunkelblau", "since “blue” and “dunkelblau” would look alike."),
        ("blau-weiß", "since they have no colour “blau-weiß”."),
        ("not red", "since they have no colour “not red”."),
    ],
)
def test_colours_that_a_child_could_not_tell_stay_words_and_she_is_told_why(cell, why):
    reading = read(f"name,coat\nAda,blue\nBo,{cell}\nCy,gold\nDev,blue")
    assert [column.role for column in reading.traits] == ["choice"]
    (doubt,) = reading.doubts
    assert doubt.startswith(f"Column B is not drawn on the dolls, {why}")


def test_hair_that_no_doll_has_stays_a_trait_of_her_own_and_the_dolls_come_close():
    town = imported("name,hair\nAda,light brown\nBo,dark brown\nCy,white\nDev,grey")
    assert [trait.look for trait in town.traits] == [None]
    colours = [doll_of(town, child).hair_colour for child in town.child]
    assert colours == ["brown", "brown", "white", "grey"]


def test_a_doll_never_contradicts_its_row():
    rows = "".join(f"Kid {chr(65 + n)},{int(n % 3 == 0)},{n % 2},{n // 6}\n" for n in range(12))
    town = imported(f"name,RedHair,Male,Dark skin\n{rows}")
    dolls = [doll_of(town, child) for child in town.child]
    assert [doll.hair_colour == "ginger" for doll in dolls] == [n % 3 == 0 for n in range(12)]
    assert {doll.hair_style for doll in dolls[1::2]} <= {"short", "spiky", "curls"}
    assert [doll.skin for doll in dolls] == [0] * 6 + [3] * 6
    assert len({(doll.hair_colour, doll.hair_style) for doll in dolls}) > 6


def test_a_word_that_the_product_has_a_drawing_for_gets_it():
    pet, apples = imported("name,pet,likes apples\nAda,Cat,x\nBo,yak,").traits
    assert [choice.picture for choice in pet.choices] == ["pets/cat", ""]
    assert apples.picture == "stickers/apple"

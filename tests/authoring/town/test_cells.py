import pytest

from tests.authoring.town.editing import Page, edit, load, refusal, starter

pytestmark = pytest.mark.on_one("It is about what is in a draft, not about how that is stored.")

OWN = [
    {"id": "age", "name": "age", "kind": "number"},
    {"id": "pet", "name": "pet", "kind": "choice", "choices": [{"id": "c", "name": "Cat"}]},
    {"id": "swims", "name": "swims"},
]


@pytest.fixture
def tab(town_tab):
    load(town_tab, starter(traits=OWN))
    return town_tab


def test_a_typed_word_is_a_choice_that_exists_or_else_a_new_one(tab):
    edit(tab, "set_cell", place="children/bo/traits/pet", text=" cat ")
    after, _ = edit(tab, "set_cell", place="children/dev/traits/pet", text="fish")

    cat, fish = after.trait["pet"].choices
    assert (after.child["bo"].traits["pet"], after.child["dev"].traits["pet"]) == (cat.id, fish.id)
    assert (fish.name, fish.picture) == ("fish", "stickers/fish")
    assert {hint.values[0] for hint in after.hints if hint.trait == "pet"} == {cat.id, fish.id}


def test_pasted_cells_fill_a_block_and_add_the_rows_that_it_needs(tab):
    text = '5\tcat\tx\r\n6.0\t"a, b"\t\r\n7\tCAT\tJa\r\n'

    after, notice = edit(tab, "paste_cells", place="children/juno/traits/age", text=text)

    assert notice == "Pasted into 3 rows."
    assert after.columns["age"][7:] == [None, 5, 6, 7]
    assert after.columns["swims"][7:] == [False, True, False, True]
    assert [choice.name for choice in after.trait["pet"].choices] == ["Cat", "a, b"]


@pytest.mark.parametrize(
    ("place", "text", "words"),
    [
        ("bo/traits/age", "5\nsix", "In row “Cleo”, column “age”: That is not a number."),
        ("bo/traits/hat", "fez", "can’t be “fez”. Choose one of these: none, cap"),
        ("bo/traits/swims", "x\tx", "more columns than fit"),
        ("bo/name", "n" * 81, "up to 80 letters"),
        ("bo/name", "n\n" * 200, "up to 200 children"),
    ],
)
def test_a_paste_that_does_not_fit_is_refused_whole(tab, place, text, words):
    assert words in refusal(tab, "paste_cells", place=f"children/{place}", text=text)


def test_a_hat_and_its_colour_come_and_go_together(town_tab):
    after, _ = edit(town_tab, "add_look", look="hat_colour")
    assert [v == "none" for v in after.columns["hat_colour"]] == [
        v == "none" for v in after.columns["hat"]
    ]

    after, _ = edit(town_tab, "set_cell", place="children/dev/traits/hat_colour", value="pink")
    assert after.child["dev"].traits["hat"] == "cap"


def test_a_trait_that_is_shared_out_splits_the_cast(tab):
    assert edit(tab, "share_out", trait="swims")[0].columns["swims"].count(True) == 5


def test_a_large_cast_comes_a_page_at_a_time_and_all_its_cards_on_request(town_tab):
    load(town_tab, starter(children=[{"id": f"c{n}", "name": f"N{n}"} for n in range(90)]))

    def cards(response):
        return response.text.split('<ul class="cards">')[1].split("</ul>")[0].count("<li")

    last = town_tab.open("children", open="c89")
    assert Page(last).has_field("children/c89/traits/hat")
    assert not Page(last).has_field("children/bo/name")
    assert (cards(last), cards(town_tab.open("children", cards="all"))) == (20, 100)

"""A whole kit, as it comes out of the printer."""

import io
import re

import numpy as np
from PIL import Image
from pypdfium2.raw import FPDFText_GetFontSize

from authoring.starters import read_starter
from games.town import script
from games.town.checks.script import check_script
from games.town.radio_only.printed_cast import printed_cast
from media import store
from media.kits.advice import notes_on
from media.kits.town import children, things
from tests.games.town.towns import STARTER, edited, street
from tests.media.kits.town.paper import choices_for, dots, pages_of, press_for, text_of

DOTS = 4
NAMES = ["Αλέξανδρος", "Александра", "山田さくら", "ليلى", '#panic("x") <b>&', "W" * 80, "a\x07b"]


def clear_edge(page):
    """In millimetres, to the nearest ink."""
    ink = page < 250
    rows, columns = np.flatnonzero(ink.any(1)), np.flatnonzero(ink.any(0))
    height, width = ink.shape
    return min(rows[0], columns[0], height - 1 - rows[-1], width - 1 - columns[-1]) / DOTS


def crowded_town(photo):
    """Word cards in many scripts, with photos, and more traits than a card can show."""
    traits = [{"id": f"t{n}", "name": f"likes thing {n}"} for n in range(30)]
    changes = {"cards": "word", "traits/+": traits}
    for child, name in zip(STARTER.children, NAMES, strict=False):
        changes[f"children/{child.id}/name"] = name
        changes[f"children/{child.id}/traits"] = child.traits | {f"t{n}": True for n in range(30)}
    return edited(changes | {f"children/{STARTER.children[-1].id}/photo": photo})


def test_nothing_lies_within_8_mm_of_an_edge_and_lines_take_far_less_ink():
    colour = [dots(page, DOTS) for page in pages_of(STARTER, paper="a4")]
    lines = [dots(page, DOTS) for page in pages_of(STARTER, paper="letter", saves_ink=True)]

    def ink(pages):
        return sum(255 - page.mean() for page in pages)

    assert min(map(clear_edge, colour + lines)) >= 8
    assert ink(lines) < ink(colour) / 2.5


def test_names_in_any_script_and_photos_are_printed_and_stay_on_the_page():
    jpeg = io.BytesIO()
    Image.new("RGB", (90, 60), "navy").save(jpeg, "JPEG")
    photo = store.name_of(jpeg.getvalue())
    town = crowded_town(photo)

    pages = pages_of(town, {photo: jpeg.getvalue()}, paper="letter", parts=("figures", "cards"))

    text = " ".join(map(text_of, pages))
    assert all(name in text for name in (*NAMES[:3], "#panic"))
    assert "Who has what" in text
    assert text.count("thing 29: yes") == len(NAMES)
    assert any(each.type == 3 for page in pages for each in page.get_objects()), "no photo"
    assert min(clear_edge(dots(page, DOTS)) for page in pages) >= 8


def test_printed_on_both_sides_each_large_card_has_its_back_behind_it():
    fronts, backs = pages_of(street(3, 3), two_sided=True, parts=("cards",))

    def middles(page):
        text = page.get_textpage()
        found = (text.search(f"Child {n}").get_next()[0] for n in range(3))
        return [text.get_charbox(start)[0] * 25.4 / 72 for start in found]

    for front, back in zip(middles(fronts), middles(backs), strict=True):
        assert (front - 13) // 46 == 3 - (back - 13) // 46


def test_the_guide_is_one_page_in_the_pack_s_language():
    (page,) = pages_of(read_starter("town-de"), parts=("guide",))

    assert "Kreuzung" in text_of(page)
    assert not re.search(r"\b(the|and)\b", text_of(page))


def test_a_town_with_no_crossroads_bridge_or_forest_hears_nothing_of_them():
    pages = pages_of(street(3, 3))

    assert not re.search("crossroad|bridge|forest", " ".join(map(text_of, pages)).lower())


def test_the_die_has_four_numbers_and_two_crossroads_and_little_ones_get_numbers_only():
    usual, little = (
        {face["file"] for face in die["faces"]} for die in things.dice(STARTER, press_for(STARTER))
    )

    assert (len(usual), len(little)) == (6, 4)
    assert little < usual


def test_every_house_but_the_hall_has_a_key_of_its_own():
    keys = things.keys(STARTER, press_for(STARTER))

    assert len({key["picture"]["file"] for key in keys}) == len(STARTER.houses) - 1


def test_in_lines_the_cards_still_tell_every_colour_that_a_hint_may_ask_about():
    def cards(town):
        return children.large_cards(town, press_for(town, saves_ink=True), printed_cast(town))

    french = read_starter("french")
    worn = {child.value_of(trait) for trait in french.traits for child in french.children} - {
        "none"
    }

    assert cards(STARTER)["cards"][1]["note"] == "Hair colour: brown."
    assert worn & {"red", "blue"}
    assert worn <= {colour["name"] for colour in cards(french)["colours"]}
    assert cards(STARTER)["listed"] == []


def test_a_long_name_is_cut_short_on_small_pieces_before_it_is_too_small_to_read():
    long = "Maximiliane Friederike Wilhelmine von und zu Hohenzollern-Sigmaringen the Second"
    names = zip(STARTER.children[1:], (long, "W" * 80, "山" * 80, "Anna-Katharina"), strict=False)
    town = edited({f"children/{child.id}/name": name for child, name in names})
    for page in pages_of(town, parts=("figures", "tokens")):
        letters = page.get_textpage()
        sizes = [FPDFText_GetFontSize(letters, at) for at in range(letters.count_chars())]
        # The reader gives a size of 1 to the spaces that it adds.
        assert min(size for size in sizes if size > 1) >= 5.5
        assert ("Maximiliane" in text_of(page), "Second" in text_of(page)) == (True, False)
        assert "Katharina" in text_of(page)


def test_the_printed_boards_untyped_lines_are_told_of_when_she_prints_and_not_before():
    def french(codes):
        lines = [{"id": code, "wordings": [{"id": "w", "text": "Oui."}]} for code in codes]
        return edited({"language": "fr", "lines": lines})

    def noted(town):
        return " ".join(notes_on(town, choices_for(town)))

    town = french(code for code in script.CODES if code not in script.PAPER_CODES)
    assert "untyped_lines" not in [problem.message.code for problem in check_script(town)]
    assert f"{len(script.PAPER_CODES)} of the radio’s lines about the pieces" in noted(town)
    assert "radio’s lines" not in noted(french(script.CODES)) + noted(STARTER)

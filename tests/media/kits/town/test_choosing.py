"""Who is printed from a large cast, and how the radio learns it."""

from urllib.parse import parse_qs, urlsplit

import pytest
import zxingcpp
from django.http import QueryDict

from games.town.radio_only.printed_cast import cast_from_code
from media.kits.choices import BadChoice
from media.kits.town.choosing import options_context, read_options
from tests.games.town.towns import STARTER, street
from tests.media.kits.town.paper import LINK, dots, pages_of, text_of

TOWN = street(4, [1, 2, 3, 4, 5, 6, 6])


def ticking(*children):
    return QueryDict("&".join(["chooses_cast=1", *(f"child={child}" for child in children)]))


def test_the_usual_choice_fills_the_town_and_has_the_host():
    children = read_options(TOWN, None)["children"]

    assert len(children) == 4
    assert "c0" in children
    assert read_options(TOWN, QueryDict("paper=a4")) == {"children": children}


def test_the_order_of_ticks_makes_no_other_kit():
    assert read_options(TOWN, ticking("c4", "c0", "c2", "c4")) == {"children": ["c0", "c2", "c4"]}


@pytest.mark.parametrize(
    ("children", "words"),
    [
        ((), "Child 0"),
        (("c0", "c1"), "at least 3"),
        (("c0", "c1", "c2", "c3", "c4"), "4 children"),
        (("c0", "c5", "c6"), "Child 5 and Child 6"),
        (("c0", "c1", "nobody"), "doesn't have"),
    ],
)
def test_a_choice_that_won_t_do_is_explained(children, words):
    with pytest.raises(BadChoice, match=words):
        read_options(TOWN, ticking(*children))


def test_there_is_nothing_to_choose_when_all_have_a_house():
    assert options_context(STARTER, read_options(STARTER, None)) == {}


def test_only_the_chosen_are_printed_and_the_qr_code_names_them_and_their_shirts():
    options = read_options(TOWN, ticking("c0", "c3", "c6"))

    guide, figures = pages_of(TOWN, options=options, parts=("guide", "figures"))

    (code,) = zxingcpp.read_barcodes(dots(guide, 6))
    assert code.text.startswith(f"{LINK}?")
    shirts = cast_from_code(TOWN, parse_qs(urlsplit(code.text).query)["cast"][0])
    assert shirts == {"c0": "circle", "c3": "heart", "c6": "triangle"}
    assert [c.id for c in TOWN.children if c.name in text_of(figures)] == list(shirts)

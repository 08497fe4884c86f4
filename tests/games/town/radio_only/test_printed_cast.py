"""Who is printed, and the code by which a kit's QR code names them."""

from random import Random

import pytest

from games.messages import Refused, message
from games.players import LEVELS
from games.town.looks import SHIRTS
from games.town.radio_only.game import GAME
from games.town.radio_only.options import Options
from games.town.radio_only.printed_cast import cast_code, cast_from_code, printed_cast
from tests.games.town.random_towns import random_pack
from tests.games.town.towns import STARTER, sound, street

#: Five houses for twenty children, of whom c7 and c8 have the same number.
CROWD = sound({"children/c3/home": "h2"}, street(5, [*range(8), 7, *range(9, 20)]))


def test_a_cast_that_fits_is_printed_whole_in_its_own_shirts():
    assert printed_cast(STARTER) == {c.id: c.traits["shirt"] for c in STARTER.children}


def test_a_printed_code_means_the_same_for_ever():
    town = street(16, 200)
    code = "1a2b3c4d5e6f7g8h9i10j11k12l13m14n99o200p"
    shirts = """circle heart triangle square tree fish flower drop bolt plus stripes rainbow note
        crown bow umbrella"""
    children = [f"c{number}" for number in (*range(14), 98, 199)]
    printed = dict(zip(children, shirts.split(), strict=True))
    assert (cast_from_code(town, code), cast_code(town, printed)) == (printed, code)
    assert set(printed.values()) == set(SHIRTS)


@pytest.mark.parametrize(
    ("chosen", "why"),
    [
        ("c0 c3 c4 c5 c6 c7", message("cast_too_many", most=5)),
        ("c0 c3", message("cast_too_few", fewest=3)),
        ("c3 c4 c5", message("cast_needs_host", child="c0")),
        ("c0 c4 c5", message("cast_needs_pinned", child="c3")),
        ("c0 c3 c8 c7", message("cast_has_twins", child="c7", other="c8")),
        ("c0 c3 nobody", message("cast_unknown")),
    ],
)
def test_a_choice_that_makes_no_game_is_refused_with_its_reason(chosen, why):
    with pytest.raises(Refused) as refused:
        printed_cast(CROWD, chosen.split())
    assert refused.value.message == why


@pytest.mark.parametrize("code", ["", "1a4b21c", "1a4b5z", "0a1b4c", "1a4b5c!", "1a" * 9999])
def test_a_broken_code_is_refused(code):
    with pytest.raises(Refused, match="cast_unknown"):
        cast_from_code(CROWD, code)


@pytest.mark.parametrize("level", LEVELS)
def test_the_radio_keeps_to_the_printed_children_and_shirts(level):
    printed = cast_from_code(CROWD, "1p4c12a17k20b")
    seen = {}
    for seed in range(20):
        radio = GAME.start(CROWD, Options(level=level, cast=printed), f"{seed}").game.radio
        assert radio.shirts.items() <= printed.items()
        seen |= radio.shirts
    assert seen == printed


def test_every_town_has_a_usual_choice_that_its_code_gives_back():
    for number in range(30):
        town = random_pack(Random(number))
        printed = printed_cast(town)
        assert printed == printed_cast(type(town).model_validate_json(town.model_dump_json()))
        assert cast_from_code(town, cast_code(town, printed)) == printed

import pytest

from authoring.models import Pack
from games.pouch.content import Pouches
from tests.authoring.tab import notice

pytestmark = pytest.mark.on_one("It is about what is in a draft, not about how that is stored.")

BACKDROP = {"picture": "0" * 64 + ".jpg", "left": -10, "top": -10, "width": 60, "height": 40}


@pytest.fixture
def tab(pouch_tab):
    """Its fish is an oblong of 40 × 20 mm, with 10 mm of backdrop all round."""
    draft = pouch_tab.draft
    oblong = {"outer": [[0, 0], [40, 0], [40, 20], [0, 20]], "holes": []}
    draft["figures"][0] |= {"outline": oblong, "backdrop": BACKDROP}
    Pack.objects.filter(pk=pouch_tab.pack.pk).update(draft=draft)
    return pouch_tab


@pytest.mark.parametrize(
    ("side", "length"), [("longest", "8"), ("width", "80mm"), ("height", "4,0 cm")]
)
def test_one_length_scales_the_outline_and_its_backdrop_in_one_edit(tab, side, length):
    before = tab.draft
    assert "Only as drawn" in tab.open("figures", open="fish").text
    assert "80 × 40 mm" in notice(
        tab.do("set_size", figure="fish", side=side, length=length, unit="cm")
    )
    fish = Pouches.model_validate(tab.draft).figure["fish"]
    assert fish.outline.box == (-20, -10, 80, 40)
    assert fish.backdrop.model_dump() == BACKDROP | {
        "left": -40,
        "top": -30,
        "width": 120,
        "height": 80,
    }
    assert "True size" in tab.open("figures", open="fish").text
    tab.do("undo")
    assert tab.draft == before


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"length": ""}, "with a ruler"),
        ({"length": "4.5"}, "Is “4.5” in cm, mm or inches?"),
        ({"length": "big"}, "“big” isn’t a length"),
        ({"length": "4 kg"}, "“kg” isn’t a unit"),
        ({"length": "4x2 cm"}, "more than one length"),
        ({"length": "1,200 mm"}, "about a thousand"),
        ({"length": "13/4 in"}, "Put a space"),
        ({"length": "150 cm", "side": "height"}, "2000 mm long"),
        ({"length": "4 cm", "figure": "gone"}, "deleted meanwhile"),
    ],
)
def test_an_unclear_length_changes_nothing_and_says_why(tab, fields, words):
    before = tab.draft
    response = tab.do("set_size", **{"figure": "fish"} | fields)
    assert (response.status_code, tab.draft) == (422, before)
    assert words in notice(response)

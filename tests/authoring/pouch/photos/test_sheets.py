import re

import pytest

from games.geometry.outline import Outline
from tests.authoring.pouch.photos import pictures
from tests.authoring.tab import notice

pytestmark = pytest.mark.on_one("It is about what is in a draft, not about how that is stored.")


def widths(tab):
    return sorted(Outline.model_validate(figure["outline"]).box.width for figure in tab.figures)


def sheet_shown(tab, figure):
    return re.findall(r'name="sheet" value="(\w+)"[^>]* checked', tab.words(open=figure["id"]))


@pytest.fixture
def brush(tab):
    tab.add(pictures.brush_and_block_on_a4())
    return max(tab.figures, key=pictures.proportions)


def test_saying_a5_shrinks_all_on_the_sheet_and_brings_the_choking_warning(tab, brush):
    before = tab.figures
    assert sheet_shown(tab, brush) == ["a4"]
    assert "choke" not in tab.words()
    said = tab.do("say_sheet", figure=brush["id"], sheet="a5")
    assert notice(said) == "2 cards from this photo are now measured by a sheet of A5."
    assert widths(tab) == pytest.approx([28.3, 84.9], abs=1)
    assert sheet_shown(tab, brush) == ["a5"]
    assert "small enough to choke on" in tab.words()
    tab.do("say_sheet", figure=brush["id"], sheet="a3")
    assert widths(tab) == pytest.approx([56.6, 169.7], abs=2)
    tab.do("undo")
    tab.do("undo")
    assert tab.figures == before


def test_a_tap_keeps_the_sheets_scale(tab, brush):
    tab.do("say_sheet", figure=brush["id"], sheet="a5")
    tab.tap(brush, (430 / 700, 170 / 510))
    tab.wait()
    assert widths(tab) == pytest.approx([28.3, 63.6], abs=1.5)
    assert sheet_shown(tab, brush) == ["a5"]


def test_a_typed_length_outranks_the_sheet(tab, brush):
    [block] = [figure for figure in tab.figures if figure != brush]
    tab.do("set_size", figure=brush["id"], length="10 cm", side="width")
    assert sheet_shown(tab, brush) == []
    tab.do("say_sheet", figure=block["id"], sheet="a5")
    assert widths(tab) == pytest.approx([28.3, 100], abs=1)


def test_a_photo_with_no_sheet_offers_none(tab):
    ball = tab.add(pictures.ball())
    assert sheet_shown(tab, ball) == []
    assert "Type its length" in notice(tab.do("say_sheet", figure=ball["id"], sheet="a5"))

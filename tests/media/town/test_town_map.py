import re
from xml.etree import ElementTree

import pytest
from django.template import Context, Template
from django.utils import translation

from media.town.layout import lay_out
from tests.media.town.towns import STARTER


def draw(source):
    values = {"town": STARTER, "map": lay_out(STARTER, "wide"), "lit": ["x1-x2"]}
    return Template("{% load town_map %}" + source).render(Context(values))


def test_a_whole_town_is_the_same_svg_in_any_language():
    source = '<p>{% town_map town "tall" %}{% sky 0.37 "tall" %}{% lit_paths map lit %}</p>'
    with translation.override("de"):
        german = draw(source)
    assert german == draw(source)
    assert not re.search(r"\d,\d", german)
    assert not any("style" in element.attrib for element in ElementTree.fromstring(german).iter())


def test_only_a_cut_off_path_has_a_barrier():
    assert "#barrier" not in draw('{% crossroad map "x2" %}')
    assert draw('{% crossroad map "x2" cut="x1-x2" %}').count("#barrier") == 1


def test_the_bridge_is_raised_until_it_is_open():
    assert "#bridge-raised" in draw("{% bridge map %}")
    assert "#bridge-lowered" in draw("{% bridge map open=True %}")


def test_only_the_given_paths_are_lit():
    drawn = ElementTree.fromstring(draw("{% lit_paths map lit %}"))
    assert {path.get("d") for path in drawn.iter("path")} == {
        lay_out(STARTER, "wide").paths["x1-x2"].d
    }


@pytest.mark.parametrize(("gone", "small_suns"), [(0, 9), (0.37, 6), (0.95, 0), (1.5, 0)])
def test_a_small_sun_is_left_for_each_hour_to_come(gone, small_suns):
    assert draw(f'{{% sky {gone} "wide" %}}').count("#small-sun") == small_suns


def test_the_clockless_sky_has_no_night():
    assert "#moon" in draw('{% sky 0 "tall" %}')
    assert "#moon" not in draw('{% sky None "tall" %}')

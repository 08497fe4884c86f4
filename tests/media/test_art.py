import gzip
from pathlib import Path
from xml.etree import ElementTree

import pytest
from django.template import Context, Template
from django.utils import translation

from games.town.looks import FEATURES, SHIRTS, TOY_PICTURES
from media import art

FOLDER = Path(art.__file__).parent / "static" / "media" / "art"


def draw(source, **values):
    return Template("{% load art %}" + source).render(Context(values))


@pytest.mark.parametrize(
    ("sheet", "wanted"), [("houses", FEATURES), ("toys", TOY_PICTURES), ("shirts", SHIRTS)]
)
def test_all_that_a_pack_can_name_is_drawn(sheet, wanted):
    assert art.names(sheet) == [f"{sheet}/{name}" for name in wanted]


@pytest.mark.parametrize("sheet", ["houses", "pets", "toys", "stickers"])
def test_all_that_can_be_chosen_has_a_label_of_its_own(sheet):
    names = [name for name in art.names(sheet) if not name.endswith(("-head", "-asleep"))]
    assert len({art.label(name) for name in names}) == len(names) > 0


def test_every_house_has_its_door_on_it():
    for house in map(art.drawing, art.names("houses")):
        left, top, width, height = house.box
        x, y, _, door_height = house.door
        assert left < x < left + width
        assert top < y - door_height < y <= top + height


@pytest.mark.parametrize("sheet", art.SHEETS)
def test_a_sheet_has_only_what_every_browser_shows_by_reference(sheet):
    roots = [ElementTree.parse(file).getroot() for file in FOLDER.glob(f"{sheet}*.svg")]
    elements = [element for root in roots for element in root.iter()]
    tags = {element.tag.partition("}")[2] for element in elements}
    attributes = {name for element in elements for name in element.attrib}
    assert tags <= {"svg", "g", "path", "circle", "ellipse", "rect"}
    assert not attributes & {"style", "clip-path", "mask", "filter"}
    assert sum(map(len, roots)) == len(art.names(sheet)), "an id is used twice"


def test_all_the_art_is_a_small_download():
    assert sum(len(gzip.compress(file.read_bytes())) for file in FOLDER.iterdir()) < 70_000


def test_a_whole_drawing_is_hidden_from_screen_readers_and_takes_a_class():
    picture = ElementTree.fromstring(draw('{% art "icons/tick" class=name %}', name='a"b'))
    assert picture.attrib == {"class": 'art a"b', "viewBox": "-14 -14 28 28", "aria-hidden": "true"}
    assert picture[0].attrib == {"href": "/static/media/art/icons.svg#tick"}


def test_numbers_keep_their_points_in_german():
    with translation.override("de"):
        placed = draw('{% use "pets/dog" x=1000.5 y=2 scale=0.5 %}')
    assert 'transform="translate(1000.5 2) scale(0.5)"' in placed


def test_an_unknown_name_is_an_error_that_names_it():
    assert not art.exists("houses/palace")
    with pytest.raises(art.UnknownArt, match="houses/palace"):
        draw('{% art "houses/palace" %}')


def test_a_misspelt_option_is_an_error_that_names_it():
    with pytest.raises(TypeError, match="scael"):
        draw('{% use "pets/dog" scael=2 %}')


def test_chromium_finds_every_drawing_where_its_box_says(site, new_page):
    drawings = [art.drawing(name) for sheet in art.SHEETS for name in art.names(sheet)]
    page = new_page()
    page.goto(f"{site.url}/static/media/art/logo.svg")
    found = page.evaluate(
        """(urls) => Promise.all(urls.map((url) => new Promise((resolve) => {
          const use = document.createElementNS("http://www.w3.org/2000/svg", "use");
          const measure = (framesLeft) => {
            const { x, y, width, height } = use.getBBox();
            if (width + height || !framesLeft) resolve([x, y, width, height]);
            else requestAnimationFrame(() => measure(framesLeft - 1));
          };
          use.setAttribute("href", url);
          document.documentElement.append(use);
          measure(900);
        })))""",
        [drawing.url for drawing in drawings],
    )
    for drawing, (x, y, width, height) in zip(drawings, found, strict=True):
        left, top, box_width, box_height = drawing.box
        assert width + height > 0, drawing.name
        assert x + width / 2 == pytest.approx(left + box_width / 2, abs=6), drawing.name
        assert y + height / 2 == pytest.approx(top + box_height / 2, abs=6), drawing.name

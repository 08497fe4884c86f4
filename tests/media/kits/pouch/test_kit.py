import math

import pytest
from django.http import QueryDict

from authoring.starters import read_starter
from media import store
from media.kits.advice import notes_on, other_language
from media.kits.choices import PAPERS, BadChoice
from media.kits.pouch import cards, templates
from media.kits.pouch.kit import KIT
from media.kits.pouch.shapes import Shape
from media.kits.press import CUT_MARK, area_of
from tests.media.kits.measuring import blots, box, choices_for, kit_of, margin, pack_of, sized
from tests.media.kits.town.paper import text_of
from tests.support.photos import jpeg

PHOTO = jpeg("red")
PHOTOS = {store.name_of(PHOTO): PHOTO}
WITH_A_PHOTO = {"photo": store.name_of(PHOTO)}
SMALL = {"outline": box(30, 20), "true_size": True}


def notes(content, **changes):
    said = " ".join(notes_on(content, choices_for(content, **changes)))
    return said.replace("\u2068", "").replace("\u2069", "")


def photos_on(page):
    return sum(type(each).__name__ == "PdfImage" for each in page.get_objects())


@pytest.mark.parametrize("saves_ink", [False, True])
@pytest.mark.parametrize("paper", PAPERS)
def test_an_outline_and_the_ruler_print_at_true_size(paper, saves_ink):
    content = pack_of({"outline": box(60, 40)}, SMALL)
    _, pages = kit_of(content, paper=paper, saves_ink=saves_ink, parts=("cards", "templates"))
    assert len(pages) == 2
    for page in pages:
        size = [length * 25.4 / 72 for length in page.get_size()]
        assert size == pytest.approx(PAPERS[paper][2:], abs=0.01)
        found = blots(page)
        assert len(sized(found, 60, 40)) == 1
        assert len(sized(found, 50, 3.5)) == 1


@pytest.mark.parametrize(("paper", "saves_ink"), [("a4", True), ("letter", False)])
def test_nothing_lies_within_8_mm_of_an_edge(paper, saves_ink):
    sizes = [
        (30, 20),
        (30, 30),
        (30, 40),
        (170, 90),
        (170, 210),
        (190, 220),
        (300, 200),
        (9000, 90),
    ]
    figures = [{"outline": box(*size), "name": "W" * 80, **WITH_A_PHOTO} for size in sizes]
    content = pack_of(*figures, WITH_A_PHOTO, title="M" * 80, author="M" * 80, language="de")
    made, pages = kit_of(content, PHOTOS, paper=paper, saves_ink=saves_ink, two_sided=True)
    assert len(pages) == len(made.pages) > 16
    assert min(map(margin, pages)) >= 8


@pytest.mark.parametrize("paper", PAPERS)
def test_a_back_lies_behind_its_front(paper):
    content = pack_of(*[SMALL] * 4)
    _, [front, back] = kit_of(
        content, paper=paper, parts=("cards",), two_sided=True, options={"shows": ["outline"]}
    )

    def middles(found):
        return [(left + width / 2, top + height / 2) for left, top, width, height in found]

    fronts = sorted(middles(sized(blots(front), 30, 20)), key=lambda at: (round(at[1]), at[0]))
    turned = [(PAPERS[paper].width - x, y) for x, y in middles(sized(blots(back), 53, 73))]
    assert len(fronts) == len(turned) == 4
    assert all(min(math.dist(at, other) for other in turned) < 0.3 for at in fronts)


def test_on_both_sides_nothing_is_printed_behind_what_is_cut_up():
    made, _ = kit_of(pack_of(SMALL, SMALL), two_sided=True)
    assert [f"{page['part']} {page['side']}" for page in made.pages] == [
        "guide front", "list front", "cards front", "cards back",
        "blanks front", "blanks back", "templates front", "templates empty",
    ]  # fmt: skip


def test_a_large_thing_is_marked_in_the_stack_and_has_a_card_at_true_size():
    content = pack_of(SMALL, SMALL, {"name": "spoon", "outline": box(160, 30)})
    _, [stack, large] = kit_of(content, parts=("cards",))
    assert text_of(stack).count("Smaller than the real thing") == 1
    assert len(sized(blots(large), 160, 30)) == 1
    assert "Too large for a card: spoon." in notes(content)


def test_a_long_thing_is_turned_and_a_pack_of_large_things_has_large_cards():
    _, [page] = kit_of(pack_of(SMALL, {"outline": box(90, 20)}), parts=("cards",))
    assert len(sized(blots(page), 20, 90)) == 1
    _, [page] = kit_of(pack_of(*[{"outline": box(160, 30)}] * 2), parts=("cards",))
    assert len(sized(blots(page), 160, 30)) == 2


def test_a_thing_beyond_a_page_is_tiled_and_its_crosses_meet():
    content = pack_of(SMALL, {"name": "tray", "outline": box(300, 200)})
    _, [_stack, left, right] = kit_of(content, parts=("cards",))
    first, second = (max(blots(page), key=lambda blot: blot[2]) for page in (left, right))
    cross_1, cross_2 = (sized(blots(page), 4.2, 4.2)[0] for page in (left, right))
    length = (cross_1[0] - first[0]) + (second[0] + second[2] - cross_2[0])
    assert length == pytest.approx(300, abs=0.3)
    assert "glue together: tray." in notes(content)


def test_tiles_are_limited_and_she_is_told_of_the_rest():
    content = pack_of(
        {"name": "house", "outline": box(3000, 2000)}, *[{"outline": box(500, 700)}] * 9
    )
    found = templates.templates_of(content, PAPERS["a4"])
    assert 0 < sum(each.pages for each in found.tiled) <= templates.MOST_TILES
    assert "Too large to print at true size: house, thing7, thing8, thing9." in notes(content)


def test_she_is_told_what_was_never_measured_or_is_only_a_photo():
    content = pack_of(
        SMALL, {"name": "star", "outline": box(40, 40)}, {"name": "cone", **WITH_A_PHOTO}
    )
    assert "never measured: star." in notes(content)
    assert "no template: cone." in notes(content)
    assert notes(content, parts=("guide",)) == ""


@pytest.mark.parametrize(
    ("shows", "outlines", "photos", "has_words"),
    [
        (["outline", "photo", "word"], 2, 2, True),
        (["outline"], 2, 1, False),
        (["photo"], 1, 2, False),
        (["word"], 0, 0, True),
    ],
)
def test_cards_show_what_she_chose_and_none_is_empty(shows, outlines, photos, has_words):
    content = pack_of(SMALL, SMALL | WITH_A_PHOTO, WITH_A_PHOTO)
    _, [page] = kit_of(content, PHOTOS, parts=("cards",), options={"shows": shows})
    assert len(sized(blots(page, 5), 30, 20, within=0.5)) == outlines
    assert len(sized(blots(page, 5, darker_than=225), 57, 77, within=1)) == 3, "their frames"
    assert photos_on(page) == photos
    assert ("thing1" in text_of(page)) == has_words


def test_a_single_card_shows_what_she_chose_for_it():
    content = pack_of(*[SMALL | WITH_A_PHOTO] * 3, SMALL)
    form = QueryDict("parts=cards&shows=outline&card=1-photo-word&card=2-word&card=&card=4-photo")
    options = KIT.read_options(content, form)
    _, [page] = kit_of(content, PHOTOS, parts=("cards",), options=options)
    assert (len(sized(blots(page, 5), 30, 20, within=0.5)), photos_on(page)) == (2, 1)
    assert [f"thing{n}" in text_of(page) for n in range(4)] == [True, True, False, False]


@pytest.mark.parametrize("paper", PAPERS.values())
def test_every_size_of_card_fits_the_paper(paper):
    area = area_of(paper)
    for size in (*cards._STACK_SIZES, *cards.LARGE_SIZES):
        assert size.width + 2 * CUT_MARK <= area.width
        assert size.height + 2 * CUT_MARK <= area.height


def test_a_slanted_thing_is_straightened_to_fit():
    slanted = {"outer": [[0, 10], [10, 0], [120, 110], [110, 120]]}
    shape = Shape(pack_of({"outline": slanted}).outlines["f0"])
    assert shape.turned_to_fit(cards.Size(170, 20)).size == pytest.approx((155.56, 14.14), abs=0.01)


def test_200_figures_with_photos_and_long_names_are_all_there():
    names = [f"{n:03} {'long name ' * 8}"[:80] for n in range(200)]
    content = pack_of(*[SMALL | WITH_A_PHOTO | {"name": name} for name in names])
    _, pages = kit_of(content, PHOTOS, parts=("cards",))
    text = " ".join(map(text_of, pages))
    assert [name for name in names if name not in text] == []
    assert sum(map(photos_on, pages)) == 200


def test_the_guide_is_one_page_in_the_language_of_the_pack():
    _, [page] = kit_of(read_starter("pouch-de"), parts=("guide",))
    assert "Gleiche Socken sind gute Säckchen." in text_of(page)
    assert "Lizenz" in text_of(page)
    assert "printed in English" in other_language(pack_of(SMALL, SMALL, language="tr"))[0]
    assert other_language(pack_of(SMALL, SMALL, language="de-AT")) == []


def test_a_word_alone_is_on_its_card_even_if_she_wants_only_outlines():
    content = pack_of({"name": "wool", "word_only": True}, SMALL)
    _, [listed, page] = kit_of(content, parts=("list", "cards"), options={"shows": ["outline"]})
    assert "wool Only a word" in text_of(listed)
    assert ("wool" in text_of(page), "thing1" in text_of(page)) == (True, False)
    assert notes(content) == "Only a word, so there is no picture and no template: wool."


def test_templates_alone_are_refused_where_there_is_no_outline():
    with pytest.raises(BadChoice, match="nothing to cut"):
        KIT.read_options(pack_of(WITH_A_PHOTO, WITH_A_PHOTO), QueryDict("parts=templates"))


def test_a_small_template_stands_by_its_name_beside_a_tall_one():
    _, [page] = kit_of(pack_of({"outline": box(25, 200)}, SMALL), parts=("templates",))
    [tall], [small] = (sized(blots(page), *size) for size in ((25, 200), (30, 20)))
    assert small[1] + small[3] == pytest.approx(tall[1] + tall[3], abs=0.3)

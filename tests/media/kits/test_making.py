import io

import pypdfium2
import pypdfium2.raw as pdfium
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from media.kits import characters, fonts
from media.kits.edition import edition
from tests.media.kits.measuring import blots, box, kit_of, pack_of
from tests.media.kits.town.paper import text_of

MARKUP = ['#panic("x")', "*a* _b_ $c$ `d` <e> @f", '"); ] } // /* \\ #read("/data.json")']


@pytest.fixture(autouse=True)
def _own_data_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path


def cards_of(*names, **about):
    content = pack_of(*[{"name": name, "outline": box(70, 20)} for name in names], **about)
    return kit_of(content, parts=("cards",), options={"shows": ["word"]})


def left_to_right(page, letters):
    text = page.get_textpage()
    found = [(chr(pdfium.FPDFText_GetUnicode(text, i)), i) for i in range(text.count_chars())]
    places = sorted((text.get_charbox(i)[0], letter) for letter, i in found if letter in letters)
    return "".join(letter for _, letter in places)


def font_with(character):
    """Its one glyph is a bar that is five times as long as it is high."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, 200), (1000, 200), (1000, 0)):
        pen.lineTo(corner)
    pen.closePath()
    font = FontBuilder(1000)
    font.setupGlyphOrder([".notdef", "bar"])
    font.setupCharacterMap({ord(character): "bar"})
    font.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "bar": pen.glyph()})
    font.setupHorizontalMetrics({".notdef": (500, 0), "bar": (1000, 0)})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Bar", "styleName": "Regular", "psName": "Bar"})
    font.setupOS2()
    font.setupPost()
    font.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("markup", MARKUP)
def test_markup_in_any_field_stays_text(markup):
    content = pack_of({"name": markup, "outline": box(40, 40)}, title=markup, author=markup)
    _, pages = kit_of(content, parts=("guide", "list", "cards", "templates"))
    wanted = "".join(markup.split())
    # The guide has the title and the author, the others the name, and each foot the title.
    assert ["".join(text_of(page).split()).count(wanted) for page in pages] == [3, 2, 2, 2]


def test_latin_greek_cyrillic_and_cjk_print_from_embedded_fonts():
    names = ["Nguyễn", "Ψάρι", "Рыба", "물고기", "鱼骨", "さかな", "Bär"]
    made, [page] = cards_of(*names[:-1], "Ba\u0308r")
    assert made.unprintable == []
    assert [name for name in names if name not in text_of(page)] == []
    used = [each.raw for each in page.get_objects([pdfium.FPDF_PAGEOBJ_TEXT])]
    assert {pdfium.FPDFFont_GetIsEmbedded(pdfium.FPDFTextObj_GetFont(each)) for each in used} == {1}


@pytest.mark.parametrize(("name", "seen"), [("ورد Q!", "!Qدرو"), ("Q ورد!", "Qدرو!")])
def test_the_first_letter_settles_the_direction(name, seen):
    made, [page] = cards_of(name)
    assert made.unprintable == []
    assert left_to_right(page, seen) == seen


def test_she_is_told_which_characters_cannot_be_printed_and_where():
    made, [page] = cards_of("bear 🐻\ufe0f", "דג", title="Bag 🎒", description="🐻")
    assert [characters.in_words(each) for each in made.unprintable] == [
        "Title: “Bag 🎒” has 🎒",
        "Figures: “bear 🐻\ufe0f” has 🐻",
        "Figures: “דג” has ד ג",
    ]
    assert "□□" in text_of(page)


def test_a_font_in_the_data_folder_is_used_and_a_damaged_one_does_no_harm():
    before = edition()
    fonts.own_folder().mkdir()
    (fonts.own_folder() / "a damaged one.ttf").write_bytes(b"no font")
    (fonts.own_folder() / "Bär.TTF").write_bytes(font_with("🐻"))
    made, [page] = cards_of("🐻")
    assert made.unprintable == []
    assert any(b[2] > 8 and b[2] == pytest.approx(5 * b[3], rel=0.1) for b in blots(page))
    assert edition() != before


@pytest.mark.parametrize(
    ("two_sided", "duplex"), [(False, pdfium.Simplex), (True, pdfium.DuplexFlipLongEdge)]
)
def test_the_print_dialog_is_preset(two_sided, duplex):
    made, _ = kit_of(pack_of({"outline": box(9, 9)}), parts=("cards",), two_sided=two_sided)
    document = pypdfium2.PdfDocument(made.pdf)
    assert pdfium.FPDF_DocumentHasValidCrossReferenceTable(document)
    assert not pdfium.FPDF_VIEWERREF_GetPrintScaling(document)
    assert pdfium.FPDF_VIEWERREF_GetDuplex(document) == duplex

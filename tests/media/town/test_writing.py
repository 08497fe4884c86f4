from importlib.resources import files

import pytest
from PIL import ImageFont

from media.town.writing import fit

LATIN = ["7", "100", "WWW", "mmm", "l'écharpe", "Schmetterling", "le pantalon rouge", "DOGHOUSE"]


def lines(text):
    return [line for line, _ in fit(text, 52, 78, 50).lines]


@pytest.mark.parametrize("text", [*LATIN, "a b " * 20, "x" * 80, "1.000.000", "Ødegård"])
def test_writing_fills_its_room_and_stays_in_it_in_the_products_font(text):
    font = ImageFont.truetype(str(files("fontpkg_lexend") / "files" / "Lexend[wght].ttf"), 100)
    font.set_variation_by_axes([700])
    writing = fit(text, 52, 78, 50)
    widest = max(font.getlength(line) for line, _ in writing.lines) * writing.size / 100
    assert 26 < widest <= 54
    assert len(writing.lines) * writing.size <= 78


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("le pantalon rouge", ["le", "pantalon", "rouge"]),
        ("Schmetterling", ["Schmet-", "terling"]),
        ("l'écharpe", ["l'écharpe"]),
        ("1000000000", ["1000000000"]),
        ("-12", ["-12"]),
        ("图书馆管理员", ["图书", "馆管", "理员"]),
        ("المستشفيات", ["المستشفيات"]),
        ("", [""]),
    ],
)
def test_lines_break_where_a_reader_expects(text, wanted):
    assert lines(text) == wanted


def test_the_first_letter_sets_the_direction():
    found = [fit(text, 52, 78, 50).direction for text in ("3 שלום!", "Bo שלום", "<7")]
    assert found == ["rtl", "ltr", "ltr"]


def test_what_would_be_too_small_to_read_is_cut_short():
    [(line, _)] = fit("a very long name for a very small strip", 46, 10, 15).lines
    assert line.startswith("a very")
    assert line.endswith("…")

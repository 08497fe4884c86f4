import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.geometry.lengths import BadLength, read_length

READ = {
    45: [
        "4,5 cm",
        "45mm",
        " 4 , 5\u00a0CM. ",
        "4½cm",
        "٤٫٥ سم",
        "４５ｍｍ",
        "४५ mm",
        "4 cm 5 mm",
        "0.045 m",
    ],
    44.45: ["1 3/4 in", '1¾"', "1-3/4”", "1 3 / 4 inches", "1.750″", "1¾''", "1³⁄₄ in."],
    50.8: ["2 inches", "about 2 in long", "\u200f2 in"],
    12.7: [".5in", "1/2 inch", "½ in"],
    355.6: ["1' 2\"", "1 ft 2 in"],
}
REFUSED = {
    "no_length": ["", "  "],
    "no_unit": ["4.5", "4 cm 5"],
    "unknown_unit": ["4 kg"],
    "not_a_length": ["long", "4 5 cm", "4.5.6 cm", "nan cm", "9" * 5000 + "mm"],
    "several_lengths": ["4x5 cm", "4-5 cm", "4 cm 5 cm", "4.5 cm 45 mm"],
    "thousands_or_decimals": ["1,250 mm", "1.250 mm"],
    "unclear_fraction": ["13/4 in", "1/0 in"],
    "out_of_range": ["0 cm", "-4 cm", "1 mm", "45 m"],
}


@pytest.mark.parametrize(("text", "mm"), [(text, mm) for mm in READ for text in READ[mm]])
def test_a_length_is_read_as_people_type_it(text, mm):
    assert read_length(text) == mm


@pytest.mark.parametrize("code", REFUSED)
def test_what_is_unclear_is_refused_with_its_cause(code):
    for text in REFUSED[code]:
        with pytest.raises(BadLength, match=code):
            read_length(text)


def test_the_given_unit_is_only_for_a_bare_number():
    assert (read_length("4.5", "cm"), read_length("4.5 mm", "cm")) == (45, 4.5)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text("0159.,/- ¾²٤cmin\"'x", max_size=9))
def test_any_text_is_a_length_in_range_or_a_refusal(text):
    try:
        length = read_length(text, "cm")
    except BadLength:
        return
    assert 2 <= length <= 2000

import string

import pytest

from games.geometry.ink import NoShape
from games.geometry.letters import lettering
from games.geometry.polygons import pieces

HOLES = dict.fromkeys("ADOPQRabdegopq0469é", 1) | dict.fromkeys("B8", 2)


def test_every_letter_and_digit_is_one_piece_with_its_holes():
    for letter in string.ascii_letters + string.digits + "éüñç":
        [piece] = pieces(lettering(letter))
        assert (letter, piece.is_valid, len(piece.interiors)) == (
            letter,
            True,
            HOLES.get(letter, 0),
        )


@pytest.mark.parametrize(("marked", "bare"), [("i", "ı"), ("é", "e"), ("e\u0301", "e"), ("ü", "u")])
def test_a_dot_or_an_accent_is_joined_on_above(marked, bare):
    assert lettering(marked).bounds[1] < lettering(bare).bounds[1] - 0.15


def test_digits_stand_side_by_side():
    assert lettering("1 0").area > lettering("1").area + lettering("0").area


@pytest.mark.parametrize(
    ("text", "code", "values"),
    [
        ("a字", "unknown_letter", {"letter": "字"}),
        (" ", "no_letters", {}),
        ("four", "too_many_letters", {"limit": 3}),
    ],
)
def test_what_cannot_be_lettered_is_named(text, code, values):
    with pytest.raises(NoShape, match=code) as caught:
        lettering(text)
    assert caught.value.message.values == values

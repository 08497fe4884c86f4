"""A length is refused, or lies in range and reads back as itself."""

from games.geometry.lengths import LONGEST, SHORTEST, BadLength, read_length
from tests.fuzz.mutations import changed_text

_TYPED = [
    "4,5 cm",
    "45mm",
    "1 3/4 in",
    '1¾"',
    "1 ft 2 in",
    "ca. ٤٥ مم",
    "4 cm 5 mm",
    "¹⁄₂ zoll",
    "7",
]


def samples():
    return [text.encode() for text in _TYPED]


def mutate(data, rng, scramble):
    if rng.random() < 0.7:
        return changed_text(data, rng, scramble, rng.choice(_TYPED).encode())
    text = data.decode(errors="ignore")
    at = rng.randint(0, len(text))
    return (text[:at] + chr(rng.randrange(0xD800)) + text[at:]).encode()


def read(data):
    try:
        length = read_length(data.decode(errors="ignore"), "cm" if len(data) % 2 else "")
    except BadLength:
        return False
    assert SHORTEST <= length <= LONGEST
    assert read_length(f"{length:.4f} mm") == length
    return True

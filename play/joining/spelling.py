"""How a code is written. Printed cards hold codes, so no letter may ever change its picture."""

import secrets
import unicodedata

LENGTH = 6

#: No two of these letters look alike, and no two of the things.
PICTURES = {
    "A": "stickers/apple",
    "C": "toys/car",
    "E": "stickers/ice-cream",
    "F": "stickers/fish",
    "H": "toys/teddy",
    "K": "toys/kite",
    "M": "stickers/banana",
    "P": "stickers/pizza",
    "R": "stickers/rainbow",
    "T": "toys/train",
    "W": "stickers/butterfly",
    "X": "toys/robot",
    "Y": "stickers/flower",
    "2": "stickers/sock",
    "3": "stickers/sun",
    "4": "stickers/book",
    "5": "stickers/carrot",
    "7": "toys/drum",
    "8": "stickers/football",
    "9": "stickers/bike",
}

# What is typed for each letter by mistake: also its twins on Greek and Cyrillic keyboards.
_MISTAKEN = {
    "A": "\u0391\u0410", "C": "\u0421", "E": "\u0395\u0415", "H": "\u0397\u041d",
    "K": "\u039a\u041a", "M": "N\u039c\u041c", "P": "\u03a1\u0420", "T": "\u03a4\u0422",
    "X": "\u03a7\u0425", "Y": "V\u03a5\u0423",
    "2": "Z", "3": "\u0417", "5": "S", "7": "1", "8": "B\u0392\u0412", "9": "GQ",
}  # fmt: skip
_MEANT = str.maketrans({typed: meant for meant, all_ in _MISTAKEN.items() for typed in all_})


def new_text() -> str:
    """No picture follows itself, so a child's double tap can count as one."""
    text = ""
    while len(text) < LENGTH:
        text += secrets.choice([letter for letter in PICTURES if not text.endswith(letter)])
    return text


def spaced(text: str) -> str:
    return f"{text[: LENGTH // 2]} {text[LENGTH // 2 :]}"


def as_meant(typed: str) -> str:
    """Forgives case, spaces, dashes and look-alikes."""
    plain = unicodedata.normalize("NFKD", typed).upper()
    return "".join(filter(str.isalnum, plain)).translate(_MEANT)

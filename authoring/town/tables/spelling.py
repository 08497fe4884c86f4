"""Evens out how people type: stray spaces, letter case and accents."""

import re
import unicodedata

# Joiners are left in, since Persian and emoji need them.
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\ud800-\udfff\ufffe\uffff]")
_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})


def tidy(text: str) -> str:
    """As it looks in a spreadsheet, on one line."""
    return " ".join(unicodedata.normalize("NFC", _UNSEEN.sub("", text)).split())


def plain(text: str) -> str:
    """Only its words, with no capitals or accents, for looking it up."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_LETTERS)
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", bare))

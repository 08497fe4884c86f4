"""Evens out how people type: stray spaces, letter case and accents."""

import re
import unicodedata
from functools import lru_cache

# A terminal's colours, and what can't be seen. Joiners stay, since Persian and emoji need them.
_UNSEEN = re.compile(
    r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e"
    r"\u2060\u2066-\u2069\ufeff\ud800-\udfff\ufffe\uffff]"
)
_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})


def tidy(text: str) -> str:
    """As it looks in a spreadsheet, on one line."""
    if text.isascii() and text.isalnum():
        return text
    return " ".join(unicodedata.normalize("NFC", _UNSEEN.sub("", text)).split())


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """The same for "Brown" and "brown.", but not for "pâte" and "pâté"."""
    word = unicodedata.normalize("NFKC", text).casefold().replace("’", "'").strip()
    return word.removesuffix(".") or word


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Only its words, with no capitals or accents, for looking it up."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_LETTERS)
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", bare))


def plain_heading(text: str) -> str:
    """Programmers' "hasBigNose" and "has_big_nose" are both "big nose"."""
    words = plain(re.sub(r"(?<=[a-z])(?=[A-Z][a-z]|ID$|URL$)", " ", text))
    words = re.sub(r"^(does|do|is|are|has|have) (he|she|it|they|you|(your|the) \w+) ", "", words)
    return re.sub(
        r"^((has|have|got|is|wears?|wearing|with|tragt|porte|tiene|lleva|an?|des|une?) )+",
        "",
        words,
    )


def word_set(words: str) -> frozenset[str]:
    """Of a list with commas between, in the form that `plain` gives."""
    return frozenset(plain(word) for word in words.split(","))

"""Finds the sum in a question that an editor wrote, also where a number is left out."""

import re
import unicodedata

from games.town.asking.sums import Sum, sum_in

_GAP = re.compile(r"_+|\?|…|\.{2,}|[□☐▢]|\[ ?\]|\( ?\)")
_WORDS_AROUND = re.compile(
    r"(?:what is|what[’']s|how much is|work out|calculate|was ist|was ergibt|wie ?viel ist|rechne)"
    r":? (.+)",
    re.IGNORECASE,
)


def sum_asked(text: str) -> Sum | None:
    """What a child has to work out for "7 + 5", "What is 7 + 5?" or "7 + _ = 12"."""
    text = without_words(text)
    if whole := sum_in(text):
        return whole
    left, _, right = (side.strip() for side in text.partition("="))
    filled, gaps = _GAP.subn("1", left)
    shape = sum_in(f"{filled} =")
    if gaps != 1 or not shape or not is_number(right):
        return None
    is_first, result = bool(_GAP.match(left)), int(right)
    known = shape.second if is_first else shape.first
    if shape.sign in "+*":
        return Sum(result, "-" if shape.sign == "+" else "/", known)
    if is_first:
        return Sum(result, "+" if shape.sign == "-" else "*", known)
    return Sum(known, shape.sign, result)


def without_words(text: str) -> str:
    """The "7 + 5?" of "What is 7 + 5?"."""
    text = " ".join(unicodedata.normalize("NFKC", text).split())
    return around[1] if (around := _WORDS_AROUND.fullmatch(text)) else text


def is_number(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) <= 12

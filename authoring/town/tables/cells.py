"""What one cell says: yes, no, a number, nothing, or something else."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import Literal

from authoring.town.tables.spelling import folded, plain, word_set
from games.town.nothing import means_nothing

_YES = word_set(
    "yes, true, ja, wahr, oui, vrai, sí, verdadero, sim, verdadeiro, vero, waar, tak, prawda, ano,"
    " igen, igaz, da, kyllä, tosi, sant, sand, evet, doğru, да, истина, так, ναι, نعم, כן, はい,"
    " 是, 有, 예, 네, checked, yep"
)
_NO = word_set(
    "no, false, nein, falsch, non, faux, falso, não, nee, onwaar, nie, fałsz, ne, nem, hamis, nu,"
    " ei, epätosi, nej, nei, falskt, falsk, hayır, yanlış, нет, ложь, не, ні, όχι, لا, לא, いいえ,"
    " 否, 无, 아니요, 아니오, unchecked, nope"
)
_TICKS, _CROSSES = frozenset("✓✔☑✅√👍+●•*"), frozenset("x×✗✘❌☒х")
_BLANKS = frozenset("-–—−☐○") | {"--", "---"}
#: A letter alone could be a size or a grade, so it needs its partner. Only Y and J may do without.
_PAIRS = ("yn", "jn", "on", "sn", "tf", "vf", "wf", "xo", "дн")
_SIGNS = {
    f"{sign}1{end}": sign in ("", "+") for sign in ("", "+", "-", "−") for end in ("", ".0", ",0")
}
_UNKNOWN = re.compile(r"#[\w/]+[!?]|#n/[av]|#nv|n/a|n\.a|nan|null|\?+|err:\d+")

_NUMBER = re.compile(
    r"(?P<before>[$€£¥]?) ?(?P<digits>[+-]?(\d{1,3}([ ']\d{3})+|\d+|(?=[.,]\d))([.,]\d+)*[.]?"
    r"(e[+-]?\d{1,3})?)(?P<after> ?[%$€£°]| ?(mm|cm|km|m|kg|g|ml|l|years?|yrs|jahre|ans|años))?"
)


@lru_cache(maxsize=4096)
def kind_of(cell: str) -> Literal["yes_no", "number", "text"]:
    if truth(cell) is not None and not number_parts(cell):
        return "yes_no"
    return "number" if number_parts(cell) else "text"


@lru_cache(maxsize=4096)
def truth(cell: str) -> bool | None:
    """Of a cell by itself. Its column may know better."""
    word = _bare(cell)
    if (
        word in _TICKS
        or word in _CROSSES
        or word == "y"
        or re.fullmatch(r"1([.,]0{1,2}|([.,]0+)?e\+?0+)?", word)
    ):
        return True
    if word in _BLANKS or word == "n" or re.fullmatch(r"0([.,]0+)?(e\+?0+)?", word):
        return False
    word = plain(word) if word.rstrip("!").isalpha() else ""
    return True if word in _YES else False if word in _NO else None


def truths(column: Collection[str], heading: str = "") -> dict[str, bool | None]:
    """For each spelling in a column. Under "hat", "hat" is a yes and "no hat" a no."""
    words = {cell: _bare(cell) for cell in column if cell}
    known = {cell: truth(cell) for cell in words}
    letters = set(words.values())
    pair = next((pair for pair in _PAIRS if letters >= set(pair)), "j ")
    says_yes = any(known.values())
    has_ticks = bool(letters & _TICKS)
    signs = {cell: _SIGNS.get(word) for cell, word in words.items()}
    if False in signs.values() and None not in signs.values():
        return signs
    for cell, word in words.items():
        first, _, rest = plain(word).partition(" ")
        if word in tuple(pair):
            known[cell] = word == pair[0]
        elif (word in _CROSSES and has_ticks) or (says_yes and means_nothing(word)):
            known[cell] = False
        elif heading and plain(word) == heading and known[cell] is None:
            known[cell] = True
        elif heading and rest == heading and first in (*_NO, "not", "without", "keine", "sans"):
            known[cell] = False
    return known


def is_blank(cell: str) -> bool:
    return not cell or cell in _BLANKS


def is_unknown(cell: str) -> bool:
    """Such as "n/a", or a formula's error."""
    return cell == "NA" or bool(_UNKNOWN.fullmatch(folded(cell)))


@lru_cache(maxsize=4096)
def number_parts(cell: str) -> tuple[str, str] | None:
    """Its digits, with points and commas as they are written, and its unit."""
    found = _NUMBER.fullmatch(folded(cell).replace("−", "-"))
    if not found or re.search("[²³¹]", cell):
        return None
    digits = re.sub("[ ']", "", found["digits"])
    is_grouped = re.fullmatch(r"[+-]?\d{1,3}([.,])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?", digits)
    if len(re.findall("[.,]", digits)) > 1 and not is_grouped:  # A date, such as 1.2.2020.
        return None
    return digits, (found["before"] + (found["after"] or "")).strip()


def _bare(cell: str) -> str:
    return folded(cell).replace("\ufe0f", "")

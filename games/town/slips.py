"""Finds placeholders that were mistyped, or that a line doesn't have, and what was meant."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from games.town.script import SLOTS, Slots, placeholders_in

_MARKED = re.compile(
    r"""\{+[^{}]{0,120}\}+           # in braces
      | \{+\w{0,40}[)\]]?            # never closed
      | [(\[]?\w{0,40}\}+            # never opened
      | (?P<plain>\[\w{1,10}\]|<\w{1,10}>)""",
    re.VERBOSE,
)
#: A lesson on numbers or letters may well name a set: {2, 4, 6}.
_SET = re.compile(r"\{(-?\d[^{}]*|[^{}]*,[^{}]*)\}")
_NAMES = sorted({name for slots in SLOTS.values() for name in slots.offered})
# Placeholders have English names, so after an English article the name itself can be read out.
_ARTICLE = re.compile(r"\b(the|a|my|your|our|this) $", re.IGNORECASE)
_SENTENCE_BEGINS = re.compile(r"(^|[.!?])\s*$")
_GAP = "\0"


@dataclass(frozen=True)
class _Slip:
    typed: str
    #: The placeholder that it is nearest to, or "" if the line has none like it.
    meant: str
    #: Whether its braces are in order, and only its name is wrong.
    is_whole: bool


def first_slip(text: str, slots: Slots) -> _Slip | None:
    found = _MARKED.finditer(text) if re.search(r"[{}\[<]", text) else ()
    return next(filter(None, (_slip(each, slots) for each in found)), None)


def without_slips(text: str, slots: Slots, subjects: Mapping[str, str] | None = None) -> str:
    """`subjects` are words for placeholders that the line lacks, where a sentence needs them."""

    def mend(found: re.Match[str]) -> str:
        if not (slip := _slip(found, slots)):
            return found[0]
        return f"{{{slip.meant}}}" if slip.meant else _in_its_place(found, subjects or {})

    mended = _MARKED.sub(mend, text)
    if _GAP in mended:
        mended = _closed_up(mended)
    # Taking braces away can bring two others together.
    return mended if not first_slip(mended, slots) else without_slips(mended, slots, subjects)


def _in_its_place(found: re.Match[str], subjects: Mapping[str, str]) -> str:
    """What was meant as a placeholder goes. Other words only lose their braces."""
    words = re.sub("[{}]", "", found[0]).strip()
    before, after = found.string[: found.start()], found.string[found.end() :]
    name = _nearest(words.strip("()[]").lower(), _NAMES)
    if _ARTICLE.search(before):
        return name or words
    if name in subjects and _SENTENCE_BEGINS.search(before) and re.match(r" \w|['’]s", after):
        return subjects[name]
    is_placeholder = name or not words or re.fullmatch(r"\{+ *\w+ *\}+", found[0])
    return _GAP if is_placeholder else words


def _closed_up(text: str) -> str:
    """Takes the gaps out, with the spaces and stops that they would leave stranded."""
    text = re.sub(r"(^|[.!?]\s+)\s*\0[\0\s,;:.!?]*(.?)", lambda m: m[1] + m[2].upper(), text)
    text = re.sub(r"[\s,]*\0[\0\s]*(?=[,;:.!?]|$)", "", text)
    return re.sub(r"\s*\0[\0\s]*", " ", text).strip()


def dropped(text: str, slots: Slots) -> list[str]:
    """The facts that a wording leaves out, once its slips are mended."""
    used = placeholders_in(without_slips(text, slots))
    return [name for name in slots.needed if name not in used]


def _slip(found: re.Match[str], slots: Slots) -> _Slip | None:
    typed = found[0]
    word = typed.strip("{}()[]<> ").lower()
    if (word in slots.offered and typed == f"{{{word}}}") or _SET.fullmatch(typed):
        return None
    if found["plain"]:
        return _Slip(typed, word, is_whole=False) if word in slots.offered else None
    return _Slip(typed, _meant(word, slots), is_whole=bool(re.fullmatch(r"\{[^{}]+\}", typed)))


def _nearest(word: str, names: Sequence[str]) -> str:
    return next(iter(get_close_matches(word, names, 1, cutoff=0.7)), "")


def _meant(word: str, slots: Slots) -> str:
    if near := _nearest(word, slots.offered):
        return near
    children = [name for name in slots.offered if name in ("child", "other", "owner")]
    return children[0] if word in ("child", "name") and len(children) == 1 else ""

"""Finds placeholders that were mistyped, or that a line doesn't have, and what was meant."""

import re
from dataclasses import dataclass
from difflib import get_close_matches

from games.town.script import Slots, placeholders_in

_MARKED = re.compile(
    r"""\{+[^{}]{0,120}\}+           # in braces
      | \{+\w{0,40}[)\]]?            # never closed
      | [(\[]?\w{0,40}\}+            # never opened
      | (?P<plain>\[\w{1,10}\]|<\w{1,10}>)""",
    re.VERBOSE,
)
#: A lesson on numbers or letters may well name a set: {2, 4, 6}.
_SET = re.compile(r"\{(-?\d[^{}]*|[^{}]*,[^{}]*)\}")


@dataclass(frozen=True)
class Slip:
    typed: str
    #: The placeholder that it is nearest to, or "" if the line has none like it.
    meant: str
    #: Whether its braces are in order, and only its name is wrong.
    is_whole: bool

    @property
    def mended(self) -> str:
        """Words that were meant as no placeholder are kept, and lose their braces."""
        return f"{{{self.meant}}}" if self.meant else re.sub("[{}]", "", self.typed).strip()


def first_slip(text: str, slots: Slots) -> Slip | None:
    found = _MARKED.finditer(text) if re.search(r"[{}\[<]", text) else ()
    return next(filter(None, (_slip(each, slots) for each in found)), None)


def without_slips(text: str, slots: Slots) -> str:
    def mend(found: re.Match[str]) -> str:
        slip = _slip(found, slots)
        return slip.mended if slip else found[0]

    mended = _MARKED.sub(mend, text)
    # Taking braces away can bring two others together.
    return mended if not first_slip(mended, slots) else without_slips(mended, slots)


def dropped(text: str, slots: Slots) -> list[str]:
    """The facts that a wording leaves out, once its slips are mended."""
    used = placeholders_in(without_slips(text, slots))
    return [name for name in slots.needed if name not in used]


def _slip(found: re.Match[str], slots: Slots) -> Slip | None:
    typed = found[0]
    word = typed.strip("{}()[]<> ").lower()
    if (word in slots.offered and typed == f"{{{word}}}") or _SET.fullmatch(typed):
        return None
    if found["plain"]:
        return Slip(typed, word, is_whole=False) if word in slots.offered else None
    return Slip(typed, _meant(word, slots), is_whole=bool(re.fullmatch(r"\{[^{}]+\}", typed)))


def _meant(word: str, slots: Slots) -> str:
    if near := get_close_matches(word, slots.offered, 1, cutoff=0.7):
        return near[0]
    children = [name for name in slots.offered if name in ("child", "other", "owner")]
    return children[0] if word in ("child", "name") and len(children) == 1 else ""

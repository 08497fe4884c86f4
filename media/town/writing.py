"""Fits a word, a number or a short phrase into a rectangle, in any script."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise

_LINE_HEIGHT = 1.15
#: Below this size a word is broken in two, and below half of it the end is cut off.
_SMALL = 9


@dataclass(frozen=True)
class _Writing:
    #: Each line with the y of its middle, measured from the middle of the rectangle.
    lines: tuple[tuple[str, float], ...]
    size: float
    direction: str


def fit(text: str, width: float, height: float, largest: float) -> _Writing:
    text = " ".join(text.split())
    is_rtl = _is_right_to_left(text)

    def size_of(lines: list[str]) -> float:
        widest = max(map(width_of, lines)) or 1
        return min(largest, width / widest, height / (len(lines) * _LINE_HEIGHT))

    def best_of(pieces: list[str], joint: str = "") -> list[str]:
        ways = (_in_lines(pieces, count, joint, by) for count in range(1, 7) for by in (1, 0.5))
        # Another line must earn its place.
        return max(ways, key=lambda lines: size_of(lines) * 0.93 ** len(lines))

    lines = best_of(_unbreakable(text))
    # A broken number reads as two, and Arabic letters change their shapes at a break.
    if size_of(lines) < _SMALL and not is_rtl and not any(map(str.isdigit, text)):
        broken = best_of(_halved(_unbreakable(text), width / _SMALL), "-")
        lines = broken if size_of(broken) > 1.25 * size_of(lines) else lines
    if size_of(lines) < min(_SMALL / 2, height / 2) and len(text) > 4:
        return fit(f"{text[: len(text) * 4 // 5 - 1].rstrip()}…", width, height, largest)
    size = round(size_of(lines), 1)
    step = size * _LINE_HEIGHT
    ys = (round((at - (len(lines) - 1) / 2) * step, 1) for at in range(len(lines)))
    return _Writing(tuple(zip(lines, ys, strict=True)), size, "rtl" if is_rtl else "ltr")


@lru_cache(maxsize=4096)
def width_of(text: str) -> float:
    """About how wide it is in bold Lexend of size 1, and rather too wide than too narrow."""
    return sum(map(_letter_width, text))


def _letter_width(letter: str) -> float:
    if unicodedata.category(letter) in ("Mn", "Me", "Cf"):
        return 0
    if _is_wide(letter):
        return 1.25 if unicodedata.category(letter) == "So" else 1.02
    plain = unicodedata.normalize("NFD", letter)[0]
    if plain in "ijl .,:;!'’":
        return 0.33
    if plain in "ftr-":
        return 0.46
    if plain in "mwMWæœÆŒжшщюЖШЩЮ…%@":
        return 1.04
    return 0.8 if plain.isupper() else 0.66 if plain.isascii() else 0.7


def _is_wide(letter: str) -> bool:
    return unicodedata.east_asian_width(letter) in "WF"


def _is_right_to_left(text: str) -> bool:
    kinds = map(unicodedata.bidirectional, text)
    return next((kind != "L" for kind in kinds if kind in ("L", "R", "AL")), False)


def _unbreakable(text: str) -> list[str]:
    """Words with the space after them. Chinese and Japanese may break after any letter."""
    words: list[str] = re.findall(r"-*[^ -]+-* ?|-+ ?", text) or [""]
    is_cjk = (all(_is_wide(letter) and letter.isalpha() for letter in w.strip()) for w in words)
    return [
        piece
        for word, breaks in zip(words, is_cjk, strict=True)
        for piece in (re.findall(r". ?", word) if breaks and len(word) > 3 else [word])
    ]


def _halved(words: list[str], widest: float) -> list[str]:
    """Long words in even pieces, which end before a consonant and a vowel if they can."""
    pieces = []
    for word in words:
        count = int(width_of(word) // widest) + 1
        syllables = [
            found.start()
            for found in re.finditer(r"(?<=..)(sch|[cpst]h|[^\Waeiouy])[aeiouy]", word)
        ]
        letters = [at for at in range(1, len(word)) if _letter_width(word[at])]
        cuts = set()
        for even in (len(word) * part / count for part in range(1, count)):
            near = [at for at in syllables if abs(at - even) <= 2.5] or letters or [0]
            cuts.add(min((abs(at - even), at) for at in near)[1])
        ends = [0, *sorted(cuts), len(word)]
        pieces += [word[start:end] for start, end in pairwise(ends)]
    return pieces


def _in_lines(pieces: list[str], count: int, joint: str, overhang: float) -> list[str]:
    """About `count` lines of even width. `joint` ends a line that breaks inside a word.

    A piece stays on a line if no more than the share `overhang` of it sticks out.
    """
    widths = [width_of(piece) for piece in pieces]
    share = sum(widths) / count or 1
    lines = [""] * count
    for piece, width, end in zip(pieces, widths, accumulate(widths), strict=True):
        lines[min(int((end - width * overhang) / share), count - 1)] += piece
    *others, last = [line for line in lines if line] or [""]
    ends_a_word = (line[-1] in " -" or _is_wide(line[-1]) for line in others)
    joined = [a.strip() if ends else a + joint for a, ends in zip(others, ends_a_word, strict=True)]
    return [*joined, last]

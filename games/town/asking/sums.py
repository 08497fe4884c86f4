"""A sum of two whole numbers, and how one is recognised in what a teacher typed."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal

_Sign = Literal["+", "-", "*", "/"]

_SIGNS: dict[_Sign, str] = {"+": "+", "-": "-−–—", "*": "*x×·⋅∙•X", "/": "/÷:"}
_SIGN_OF = {typed: sign for sign, all_typed in _SIGNS.items() for typed in all_typed}
_SUM = re.compile(r"([0-9]{1,6}) ?([^\s0-9]) ?([0-9]{1,6}) ?(?:= ?(?:[?_.…□☐ ]*)|\?)?")


@dataclass(frozen=True)
class Sum:
    first: int
    sign: _Sign
    second: int

    def __str__(self) -> str:
        return f"{self.first}{self.sign}{self.second}"

    @property
    def result(self) -> int:
        if self.sign == "+":
            return self.first + self.second
        if self.sign == "-":
            return self.first - self.second
        return self.first * self.second if self.sign == "*" else self.first // self.second

    @property
    def comes_out(self) -> bool:
        """Whether its result is a whole number, and not below nought."""
        if self.sign == "/":
            return self.second > 0 and self.first % self.second == 0
        return self.result >= 0

    @property
    def largest(self) -> int:
        return max(self.first, self.second, self.result)


def sum_in(text: str) -> Sum | None:
    """The sum that is the whole of a text such as "7 + 5 = ?", whether or not it comes out.

    "3:15" and "1/2" are a time and a fraction unless they have spaces or an equals sign.
    """
    plain = " ".join(unicodedata.normalize("NFKC", text).split())
    found = _SUM.fullmatch(plain)
    if not found or found[2] not in _SIGN_OF:
        return None
    if found[2] in ":/" and not {" ", "="} & set(plain):
        return None
    return Sum(int(found[1]), _SIGN_OF[found[2]], int(found[3]))

"""Works out pasted sums with decimals, brackets or more than two numbers."""

import ast
import operator
import re
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction

from games.town.written_sums import without_words

_NUMBER = r"[0-9]{1,9}(?:[.,][0-9]{1,6})?"
_SIGN = r"[-+−–×x·⋅*:÷/]"
_TERM = rf"\(* ?{_NUMBER} ?\)*"
_SUM = re.compile(rf"({_TERM}(?: ?{_SIGN} ?{_TERM}){{1,9}}) ?(=[ ?_.…□☐]*|\?)?")
_UNKNOWN = r"(?:_+|\?|…|\.{2,}|[□☐▢]|\[ ?\]|\( ?\)|(?<![^\W\d])[a-z]\b(?! ?[\d(]))"
_GAP = re.compile(rf"[\d)] ?{_SIGN} ?{_UNKNOWN}|{_UNKNOWN} ?{_SIGN} ?[\d(]")
#: "1,000" may be one or a thousand, and "1/2 + 1/4" asks for a fraction.
_UNSURE = re.compile(r"(?<!\d)[1-9]\d{0,2}[.,]\d{3}(?!\d)|\d[/:]\d")
_AS_PYTHON = str.maketrans("−–×x·⋅:÷,", "--****//.")
_STEPS: dict[type, Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


def is_arithmetic(text: str) -> bool:
    return bool(_SUM.fullmatch(without_words(text))) and not re.fullmatch(r"\d+[/:]\d+", text)


def has_a_gap(text: str) -> bool:
    """Such as "1,5 + _ = 4" or "x + 3 = 5", where what follows the "=" is not the answer."""
    left, equals, right = text.partition("=")
    is_after = re.search(r"[_□☐▢]", right) and re.search(r"[^\W_]", right)
    return bool(equals and (is_after or _GAP.search(left)))


def worked_out(text: str) -> str | None:
    """The result, with the sum's own decimal mark. None unless it is sure and exact."""
    found = _SUM.fullmatch(without_words(text))
    if not found or _UNSURE.search(found[1]):
        return None
    plain = re.sub(r"(?<![\d.])0+(?=\d)", "", found[1].translate(_AS_PYTHON))
    try:
        value = _value(ast.parse(plain, mode="eval").body)
    except (SyntaxError, ZeroDivisionError):
        return None
    mark = re.search(r"[.,]", found[1])
    if not 0 <= value < 10**12 or (10**6 if mark else 1) % value.denominator:
        return None
    return f"{Decimal(value.numerator) / value.denominator:f}".replace(".", mark[0] if mark else "")


def value_of(answer: str) -> Decimal | None:
    is_sure = re.fullmatch(_NUMBER, answer) and not _UNSURE.search(answer)
    return Decimal(answer.replace(",", ".")) if is_sure else None


def _value(node: ast.expr) -> Fraction:
    if isinstance(node, ast.BinOp):
        return _STEPS[type(node.op)](_value(node.left), _value(node.right))
    return Fraction(ast.unparse(node))

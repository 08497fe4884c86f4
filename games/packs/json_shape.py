"""What JSON would cost to parse, by what can be counted in its text."""

import re
import sys
from itertools import accumulate, islice

from games.messages import Refused
from games.packs import limits

_A_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_STRING = re.compile(_A_STRING, re.DOTALL)
#: A string is wide if it has an escape, or a character beyond ASCII. Without `(?!)`, Python
#: before 3.11.5 loses its place in the string that ends the repetition.
_UP_TO_A_WIDE_STRING = re.compile(rf'(?:[^"]++|"[ !#-\[\]-~]*+"|(?!))*+({_A_STRING})?', re.DOTALL)
_BRACKET = re.compile(r"[][{}]")

#: The most bytes that Python takes for a value, and for each of these on top of that.
_A_VALUE, _A_WIDE_STRING = 72, 32
_BY_SIGN = {"[": 24, "{": 150, ":": 150}
#: Several times the names and lines of the fullest pack. Counting on would only cost time.
_MOST_WIDE = 100_000


def memory_for(view: str) -> int:
    """About the most bytes that the parsed values can take. Raises `Refused` past a count's limit.

    `view` is the text, or its UTF-8 read as Latin-1. Then each byte of a character counts as one.
    """
    bare, strings = _STRING.subn("", view, count=limits.MAX_JSON_VALUES + 1)
    values = sum(map(bare.count, ",[{"))
    if max(strings, values) > limits.MAX_JSON_VALUES:
        if "[" * limits.MAX_JSON_DEPTH not in bare:
            raise Refused("too_many_values", limit=limits.MAX_JSON_VALUES)
        raise Refused("too_deep", limit=limits.MAX_JSON_DEPTH)
    _refuse_depth(bare)
    if bare.count("{") > limits.MAX_JSON_OBJECTS:
        raise Refused("too_many_objects", limit=limits.MAX_JSON_OBJECTS)
    signs = sum(each * bare.count(sign) for sign, each in _BY_SIGN.items())
    return _A_VALUE * values + signs + len(view) - len(bare) + _more_for_wide(view)


def _refuse_depth(bare: str) -> None:
    for depth in accumulate(1 if found[0] in "[{" else -1 for found in _BRACKET.finditer(bare)):
        if depth > limits.MAX_JSON_DEPTH:
            raise Refused("too_deep", limit=limits.MAX_JSON_DEPTH)
        if depth < 0:
            return  # The parser stops here too, and says where.


def _more_for_wide(view: str) -> int:
    """One emoji makes Python keep every character of a string in four bytes."""
    spans = [found.span(1) for found in islice(_UP_TO_A_WIDE_STRING.finditer(view), _MOST_WIDE)]
    if len(spans) == _MOST_WIDE:
        return sys.maxsize
    return sum(_A_WIDE_STRING + 3 * (end - start) for start, end in spans if end > start)

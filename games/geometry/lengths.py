"""Reads a length as people type it: `4,5 cm`, `45mm`, `1 3/4 in`, `1¾"`."""

import re
import unicodedata

from games.messages import Message, Value

SHORTEST, LONGEST = 2, 2000

_UNITS = {
    r"mms?|millimet(?:er|re)s?|мм|مم|ملم|毫米|ミリ": 1,
    r"cms?|centimet(?:er|re)s?|zentimeter|см|سم|厘米|センチ": 10,
    r"m|met(?:er|re)s?|м": 1000,
    r"\"|ins?|inch(?:es)?|zoll": 25.4,
    r"'|ft|foot|feet": 304.8,
}
_SIGNS = str.maketrans("⁄∕٫，、·’‘′´“”„–—−", "//..,.''''\"\"\"---")
_MOST_CHARACTERS = 60
_PART = re.compile(r"(?P<number>[\d.,/ -]*\d[.,]?) ?(?P<unit>[^\d ,.-]*)\.? ?")
_FRACTION = re.compile(r"(?:(\d+)[ -]+)?(\d+)/(\d+)")


class BadLength(ValueError):
    """Codes: `no_length`, `not_a_length`, `no_unit`, `unknown_unit` (with `unit`),
    `several_lengths`, `thousands_or_decimals`, `unclear_fraction`, and `out_of_range` (with
    `least` and `most`, in millimetres).
    """

    def __init__(self, code: str, **values: Value) -> None:
        super().__init__(code)
        self.message = Message(code, values)


def read_length(text: str, unit: str = "") -> float:
    """In millimetres. `unit` is for a bare number, which is refused if there is none."""
    if len(text := " ".join(text.split())) > _MOST_CHARACTERS:
        raise BadLength("not_a_length")
    if not (text := _plain(text)):
        raise BadLength("no_length")
    if re.search(r"\d.*[x×*].*\d|\d ?(-|to|or) ?[\d.,]+(?![\d/])", text):
        raise BadLength("several_lengths")
    parts = list(_PART.finditer(text))
    if "".join(part[0] for part in parts) != text:
        raise BadLength("not_a_length")
    units = [_millimetres_in(part["unit"] or (unit if len(parts) == 1 else "")) for part in parts]
    # "4 cm 5 mm" and "1 ft 2 in" are one length.
    if len(units) > 1 and units not in ([10, 1], [1000, 10], [304.8, 25.4]):
        raise BadLength("several_lengths")
    amounts = [_number(p["number"], size) * size for p, size in zip(parts, units, strict=True)]
    if len(amounts) > 1 and amounts[1] >= units[0]:
        raise BadLength("several_lengths")
    if not SHORTEST <= (length := round(sum(amounts), 4)) <= LONGEST:
        raise BadLength("out_of_range", least=SHORTEST, most=LONGEST)
    return length


def _plain(text: str) -> str:
    # Without a space before it, 1¾ would become 13/4.
    text = re.sub("([¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+(?=[⁄/]))", r" \1", text).translate(_SIGNS)
    text = unicodedata.normalize("NFKC", text).translate(_SIGNS).casefold().replace("''", '"')
    visible = (sign for sign in text if unicodedata.category(sign) != "Cf")
    text = " ".join("".join(str(unicodedata.decimal(sign, sign)) for sign in visible).split())
    text = re.sub(r"^(?:about|approx\.?|ca\.?|[~≈]) ?| (?:long|wide|high|tall)$", "", text)
    return re.sub(r"(?<=\d) ?([.,/]) ?(?=\d)", r"\1", text)


def _millimetres_in(unit: str) -> float:
    if not unit:
        raise BadLength("no_unit")
    for names, size in _UNITS.items():
        if re.fullmatch(names, unit):
            return size
    raise BadLength("unknown_unit", unit=unit)


def _number(text: str, unit: float) -> float:
    text = text.strip()
    if fraction := _FRACTION.fullmatch(text):
        whole, over, under = (int(number or 0) for number in fraction.groups())
        if over >= under:
            raise BadLength("unclear_fraction")
        return whole + over / under
    if not re.fullmatch(r"-?\d*[.,]?\d*", text):
        raise BadLength("not_a_length")
    # In any larger unit, a thousand and more is out of range, so it can only be decimals.
    if unit == 1 and re.fullmatch(r"[1-9][.,]\d{3}", text):
        raise BadLength("thousands_or_decimals")
    return float(text.replace(",", "."))

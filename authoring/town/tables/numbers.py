"""Reads a column of numbers, whose points and commas only make sense together."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from authoring.town.tables.cells import number_parts

_LARGEST = 10**9
_EITHER = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}")


@dataclass(frozen=True)
class _Numbers:
    #: For each spelling that is a number, and has the column's unit or none.
    values: dict[str, int | float]
    #: The spellings that could be a thousand times more, or less.
    unsure: set[str]


def read_numbers(column: Collection[str], *, has_decimal_point: bool) -> _Numbers:
    parts = {cell: found for cell in column if (found := number_parts(cell))}
    units = [unit for _, unit in parts.values() if unit]
    usual = max(dict.fromkeys(units), key=units.count, default="")
    digits = {cell: text for cell, (text, unit) in parts.items() if unit in ("", usual)}
    stated = {mark for text in digits.values() if (mark := _decimal_mark(text))}
    # Beside 950, 1,200 is more likely a thousand and something.
    has_hundreds = any(re.fullmatch(r"\d{3,}", text) for text in digits.values())

    values, unsure = {}, set()
    for cell, text in digits.items():
        mark = _decimal_mark(text)
        if either := _EITHER.fullmatch(text):
            if len(stated) == 1:
                mark = min(stated)
            elif has_decimal_point and either[1] == ".":
                mark = "."
            else:
                unsure.add(cell)
                mark = "" if has_hundreds or has_decimal_point else either[1]
        number = _number(text, mark)
        if abs(number) <= _LARGEST:
            values[cell] = int(number) if number.is_integer() else number
    return _Numbers(values, unsure)


def _decimal_mark(text: str) -> str:
    """Empty if this number doesn't show which it is."""
    marks = re.findall("[.,]", text)
    if not marks or _EITHER.fullmatch(text):
        return ""
    if marks.count(marks[-1]) > 1:
        return "," if marks[-1] == "." else "."
    return str(marks[-1])


def _number(text: str, decimal_mark: str) -> float:
    return float(re.sub("[.,]", lambda mark: "." if mark[0] == decimal_mark else "", text))

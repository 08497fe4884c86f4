"""Guesses what each column is: the names, a trait of some kind, or nothing that a hint can use."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from django.utils.translation import gettext

from authoring.town.tables import cells
from authoring.town.tables.arithmetic import is_number_heading
from authoring.town.tables.doll_words import looks_called
from authoring.town.tables.headings import topic_of
from authoring.town.tables.numbers import read_numbers
from authoring.town.tables.spelling import folded, plain_heading
from authoring.town.tables.values import Cells, read_values
from games.town.looks import LOOKS

NAME_ROLES = ("name", "name_number")
TRAIT_ROLES = ("yes_no", "choice", "number", *LOOKS)
ROLES = (*NAME_ROLES, *TRAIT_ROLES, "skin", "ignore")

_FULL_GAME = 10
_ADDRESS = re.compile(
    r"([a-z]+://|www\.|data:|=image\().*|\S+@\S+\.\w+|\.{0,2}/\S+/\S+"
    r"|.*\.(png|jpe?g|gif|webp|svg|bmp|tiff?|heic|avif)(\?.*)?",
    re.IGNORECASE,
)
_CODE = re.compile(r"[0-9a-f-]{16,}|[a-z]{1,8}[_-]?\d{2,}", re.IGNORECASE)


@dataclass(frozen=True)
class _Guess:
    role: str
    #: Why a column is ignored.
    reason: str = ""


def names_column(columns: Mapping[int, Cells]) -> int | None:
    scores = {number: _as_names(column) for number, column in columns.items()}
    best = max(scores, key=lambda number: scores[number], default=None)
    return best if best and scores[best] > 0 else None


def guess_role(column: Cells, *, is_first: bool, usual: str = "") -> _Guess:
    """`usual` is the kind of the town's trait of this name, which is kept if the cells suit it."""
    if not any(column.by_row.values()):
        return _Guess("ignore", gettext("it is empty"))
    if usual and _suits(column, usual):
        return _Guess(usual)
    if reason := _why_ignored(column, is_first):
        return _Guess("ignore", reason)
    if topic_of(column.heading) == "skin" and _kind(column) == "number":
        # A tone is no amount, to be called odd or less than another.
        return _Guess("skin" if _suits(column, "skin") else "choice")
    looks = (look for look in looks_called(column.heading) if _suits(column, look))
    return _Guess(next(looks, "") or _kind(column))


def _as_names(column: Cells) -> float:
    filled, topic = column.filled, topic_of(column.heading)
    if not filled or 2 * len(filled) < len(column.by_row):
        return 0
    different = len(set(map(folded, filled))) / len(column.by_row)
    # "Kind" and "Person" may as well head a trait.
    is_plainly = topic == "first_name" or plain_heading(column.heading) == "name"
    if topic in ("first_name", "name") and different > (0.3 if is_plainly else 0.7):
        return 10 + different + 2 * (topic == "first_name") + is_plainly
    if _kind(column) == "yes_no" and len(filled) > 1:
        return 0
    if different < (0.6 if len(filled) < 4 else 0.75):
        return 4 if topic in ("first_name", "name") else 0
    if _share(filled, _ADDRESS) > 0.5 or _is_prose(filled):
        return 0
    if _kind(column) == "number":
        is_plain = topic in (None, "id") or is_number_heading(column.heading)
        bonus = 1.5 if is_number_heading(column.heading) else (topic == "id") / 2
        return 1 + bonus if different > 0.9 and is_plain else 0
    if topic == "id" or _share(filled, _CODE) > 0.8:
        return 2
    if looks_called(column.heading) or topic in ("notes", "sex", "skin"):
        return 0
    capitals = sum(cell[0].isupper() for cell in filled) / len(filled)
    is_a_trait = topic is not None and plain_heading(column.heading) not in ("item", "word")
    return 3 + 2 * round(different, 1) + round(capitals) - is_a_trait


def _why_ignored(column: Cells, is_first: bool) -> str:
    filled, topic, kind = column.filled, topic_of(column.heading), _kind(column)
    are_different = len(set(filled)) == len(column.by_row)
    if _share(filled, _ADDRESS) > 0.5 or (topic == "picture" and are_different):
        return gettext("it holds pictures or addresses")
    is_plain = not column.heading or plain_heading(column.heading) in ("number", "nummer", "numero")
    counts_rows = is_plain and _counts_rows(column, is_first)
    is_code = are_different and _share(filled, _CODE) > 0.8 and kind != "number"
    is_id = topic == "id" and kind != "yes_no" and len(set(filled)) > 0.8 * len(filled)
    if is_id or counts_rows or is_code:
        return gettext("it only numbers the rows")
    if topic == "surname" or (topic in ("first_name", "name") and are_different):
        return gettext("it holds further names")
    if (topic == "notes" and kind != "number") or _is_prose(filled):
        return gettext("it holds notes")
    return ""


def _counts_rows(column: Cells, is_first: bool) -> bool:
    if not all(re.fullmatch(r"\d{1,12}(\.0?)?", cell) for cell in column.by_row.values()):
        return False
    numbers = [float(cell) for cell in column.by_row.values()]
    steps = {after - before for before, after in pairwise(numbers)}
    if column.heading:
        return is_first and steps == {1} and numbers[0] <= 1
    return (steps == {1} and numbers[0] <= 1) or (is_first and min(steps, default=0) > 0)


def _kind(column: Cells) -> str:
    said = [cell for cell in column.filled if not cells.is_unknown(cell)]
    known = cells.truths(set(column.by_row.values()), plain_heading(column.heading))
    numbers = read_numbers(said, has_decimal_point=column.has_decimal_point).values
    number_count = sum(cell in numbers for cell in said)
    odd = [cell for cell in said if known[cell] is None]
    if not odd:
        is_count = topic_of(column.heading) == "count" and number_count == len(said)
        return "number" if is_count else "yes_no"
    if number_count >= 0.66 * len(said) and any(cell in numbers for cell in odd):
        return "number"
    # One slip among many marks is a slip. A third answer that comes again is a choice.
    return "yes_no" if len(odd) == 1 and len(said) > max(4, len(set(said))) else "choice"


def _suits(column: Cells, role: str) -> bool:
    """Whether nothing of the column would be lost."""
    read = read_values(column, role)
    if role == "shirt":  # No game has two children in one shirt.
        return not read.doubts and len(read.words) >= min(_FULL_GAME, len(read.by_row))
    if role == "choice":
        return _kind(column) != "yes_no"
    return not any(column.by_row[row] or not read.is_yes_no for row in read.doubts)


def _share(filled: list[str], pattern: re.Pattern[str]) -> float:
    return sum(bool(pattern.fullmatch(cell)) for cell in filled) / max(1, len(filled))


def _is_prose(filled: list[str]) -> bool:
    return sum(map(len, set(filled))) > 45 * len(set(filled)) > 0

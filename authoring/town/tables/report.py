"""Says what a table was taken for, in the preview and on the command line."""

from collections.abc import Iterator

from django.utils.text import Truncator
from django.utils.translation import gettext

from authoring.town.tables.columns import Column
from authoring.town.tables.reading import Reading
from authoring.town.tables.sheets import Row
from games.town.looks import LOOKS
from media.town.look_words import LOOK_NAMES


def role_words() -> dict[str, str]:
    own = {
        "name": gettext("the names"),
        "name_number": gettext("the names, as numbers for hints"),
        "yes_no": gettext("a trait: yes or no"),
        "choice": gettext("a trait: choices"),
        "number": gettext("a trait: a number"),
        "ignore": gettext("ignored"),
    }
    on_dolls = gettext("on the dolls: %(trait)s")
    names = {str(look): str(LOOK_NAMES[look]) for look in LOOKS} | {"skin": gettext("skin tone")}
    return own | {role: on_dolls % {"trait": name} for role, name in names.items()}


def glimpse(row: Row) -> str:
    return Truncator(", ".join(row.values())).chars(50)


def sample(column: Column) -> str:
    return Truncator(", ".join(list(dict.fromkeys(column.cells.filled))[:6])).chars(44)


def lines(reading: Reading) -> Iterator[str]:
    sheet = reading.sheet
    if sheet.is_turned:
        yield gettext("Each column is a child.")
    if reading.header:
        yield gettext("%(row)s is the header.") % {"row": sheet.row_name(reading.header)}
    else:
        yield gettext("There is no header.")
    for column in reading.columns:
        words = {
            "column": sheet.column_name(column.number),
            "heading": column.cells.heading or column.label or sample(column),
            "role": role_words()[column.role],
            "reason": column.reason,
        }
        if column.reason:
            yield gettext("%(column)s, “%(heading)s”: ignored (%(reason)s)") % words
        else:
            yield gettext("%(column)s, “%(heading)s”: %(role)s") % words
    for row, reason in sorted(reading.body.left_out.items()):
        words = {"row": sheet.row_name(row), "cells": glimpse(sheet.rows[row]), "reason": reason}
        yield gettext("%(row)s, “%(cells)s”: left out (%(reason)s)") % words
    yield from reading.doubts
    if not reading.traits:
        yield gettext("The table has no traits, so the hints tell of the dolls’ looks.")

"""Carries a table, and what the editor says about it, from its preview to the edit.

The table travels with the form, so a class list that is never imported is never stored.
"""

import re

from django.core import signing
from django.http import QueryDict
from django.utils.translation import gettext

from authoring.plugin import CannotEdit
from authoring.town.tables.files import read_file
from authoring.town.tables.reading import Reading, Wishes, read_cast
from authoring.town.tables.roles import NAME_ROLES, ROLES
from authoring.town.tables.sheets import BadTable, Spreadsheet
from authoring.town.tables.spelling import tidy
from games.town.content import Town

_SALT = "authoring.town.tables"


def packed(file: bytes) -> str:
    """Its cells, or the file itself if she may yet choose its encoding. Raises `BadTable`."""
    sheets = read_file(file)
    cells = [(s.rows, s.name, s.has_decimal_point, s.doubts) for s in sheets]
    plain = file.decode("latin-1") if sheets[0].spellings else cells
    return signing.dumps(plain, salt=_SALT, compress=True)


def unpacked(text: str, encoding: str) -> list[Spreadsheet]:
    try:
        plain = signing.loads(text, salt=_SALT)
        if isinstance(plain, str):
            return read_file(plain.encode("latin-1"), encoding)
    except BadTable as refusal:
        raise CannotEdit(str(refusal)) from None
    except signing.BadSignature:
        raise CannotEdit(gettext("That table is no longer here. Choose it again.")) from None
    return [
        Spreadsheet(
            {int(n): {int(c): cell for c, cell in row.items()} for n, row in rows.items()}, *rest
        )
        for rows, *rest in plain
    ]


def read_form(sheets: list[Spreadsheet], form: QueryDict, town: Town) -> Reading:
    """`changed` is the field that she has just set. What depends on it is guessed afresh."""
    changed = form.get("changed", "")
    sheet = _number(form.get("sheet"))
    sheet = sheet if sheet is not None and sheet < len(sheets) else None
    if changed in ("sheet", "encoding") or "header" not in form:
        return read_cast(sheets, Wishes(sheet), town)
    is_turned = "turned" in form
    if changed == "turned":
        return read_cast(sheets, Wishes(sheet, is_turned), town)
    header = _number(form.get("header"))
    if changed == "header":
        return read_cast(sheets, Wishes(sheet, is_turned, header), town)

    roles = {n: role for n, role in _numbered(form, "role").items() if role in ROLES}
    if form.get(changed) in NAME_ROLES:
        roles = {n: r for n, r in roles.items() if r not in NAME_ROLES or changed == f"role-{n}"}
    kept = [row for text in form.getlist("keep") if (row := _number(text))]
    wishes = Wishes(sheet, is_turned, header, (), roles, _numbered(form, "label"), kept)
    return read_cast(sheets, wishes, town)


def _numbered(form: QueryDict, prefix: str) -> dict[int, str]:
    found = (re.fullmatch(rf"{prefix}-([0-9]{{1,7}})", name) for name in form)
    return {int(match[1]): tidy(str(form[match[0]])) for match in found if match}


def _number(text: object) -> int | None:
    return int(str(text)) if re.fullmatch("[0-9]{1,7}", str(text)) else None

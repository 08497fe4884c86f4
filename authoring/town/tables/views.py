"""The preview of a table before it is imported, and the cast as a table to download."""

from itertools import islice
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_POST, require_safe

from accounts.models import Editor
from authoring.access import for_editors
from authoring.plugin import CannotEdit
from authoring.town.access import editable_town_or_404, viewable_town_or_404
from authoring.town.tables import form, report, writing
from authoring.town.tables.columns import Column
from authoring.town.tables.header import FIRST_ROWS
from authoring.town.tables.outcome import outcome
from authoring.town.tables.reading import Reading
from authoring.town.tables.sheets import MAX_BYTES, BadTable

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_FORMATS = {"csv": (writing.as_csv, "text/csv; charset=utf-8"), "xlsx": (writing.as_xlsx, _XLSX)}
_TEMPLATE = "authoring/town/files/_table.html"


@require_POST
@for_editors
def preview(request: HttpRequest, editor: Editor, pack_id: UUID) -> HttpResponse:
    """Of a `file`, which may be pasted cells, or again of the `table` that a preview carried."""
    town = editable_town_or_404(editor, pack_id)
    table, encoding = request.POST.get("table", ""), request.POST.get("encoding", "")
    try:
        if file := request.FILES.get("file"):
            table = form.packed(file.read(MAX_BYTES + 1))
        sheets = form.unpacked(table, encoding)
    except (BadTable, CannotEdit) as refusal:
        return render(request, _TEMPLATE, {"refusal": str(refusal)})
    reading = form.read_form(sheets, request.POST, town)
    is_adding = request.POST.get("mode") == "add"
    context = {
        "table": table,
        "sheets": sheets,
        "encoding": encoding,
        "is_adding": is_adding,
        "has_cast": bool(town.children),
        **_controls(reading, request.POST),
        **outcome(town, reading, replace=not is_adding),
    }
    return render(request, _TEMPLATE, context)


@require_safe
@for_editors
def download(request: HttpRequest, editor: Editor, pack_id: UUID, ending: str) -> HttpResponse:
    town = viewable_town_or_404(editor, pack_id)
    write, content_type = _FORMATS[ending]
    name = f"{slugify(town.title, allow_unicode=True)[:60] or 'cast'}.{ending}"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(write(town), content_type=content_type, headers=headers)


def _controls(reading: Reading, sent: QueryDict) -> dict[str, Any]:
    sheet = reading.sheet
    return {
        "reading": reading,
        "first_rows": [
            (number, sheet.row_name(number), report.glimpse(row))
            for number, row in islice(sheet.rows.items(), FIRST_ROWS)
        ],
        "columns": [
            (column, sheet.column_name(column.number), report.sample(column), _label(column, sent))
            for column in reading.columns
        ],
        "roles": report.role_words().items(),
        "left_out": [
            (n, sheet.row_name(n), report.glimpse(sheet.rows[n]), reason, n in reading.names)
            for n, reason in sorted(reading.body.left_out.items())
        ],
    }


def _label(column: Column, sent: QueryDict) -> str:
    """A stock name is only a placeholder, so that it can follow the column's role."""
    is_hers = column.cells.heading or sent.get(f"label-{column.number}") == column.label
    return column.label if is_hers else ""

"""Imports a cast from the table that its preview showed."""

from django.http import QueryDict
from django.utils.translation import gettext, ngettext

from authoring.plugin import Plan, Spot
from authoring.town import references
from authoring.town.rewriting import Rewrite
from authoring.town.tables.form import read_form, unpacked
from authoring.town.tables.merging import merge


def _import_cast(edit: Rewrite, form: QueryDict) -> Plan:
    sheets = unpacked(str(form["table"]), form.get("encoding", ""))
    reading = read_form(sheets, form, edit.before)
    count = len(merge(edit, reading, replace=form.get("mode") != "add"))
    done = ngettext("%(count)d child is imported.", "%(count)d children are imported.", count)
    notice = f"{done % {'count': count}} {references.consequences(edit)}".strip()
    return edit.plan(gettext("Import a cast"), Spot("children"), notice)


OPERATIONS = [_import_cast]

"""What an editor types, picks or pastes in the grid of children by traits."""

import csv
import io

from django.http import QueryDict
from django.utils.translation import gettext, ngettext

from authoring.plugin import CannotEdit, Plan
from authoring.town import newcomers
from authoring.town.default_hints import follow_the_cast
from authoring.town.names import child_name, trait_name
from authoring.town.operations.children import give, giving, rename
from authoring.town.operations.values import read_name, read_typed, read_value
from authoring.town.rewriting import Rewrite, not_a_choice
from games.packs import limits
from games.town.content import Trait

_LONGEST_PASTE = (limits.MAX_NAME + 3) * limits.MAX_CHILDREN * (limits.MAX_TRAITS + 1)


def _set_cell(edit: Rewrite, form: QueryDict) -> Plan:
    """The form has a `value` from the cell's menu, or else the `text` that was typed."""
    match str(form["place"]).split("/"):
        case ["traits", trait_id, "name"]:
            name = edit.part("traits", trait_id)["name"] = read_name(str(form["text"]))
            return edit.plan(gettext("Call a trait “%(name)s”") % {"name": name})
        case ["children", child, "name"]:
            rename(edit, child, name := read_name(str(form["text"])))
            if edit.before.card_trait:
                follow_the_cast(edit)
            return edit.plan(gettext("Call a child “%(name)s”") % {"name": name})
        case ["children", child, "traits", trait_id]:
            trait = edit.before.trait[edit.part("traits", trait_id)["id"]]
        case _:
            raise not_a_choice()
    if "value" in form:
        value = read_value(trait, str(form["value"]))
    else:
        value = read_typed(edit, trait, str(form["text"]))
    give(edit, child, trait, value)
    follow_the_cast(edit)
    return edit.plan(giving(edit, child, Trait(**edit.part("traits", trait.id)), value))


def _paste_cells(edit: Rewrite, form: QueryDict) -> Plan:
    """Cells as a spreadsheet copies them, laid down from one cell on. Rows are added as needed."""
    town, rows = edit.before, _rows(str(form["text"]))
    match str(form["place"]).split("/"):
        case ["children", child, "name"]:
            columns: list[Trait | None] = [None, *town.traits]
        case ["children", child, "traits", trait_id]:
            columns = [*town.traits[edit.data["traits"].index(edit.part("traits", trait_id)) :]]
        case _:
            raise not_a_choice()
    if max(map(len, rows), default=0) > len(columns):
        raise CannotEdit(gettext("That has more columns than fit here. Add their traits first."))
    children = list(town.child)[edit.data["children"].index(edit.part("children", child)) :]
    if len(rows) > len(children):
        children += newcomers.add_rows(edit, len(rows) - len(children))
        town = edit.now()
    for child, row in zip(children, rows, strict=False):
        for trait, text in zip(columns, row or [""], strict=False):
            try:
                if trait:
                    give(edit, child, trait, read_typed(edit, trait, text))
                else:
                    rename(edit, child, read_name(text))
            except CannotEdit as refusal:
                words = gettext(
                    "Nothing was pasted. In row “%(row)s”, column “%(column)s”: %(why)s"
                )
                column = trait_name(trait) if trait else gettext("Name")
                where = {"row": child_name(town, child), "column": column, "why": refusal}
                raise CannotEdit(words % where) from None
    follow_the_cast(edit)
    count = len(rows)
    said = ngettext("Pasted into %(count)d row.", "Pasted into %(count)d rows.", count)
    return edit.plan(gettext("Paste cells"), notice=said % {"count": count})


def _rows(text: str) -> list[list[str]]:
    too_much = CannotEdit(gettext("That is more than the table can hold, so nothing was pasted."))
    if len(text) > _LONGEST_PASTE:
        raise too_much
    try:
        return list(csv.reader(io.StringIO(text.rstrip("\r\n"), newline=""), csv.excel_tab))
    except csv.Error:
        raise too_much from None


OPERATIONS = [_set_cell, _paste_cells]

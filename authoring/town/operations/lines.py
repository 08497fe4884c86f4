"""What an editor does to the radio's lines, and to the placeholders in them and in hints."""

from django.http import QueryDict
from django.utils.translation import gettext

from authoring.plugin import CannotEdit, Plan, Spot, new_id
from authoring.town.line_words import line_name, mended_wording, usual_wording
from authoring.town.rewriting import Rewrite, member, not_a_choice
from games.packs import limits
from games.packs.changes import Document
from games.town import script
from games.town.content import RadioLine
from games.town.slips import dropped
from media import art
from media.languages import product_language


def _add_wording(edit: Rewrite, form: QueryDict) -> Plan:
    """The first starts from the product's words, which show her where the names go."""
    town, line = edit.before, _line(edit, form["line"])
    if len(line["wordings"]) >= limits.MAX_WORDINGS:
        refusal = gettext("A line holds up to %(limit)d wordings. Delete one to make room.")
        raise CannotEdit(refusal % {"limit": limits.MAX_WORDINGS})
    is_copied = not line["wordings"] and script.product_speaks(town.language)
    wording = {"id": new_id(), "text": usual_wording(town, line["id"]) if is_copied else ""}
    line["wordings"].append(wording)
    place = f"lines/{line['id']}/wordings/{wording['id']}/text"
    return _changed(edit, line, Spot("radio", line["id"], place, {"view": form.get("view", "")}))


def _delete_wording(edit: Rewrite, form: QueryDict) -> Plan:
    line = edit.part("lines", form["line"])
    line["wordings"].remove(member(line["wordings"], form["wording"]))
    return _changed(edit, line, Spot("radio", line["id"], f"lines/{line['id']}"))


def _set_line_picture(edit: Rewrite, form: QueryDict) -> Plan:
    line, picture = _line(edit, form["line"]), form.get("picture", "")
    if picture and not art.exists(picture):
        raise not_a_choice()
    line["picture"] = picture
    return _changed(edit, line)


def _reset_line(edit: Rewrite, form: QueryDict) -> Plan:
    line = edit.take("lines", form["line"])
    return edit.plan(
        gettext("Go back to “%(line)s”") % {"line": line_name(edit.before, line["id"])},
        notice=gettext("The line has its usual words and pictures again."),
    )


def _type_all_lines(edit: Rewrite, form: QueryDict) -> Plan:
    """A field for every line. Until she types in it, the line is said as before."""
    for code in script.codes_of(edit.before):
        line = _line(edit, code)
        line["wordings"] = line["wordings"] or [{"id": new_id(), "text": ""}]
    return edit.plan(gettext("List all lines for typing"), Spot("radio", query={"view": "typing"}))


def _use_product_language(edit: Rewrite, form: QueryDict) -> Plan:
    """Hints that she has typed stay in the language that she typed them in."""
    town = edit.before
    if any(hint.text.strip() for hint in town.hints):
        edit.data["hint_language"] = script.hints_language(town)
    edit.data["language"] = product_language(town.language).partition("-")[0]
    return edit.plan(gettext("Change the pack’s language"))


def _mend_placeholders(edit: Rewrite, form: QueryDict) -> Plan:
    record, code = _worded(edit, str(form["place"]))
    record["text"] = _fitting(mended_wording(edit.before, record["text"], code))
    return edit.plan(gettext("Mend a placeholder"))


def _add_dropped_facts(edit: Rewrite, form: QueryDict) -> Plan:
    record, code = _worded(edit, str(form["place"]))
    if missing := dropped(record["text"], script.SLOTS[code]):
        is_spoken = script.product_speaks(edit.before.language)
        more = [usual_wording(edit.before, code)] if is_spoken else [f"{{{n}}}" for n in missing]
        record["text"] = _fitting(" ".join([record["text"].strip(), *more]))
    return edit.plan(gettext("Add what a line left out"))


def _line(edit: Rewrite, code: object) -> Document:
    """A line is in the draft only once the editor has changed something about it."""
    if code not in script.CODES:
        raise not_a_choice()
    if code not in edit.before.line:
        edit.data["lines"].append(RadioLine(id=str(code)).model_dump(mode="json"))
    return edit.part("lines", code)


def _changed(edit: Rewrite, line: Document, show: Spot | None = None) -> Plan:
    edit.remove("lines", lambda each: not (each["wordings"] or each["picture"]))
    name = line_name(edit.before, line["id"])
    return edit.plan(gettext("Change “%(name)s”") % {"name": name}, show)


def _worded(edit: Rewrite, place: str) -> tuple[Document, str]:
    match place.split("/"):
        case "hints", hint, "text":
            return edit.part("hints", hint), "hint"
        case "lines", code, "wordings", wording, "text" if code in script.CODES:
            return member(edit.part("lines", code)["wordings"], wording), code
    raise not_a_choice()


def _fitting(text: str) -> str:
    if len(text) > limits.MAX_LINE:
        refusal = gettext("A line holds up to %(limit)d letters. Shorten it first.")
        raise CannotEdit(refusal % {"limit": limits.MAX_LINE})
    return text


OPERATIONS = [
    _add_wording,
    _delete_wording,
    _set_line_picture,
    _reset_line,
    _type_all_lines,
    _use_product_language,
    _mend_placeholders,
    _add_dropped_facts,
]

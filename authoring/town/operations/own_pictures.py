"""Puts uploaded pictures in their places, and takes them out again."""

from collections import Counter
from dataclasses import replace

from django.http import QueryDict
from django.utils.translation import gettext, ngettext

from authoring.plugin import CannotEdit, Plan
from authoring.town.names import child_name
from authoring.town.own_pictures.tickets import picture_on
from authoring.town.rewriting import Rewrite, member, not_a_choice
from games.packs.changes import Document
from games.town.content import RadioLine


def _set_own_picture(edit: Rewrite, form: QueryDict) -> Plan:
    part, field = _holder(edit, str(form["place"]))
    part[field] = picture_on(str(form["ticket"]))
    plan = edit.plan(gettext("Add a picture"), notice=gettext("Your picture is added."))
    return replace(plan, files=[part[field]])


def _remove_own_picture(edit: Rewrite, form: QueryDict) -> Plan:
    part, field = _holder(edit, str(form["place"]))
    part[field] = None if field == "photo" else ""
    edit.remove("lines", lambda line: line is part and line == _blank_line(line["id"]))
    return edit.plan(gettext("Remove a picture"), notice=gettext("The picture is removed."))


def _give_pictures(edit: Rewrite, form: QueryDict) -> Plan:
    """Each `ticket` has a `child`, or an empty one if that picture is left out."""
    pairs = zip(form.getlist("child"), form.getlist("ticket"), strict=False)
    given = [(child, picture_on(ticket)) for child, ticket in pairs if child]
    if not given:
        raise CannotEdit(gettext("Choose a child for at least one picture."))
    child, count = Counter(child for child, _ in given).most_common(1)[0]
    if count > 1:
        words = gettext("%(child)s has more than one picture. Choose one of them.")
        raise CannotEdit(words % {"child": child_name(edit.before, child)})
    for child, picture in given:
        edit.part("children", child)["photo"] = picture
    label = ngettext("Add %(count)d picture", "Add %(count)d pictures", len(given))
    notice = ngettext(
        "%(count)d child has a new picture.", "%(count)d children have new pictures.", len(given)
    )
    plan = edit.plan(label % {"count": len(given)}, notice=notice % {"count": len(given)})
    return replace(plan, files=[picture for _, picture in given])


def _holder(edit: Rewrite, place: str) -> tuple[Document, str]:
    match place.split("/"):
        case ["children" | "houses" as parts, part_id, "photo"]:
            return edit.part(parts, part_id), "photo"
        case ["hints" | "traits" | "questions" as parts, part_id, "picture"]:
            return edit.part(parts, part_id), "picture"
        case ["traits", trait, "choices", choice, "picture"]:
            return member(edit.part("traits", trait)["choices"], choice), "picture"
        case ["questions", question, "answers", answer, "picture"]:
            return member(edit.part("questions", question)["answers"], answer), "picture"
        case ["lines", code, "picture"]:
            # A line is in the draft only once the editor has changed it.
            if code not in edit.before.line:
                edit.data["lines"].append(_blank_line(code))
            return edit.part("lines", code), "picture"
    raise not_a_choice()


def _blank_line(code: str) -> Document:
    return RadioLine.model_construct(id=code).model_dump(mode="json")


OPERATIONS = [_set_own_picture, _remove_own_picture, _give_pictures]

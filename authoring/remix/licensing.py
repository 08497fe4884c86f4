"""The edits of a pack's licence and credits."""

from typing import Any

from django.core.exceptions import BadRequest
from django.http import QueryDict
from django.utils.translation import gettext

from authoring.plugin import CannotEdit, Draft, Plan
from authoring.remix.advice import reason_against
from authoring.remix.questions import questions_for
from games.packs.licences import TERMS
from games.packs.parts import Licence
from media.licence_words import CreditWords, credit_words, licence_words, source_name


def choose_licence(draft: Draft[Any], form: QueryDict) -> Plan:
    licence = next((known for known in TERMS if known == form["licence"]), None)
    if licence is None:
        raise BadRequest("That is not one of the licences.")
    if reason := reason_against(draft.content.credits, licence):
        raise CannotEdit(reason)
    return _choose(draft, licence)


def answer_licence(draft: Draft[Any], form: QueryDict) -> Plan:
    key = str(form["question"])
    question = next((each for each in questions_for(draft.content) if each.key == key), None)
    if question is None:
        raise CannotEdit(gettext("That is no longer one of the choices, so nothing was changed."))
    if (form[key] == "yes") == question.is_yes:
        return Plan([], "")
    if question.why_not or question.otherwise is None:
        raise CannotEdit(question.why_not)
    return _choose(draft, question.otherwise)


def permit_credit(draft: Draft[Any], form: QueryDict) -> Plan:
    """She says that a source's author has allowed her more than its licence does."""
    credit, has = _named(draft, form).credit, bool(form.get("has"))
    words = (
        gettext("Note the permission for %(source)s")
        if has
        else gettext("Take back the permission for %(source)s")
    )
    change = draft.put(f"credits/{credit.id}/permitted", has)
    return Plan([change], words % {"source": source_name(credit)})


def drop_credit(draft: Draft[Any], form: QueryDict) -> Plan:
    found = _named(draft, form)
    values = {"source": source_name(found.credit)}
    if not found.is_unused:
        words = gettext("This pack still has something of %(source)s, so the credit stays.")
        raise CannotEdit(words % values)
    label = gettext("Remove the credit to %(source)s") % values
    return Plan([draft.delete(f"credits/{found.credit.id}")], label)


def _choose(draft: Draft[Any], licence: Licence) -> Plan:
    label = gettext("Choose the licence “%(licence)s”") % {"licence": licence_words(licence).name}
    return Plan([draft.put("licence", licence)], label)


def _named(draft: Draft[Any], form: QueryDict) -> CreditWords:
    for words in credit_words(draft.content):
        if words.credit.id == form["credit"]:
            return words
    raise CannotEdit(gettext("That was deleted meanwhile, so nothing was changed."))

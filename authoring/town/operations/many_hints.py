"""What an editor does to many hints at once: switching them, and giving them a language."""

from collections.abc import Collection

from django.http import QueryDict
from django.utils.translation import gettext, ngettext

from authoring.languages import language_name
from authoring.plugin import CannotEdit, Plan, Spot
from authoring.town.enough_hints import not_needed
from authoring.town.hint_topics import topics
from authoring.town.rewriting import Rewrite, not_a_choice
from authoring.town.short_wordings import short_wording
from games.town import script


def _switch_hints(edit: Rewrite, form: QueryDict) -> Plan:
    if not (topic := topics(edit.before).get(form.get("about", ""))):
        raise not_a_choice()
    return _switch(edit, {hint.id for hint in topic.hints}, on=bool(form.get("on")))


def _switch_off_untyped(edit: Rewrite, form: QueryDict) -> Plan:
    return _switch(edit, {hint.id for hint in script.untyped_hints(edit.before)}, on=False)


def _fill_untyped(edit: Rewrite, form: QueryDict) -> Plan:
    texts = {h.id: short_wording(edit.before, h) for h in script.untyped_hints(edit.before)}
    filled = [hint for hint in edit.data["hints"] if texts.get(hint["id"])]
    if not filled:
        raise CannotEdit(gettext("No hint is left that can be filled in from your words."))
    for hint in filled:
        hint["text"] = texts[hint["id"]]
    notice = ngettext(
        "%(count)d hint has a short wording now. You can improve it under Hints.",
        "%(count)d hints have short wordings now. You can improve them under Hints.",
        len(filled),
    )
    return edit.plan(gettext("Fill them in from my words"), notice=notice % {"count": len(filled)})


def _keep_enough_hints(edit: Rewrite, form: QueryDict) -> Plan:
    if not (spare := not_needed(edit.before)):
        raise CannotEdit(gettext("Each of these hints is needed to tell the children apart."))
    return _switch(edit, set(spare), on=False)


def _set_hint_language(edit: Rewrite, form: QueryDict) -> Plan:
    """A voice is for one language, so it goes with it."""
    language = form.get("language") or None
    if language != edit.before.hint_language:
        edit.data.update(hint_language=language, hint_voice="")
    town, notice = edit.now(), ""
    typed = sum(bool(hint.text.strip()) for hint in town.hints)
    if typed and script.hints_language(town) != script.hints_language(edit.before):
        notice = ngettext(
            "%(count)d hint has your own words. Check that they are in %(language)s.",
            "%(count)d hints have your own words. Check that they are in %(language)s.",
            typed,
        ) % {"count": typed, "language": language_name(script.hints_language(town))}
    typing = Spot("hints", query={"view": "typing"}) if script.untyped_hints(town) else None
    return edit.plan(gettext("Change the language of the hints"), typing, notice)


def _switch(edit: Rewrite, hints: Collection[str], *, on: bool) -> Plan:
    changing = [hint for hint in edit.data["hints"] if hint["id"] in hints and hint["on"] != on]
    for hint in changing:
        hint["on"] = on
    count = len(changing)
    if on:
        label = ngettext("Switch on %(count)d hint", "Switch on %(count)d hints", count)
        notice = ngettext(
            "%(count)d hint is switched on.", "%(count)d hints are switched on.", count
        )
    else:
        label = ngettext("Switch off %(count)d hint", "Switch off %(count)d hints", count)
        notice = ngettext(
            "%(count)d hint is switched off.", "%(count)d hints are switched off.", count
        )
    return edit.plan(label % {"count": count}, notice=notice % {"count": count} if count else "")


OPERATIONS = [
    _switch_hints,
    _switch_off_untyped,
    _fill_untyped,
    _keep_enough_hints,
    _set_hint_language,
]

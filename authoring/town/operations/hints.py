"""What an editor does to hints."""

from django.http import QueryDict
from django.utils.translation import gettext

from authoring.plugin import CannotEdit, Plan, new_id
from authoring.town import default_hints, dressing, references
from authoring.town.locating import locate
from authoring.town.names import hint_name
from authoring.town.operations.values import read_number
from authoring.town.rewriting import Rewrite, not_a_choice
from games.packs import limits
from games.packs.changes import Document
from games.town import script
from games.town.content import Hint, Test, Town, Trait, TraitValue
from games.town.hints import VALUES_NEEDED, tests_for, true_of
from games.town.usual_hints import usual_hints
from media.town.words import hint_text


def _add_hint(edit: Rewrite, form: QueryDict) -> Plan:
    town = edit.before
    if not town.traits:
        raise CannotEdit(gettext("The children have no traits yet. Add one under Children."))
    trait = town.traits[0]
    plain = Hint(id=new_id(), trait=trait.id, values=_values(town, trait, "is", []))
    start = next(iter(default_hints.all_missing(town)), plain)
    # With an id of its own it is the editor's, and no change to the cast takes it away.
    hint = edit.add("hints", start.model_copy(update={"id": plain.id}), first=True)
    return edit.plan(gettext("Add a hint"), locate(town, f"hints/{hint}/trait"))


def _add_riddle(edit: Rewrite, form: QueryDict) -> Plan:
    hint = edit.add("hints", Hint(id=new_id()), first=True)
    return edit.plan(gettext("Add a riddle"), locate(edit.before, f"hints/{hint}/text"))


def _set_hint_trait(edit: Rewrite, form: QueryDict) -> Plan:
    """With no trait it becomes a riddle, with the same words and the same children ticked."""
    town, record = edit.before, edit.part("hints", form["hint"])
    hint = town.hint[record["id"]]
    if not form["trait"]:
        # Words that become hers are read in the hints' voice, so they have to be in its language.
        is_spoken = script.product_speaks(script.hints_language(town))
        text = hint_text(town, hint)[: limits.MAX_LINE] if is_spoken else hint.text
        record.update(trait=None, test="is", values=[], children=true_of(town, hint), text=text)
        record["unasked"] = hint.unasked if hint.trait is None else []
    elif origin := _origin(town, hint):
        record.update(origin.model_dump(include={"trait", "test", "values", "children", "text"}))
    elif form["trait"] != hint.trait:
        trait = town.trait[edit.part("traits", form["trait"])["id"]]
        test = hint.test if hint.test in tests_for(trait) else "is"
        record.update(trait=trait.id, test=test, values=_values(town, trait, test, []), children=[])
    return _changed(edit, record)


def _set_hint_test(edit: Rewrite, form: QueryDict) -> Plan:
    record = edit.part("hints", form["hint"])
    trait = edit.before.trait[edit.part("traits", record["trait"])["id"]]
    test = next((test for test in tests_for(trait) if test == form["test"]), None)
    if test is None:
        raise not_a_choice()
    record.update(test=test, values=_values(edit.before, trait, test, record["values"]))
    return _changed(edit, record)


def _set_hint_number(edit: Rewrite, form: QueryDict) -> Plan:
    record = edit.part("hints", form["hint"])
    trait = edit.before.trait[edit.part("traits", record["trait"])["id"]]
    values = _values(edit.before, trait, record["test"], record["values"])
    index = str(form["index"])
    if not trait.is_number or index not in map(str, range(len(values))):
        raise not_a_choice()
    values[int(index)] = read_number(str(form["value"]))
    record["values"] = values
    return _changed(edit, record)


def _tick_children(edit: Rewrite, form: QueryDict) -> Plan:
    """For a riddle that is true of nearly everyone, it is quicker to tick those it rules out."""
    record = edit.part("hints", form["hint"])
    everyone = list(edit.before.child)
    others = [child for child in everyone if child not in record["children"]]
    record["children"] = {"all": everyone, "others": others}.get(str(form["which"]), [])
    record["unasked"] = []
    return _changed(edit, record)


def _confirm_ticks(edit: Rewrite, form: QueryDict) -> Plan:
    """She has looked at the new children, and the riddle is not true of those without a tick."""
    record = edit.part("hints", form["hint"])
    record["unasked"] = []
    return _changed(edit, record)


def _reword_hint(edit: Rewrite, form: QueryDict) -> Plan:
    """Back to the product's wording, which follows the menus."""
    record = edit.part("hints", form["hint"])
    record["text"] = ""
    return _changed(edit, record)


def _restore_hints(edit: Rewrite, form: QueryDict) -> Plan:
    if not edit.before.traits:
        dressing.add_all_looks(edit)
    default_hints.bring_back(edit)
    return edit.plan(gettext("Bring back the usual hints"))


def _delete_hint(edit: Rewrite, form: QueryDict) -> Plan:
    hint = edit.before.hint[edit.take("hints", form["hint"])["id"]]
    return references.deletion(edit, hint_name(edit.before, hint), "hints")


def _origin(town: Town, riddle: Hint) -> Hint | None:
    """A riddle that still has the product's words goes back to the test that they are about."""
    usual = usual_hints(town).values() if riddle.trait is None else ()
    return next((hint for hint in usual if hint_text(town, hint) == riddle.text), None)


def _changed(edit: Rewrite, record: Document) -> Plan:
    name = hint_name(edit.before, edit.before.hint[record["id"]])
    return edit.plan(gettext("Change “%(name)s”") % {"name": name})


def _values(town: Town, trait: Trait, test: Test, had: list[TraitValue]) -> list[TraitValue]:
    """As many values as the test needs: those that the hint had, then some that children have."""
    kept = [value for value in had if trait.allows(value)]
    if test == "one_of" and kept:
        return kept
    held = [value for value in dict.fromkeys(town.columns[trait.id]) if value is not None]
    spare = [*held, *((2, 10) if trait.is_number else trait.values)]
    values = [*kept, *(value for value in spare if value not in kept)]
    if test == "multiple_of":
        values = [value for value in values if value != 0]
    return values[: VALUES_NEEDED[test]]


OPERATIONS = [
    _add_hint,
    _add_riddle,
    _set_hint_trait,
    _set_hint_test,
    _set_hint_number,
    _tick_children,
    _confirm_ticks,
    _reword_hint,
    _restore_hints,
    _delete_hint,
]

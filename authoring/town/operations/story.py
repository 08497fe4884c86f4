"""What an editor does to the pinned story."""

from django.http import QueryDict
from django.utils.translation import gettext

from authoring.plugin import CannotEdit, Plan, new_id
from authoring.town.locating import locate
from authoring.town.names import child_name, hint_name
from authoring.town.rewriting import Rewrite
from authoring.town.stories import ending, fitting_owner
from games.town.content import Step
from games.town.hints import true_of


def _pin_hint(edit: Rewrite, form: QueryDict) -> Plan:
    town = edit.before
    hint = town.hint[edit.part("hints", form["hint"])["id"]]
    words = {"hint": hint_name(town, hint)}
    if not (fits := true_of(town, hint)):
        raise CannotEdit(gettext("This hint is true of nobody yet, so it can’t be pinned."))
    if town.owner in town.child and town.owner not in fits:
        refusal = gettext("This hint is not true of %(owner)s, the owner, so it can’t be pinned.")
        raise CannotEdit(refusal % {"owner": child_name(town, town.owner)})
    if all(step.hint != hint.id for step in town.story):
        edit.add("story", Step(id=new_id(), hint=hint.id))
    notice = "" if town.owner in town.child else _pin_an_owner(edit)
    return edit.plan(gettext("Pin “%(hint)s”") % words, locate(town, "story"), notice)


def _choose_owner(edit: Rewrite, form: QueryDict) -> Plan:
    notice = _pin_an_owner(edit)
    return edit.plan(gettext("Choose an owner"), notice=notice)


def _finish_story(edit: Rewrite, form: QueryDict) -> Plan:
    """The editor's hints stay first."""
    notice = "" if edit.before.owner in edit.before.child else _pin_an_owner(edit)
    if not (hints := ending(edit.now())):
        raise CannotEdit(gettext("No hint that is switched on rules out anyone who is left."))
    for hint in hints:
        edit.add("story", Step(id=new_id(), hint=hint))
    return edit.plan(gettext("Finish the story"), locate(edit.before, "story"), notice)


def _move_step(edit: Rewrite, form: QueryDict) -> Plan:
    steps, step = edit.data["story"], edit.part("story", form["step"])
    index = steps.index(step)
    steps.insert(max(0, index + (-1 if form["way"] == "earlier" else 1)), steps.pop(index))
    return edit.plan(gettext("Move a hint in the story"))


def _delete_step(edit: Rewrite, form: QueryDict) -> Plan:
    edit.take("story", form["step"])
    return edit.plan(gettext("Take a hint out of the story"))


def _unpin_story(edit: Rewrite, form: QueryDict) -> Plan:
    edit.data.update(story=[], owner=None)
    return edit.plan(
        gettext("Unpin the story"),
        locate(edit.before, "hints"),
        gettext("The story is unpinned. The owner and the hints are dealt each game."),
    )


def _pin_an_owner(edit: Rewrite) -> str:
    town = edit.now()
    if not town.children:
        raise CannotEdit(gettext("There are no children yet, so nobody can be the owner."))
    owner = edit.data["owner"] = fitting_owner(town)
    words = gettext("%(owner)s is now the owner. You can choose another.")
    return words % {"owner": child_name(town, owner)}


OPERATIONS = [_pin_hint, _choose_owner, _finish_story, _move_step, _delete_step, _unpin_story]

"""Writes to a draft: an edit, an undo or a redo. Each is logged, and each counts once."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from accounts.models import Editor
from authoring.access import may_edit
from authoring.models import Edit, Pack
from authoring.plugin import CannotEdit, Draft, Plan
from authoring.remix.chain import credited
from games.messages import Refused
from games.packs import changes, parts
from games.packs.changes import Change, Delete
from games.packs.differences import differences
from games.packs.validation import validate
from games.registry import GAMES

_DONE, _UNDONE, _PAST = Edit.Standing.DONE, Edit.Standing.UNDONE, Edit.Standing.PAST
#: In place of `typed_in`, it marks a step that wrote nothing and is only there to be undone.
SET_ASIDE = "(set aside)"


@dataclass(frozen=True)
class Sender:
    """Who asks for a write. The token is the tab's name, a hyphen, and the request's number."""

    editor: Editor
    token: str

    @property
    def tab(self) -> str:
        return self.token.rpartition("-")[0] + "-"


def content_of(pack: Pack) -> parts.Pack:
    return pack.content_from(pack.draft)


def edit(
    pack: Pack, sender: Sender, plan_for: Callable[[Draft[Any]], Plan], *, typed_in: str = ""
) -> Plan | None:
    """Make the edit, planning it afresh if another write gets in first.

    Returns None if it was made before or changes nothing.
    """
    while not _was_made(pack, sender):
        before = content_of(pack)
        plan = plan_for(Draft(before, pack.draft))
        after = _planned(pack, before, plan)
        draft = after.model_dump(mode="json")
        if changes.same(draft, pack.draft):
            return None
        # A job may have waited in the queue for longer than she has had her role.
        if not may_edit(sender.editor, pack):
            raise CannotEdit(no_longer_an_editor())
        if (with_credit := credited(pack, after)) is not after:
            draft = with_credit.model_dump(mode="json")
        step = _step(pack, sender, typed_in)
        with transaction.atomic():
            if _store(pack, draft, sender, plan.label, step, _DONE, typed_in):
                _stack(pack, sender.editor, _UNDONE).update(standing=_PAST)
                return plan
    return None


def set_aside(pack: Pack, sender: Sender, plan_for: Callable[[Draft[Any]], Plan]) -> bool:
    """Leave the draft as it is, with a step whose undo makes the edit. Says whether it did."""
    while not _was_made(pack, sender):
        before = content_of(pack)
        plan = plan_for(Draft(before, pack.draft))
        hers = credited(pack, _planned(pack, before, plan)).model_dump(mode="json")
        if changes.same(hers, pack.draft):
            return False
        label = gettext("Set aside: %(edit)s") % {"edit": plan.label}
        with transaction.atomic():
            if _store(pack, pack.draft, sender, label, pack.revision + 1, _DONE, SET_ASIDE, hers):
                _stack(pack, sender.editor, _UNDONE).update(standing=_PAST)
                return True
    return False


def _planned(pack: Pack, before: parts.Pack, plan: Plan) -> parts.Pack:
    after = content_after(pack, list(plan.changes))
    # Whoever may open a draft is shown its pictures, so knowing a name must not be enough.
    if not after.files() <= {*before.files(), *plan.files}:
        raise CannotEdit(gettext("That picture or sound isn’t in this pack. Add its file."))
    return after


def undo(pack: Pack, sender: Sender) -> Plan | None:
    return _travel(pack, sender, back=True)


def redo(pack: Pack, sender: Sender) -> Plan | None:
    return _travel(pack, sender, back=False)


def next_undo(pack: Pack, editor: Editor) -> str | None:
    """The label of what her undo would undo."""
    edits = _stack(pack, editor, _DONE).order_by("-step", "-revision")
    return edits.values_list("label", flat=True).first()


def next_redo(pack: Pack, editor: Editor) -> str | None:
    edits = _stack(pack, editor, _UNDONE).order_by("step", "-revision")
    return edits.values_list("label", flat=True).first()


def no_longer_an_editor() -> str:
    return gettext("You can no longer edit this pack, so that was not saved.")


def _stack(pack: Pack, editor: Editor, standing: str) -> QuerySet[Edit]:
    """Each editor has her own, shared by her tabs."""
    return pack.edits.filter(editor=editor, standing=standing)


def _travel(pack: Pack, sender: Sender, *, back: bool) -> Plan | None:
    while not _was_made(pack, sender):
        stack = _stack(pack, sender.editor, _DONE if back else _UNDONE)
        step = stack.order_by("-step" if back else "step").values_list("step", flat=True).first()
        edits = list(stack.filter(step=step).order_by("revision")) if step else []
        if not edits:
            raise CannotEdit(
                gettext("There is nothing to undo.")
                if back
                else gettext("There is nothing to redo.")
            )
        made = [change for edit in edits for change in changes.EDIT.validate_python(edit.changes)]
        wanted = changes.inverse(made) if back else made
        theirs = pack.edits.filter(revision__gt=edits[0].revision).exclude(editor=sender.editor)
        draft = _travelled(pack, wanted, theirs)
        label = _travel_label(edits[-1].label, back=back, is_possible=draft is not None)
        # A step that can't be taken is logged too, so that asking twice drops only one.
        with transaction.atomic():
            if _is_current(pack) and _store(
                pack, draft or pack.draft, sender, label, edits[0].step, _PAST
            ):
                standing = (_UNDONE if back else _DONE) if draft else _PAST
                stack.filter(step=edits[0].step).update(standing=standing)
                return Plan(wanted if draft else [], label)
    return None


def _travelled(pack: Pack, wanted: list[Change], theirs: QuerySet[Edit]) -> changes.Document | None:
    """None if a colleague has changed the same thing since, or has built on it."""
    try:
        draft = content_after(pack, wanted).model_dump(mode="json")
    except Refused:
        return None
    going = {change.part["id"] for change in wanted if isinstance(change, Delete)}
    if going and theirs.exists() and (still_named := going & set(_texts_in(draft))):
        written = (c.get("new", c.get("part")) for edit in theirs for c in edit.changes)
        if still_named & set(_texts_in(list(written))):
            return None
    return draft


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(inner)


def _travel_label(edit: str, *, back: bool, is_possible: bool) -> str:
    if is_possible:
        words = gettext("Undone: %(edit)s") if back else gettext("Redone: %(edit)s")
    elif back:
        words = gettext(
            "A colleague has worked on this since, so it stays: %(edit)s."
            " Undo goes on with your step before it."
        )
    else:
        words = gettext(
            "A colleague has worked on this since, so it can’t be done again: %(edit)s."
        )
    return words % {"edit": edit}


def _was_made(pack: Pack, sender: Sender) -> bool:
    pack.refresh_from_db(fields=["draft", "revision"])
    return pack.edits.filter(token=sender.token).exists()


def _is_current(pack: Pack) -> bool:
    """Whether the log that was just read belongs to the draft that was read before it."""
    return Pack.objects.filter(pk=pack.pk, revision=pack.revision).exists()


def content_after(pack: Pack, wanted: list[Change]) -> parts.Pack:
    content: parts.Pack = validate(GAMES[pack.game].content, changes.apply(pack.draft, wanted))
    return content


def _step(pack: Pack, sender: Sender, typed_in: str) -> int:
    """More typing joins her last step, whatever colleagues have done elsewhere meanwhile."""
    last = pack.edits.filter(editor=sender.editor).order_by("-revision").first()
    goes_on = (
        last is not None
        and typed_in
        and (last.standing, last.typed_in) == (_DONE, typed_in)
        and last.token.startswith(sender.tab)
        and not any(
            f"{typed_in}/".startswith(f"{change['place']}/")
            for edit in pack.edits.filter(revision__gt=last.revision).exclude(typed_in=SET_ASIDE)
            for change in edit.changes
        )
    )
    return last.step if last and goes_on else pack.revision + 1


def _store(
    pack: Pack,
    draft: changes.Document,
    sender: Sender,
    label: str,
    step: int,
    standing: str,
    typed_in: str = "",
    undoes_to: changes.Document | None = None,
) -> bool:
    unchanged = Pack.objects.filter(pk=pack.pk, revision=pack.revision)
    if not unchanged.update(draft=draft, revision=pack.revision + 1, edited_at=timezone.now()):
        return False
    # The log holds what was stored, with defaults filled in, so that its inverse fits exactly.
    made = changes.EDIT.dump_python(differences(undoes_to or pack.draft, draft), mode="json")
    pack.draft, pack.revision = draft, pack.revision + 1
    pack.edits.create(
        revision=pack.revision,
        token=sender.token,
        editor=sender.editor,
        label=label,
        changes=made,
        step=step,
        standing=standing,
        typed_in=typed_in,
    )
    return True

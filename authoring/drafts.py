"""Writes to a draft: an edit, an undo or a redo. Each is logged, and each counts once."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from accounts.models import Editor
from authoring.models import Edit, Pack
from authoring.plugin import CannotEdit, Draft, Plan
from games.packs import changes, parts
from games.packs.changes import Change
from games.packs.differences import differences
from games.packs.validation import validate
from games.registry import GAMES

_DONE, _UNDONE, _PAST = Edit.Standing.DONE, Edit.Standing.UNDONE, Edit.Standing.PAST


@dataclass(frozen=True)
class Sender:
    """Who asks for a write. The token is the tab's name, a hyphen, and the request's number."""

    editor: Editor
    token: str

    @property
    def tab(self) -> str:
        return self.token.rpartition("-")[0] + "-"


def content_of(pack: Pack) -> parts.Pack:
    content: parts.Pack = GAMES[pack.game].content.model_validate(pack.draft)
    return content


def edit(
    pack: Pack, sender: Sender, plan_for: Callable[[Draft[Any]], Plan], *, typed_in: str = ""
) -> Plan | None:
    """Make the edit, planning it afresh if another write gets in first.

    Returns None if it was made before or changes nothing.
    """
    while not _was_made(pack, sender):
        before = content_of(pack)
        plan = plan_for(Draft(before, pack.draft))
        after = _after(pack, list(plan.changes))
        # Whoever may open a draft is shown its pictures, so knowing a name must not be enough.
        if not after.files() <= {*before.files(), *plan.pictures}:
            raise CannotEdit(gettext("That picture or sound isn’t in this pack. Add its file."))
        draft = after.model_dump(mode="json")
        if changes.same(draft, pack.draft):
            return None
        step = _step(pack, sender, typed_in)
        with transaction.atomic():
            if _store(pack, draft, sender, plan.label, step, _DONE, typed_in):
                pack.edits.filter(standing=_UNDONE).update(standing=_PAST)
                return plan
    return None


def undo(pack: Pack, sender: Sender) -> Plan | None:
    return _travel(pack, sender, back=True)


def redo(pack: Pack, sender: Sender) -> Plan | None:
    return _travel(pack, sender, back=False)


def next_undo(pack: Pack) -> str | None:
    """The label of what undo would undo."""
    edits = pack.edits.filter(standing=_DONE).order_by("-step", "-revision")
    return edits.values_list("label", flat=True).first()


def next_redo(pack: Pack) -> str | None:
    edits = pack.edits.filter(standing=_UNDONE).order_by("step", "-revision")
    return edits.values_list("label", flat=True).first()


def _travel(pack: Pack, sender: Sender, *, back: bool) -> Plan | None:
    while not _was_made(pack, sender):
        stack = pack.edits.filter(standing=_DONE if back else _UNDONE)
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
        words = gettext("Undone: %(edit)s") if back else gettext("Redone: %(edit)s")
        label = words % {"edit": edits[-1].label}
        with transaction.atomic():
            if _is_current(pack) and _store(
                pack,
                _after(pack, wanted).model_dump(mode="json"),
                sender,
                label,
                edits[0].step,
                _PAST,
            ):
                stack.filter(step=edits[0].step).update(standing=_UNDONE if back else _DONE)
                return Plan(wanted, label)
    return None


def _was_made(pack: Pack, sender: Sender) -> bool:
    pack.refresh_from_db(fields=["draft", "revision"])
    return pack.edits.filter(token=sender.token).exists()


def _is_current(pack: Pack) -> bool:
    """Whether the log that was just read belongs to the draft that was read before it."""
    return Pack.objects.filter(pk=pack.pk, revision=pack.revision).exists()


def _after(pack: Pack, wanted: list[Change]) -> parts.Pack:
    content: parts.Pack = validate(GAMES[pack.game].content, changes.apply(pack.draft, wanted))
    return content


def _step(pack: Pack, sender: Sender, typed_in: str) -> int:
    typing = pack.edits.filter(
        revision=pack.revision, standing=_DONE, typed_in=typed_in, token__startswith=sender.tab
    )
    joined = typing.values_list("step", flat=True).first() if typed_in else None
    return joined or pack.revision + 1


def _store(
    pack: Pack,
    draft: changes.Document,
    sender: Sender,
    label: str,
    step: int,
    standing: str,
    typed_in: str = "",
) -> bool:
    unchanged = Pack.objects.filter(pk=pack.pk, revision=pack.revision)
    if not unchanged.update(draft=draft, revision=pack.revision + 1, edited_at=timezone.now()):
        return False
    # The log holds what was stored, with defaults filled in, so that its inverse fits exactly.
    made = changes.EDIT.dump_python(differences(pack.draft, draft), mode="json")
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

"""Deletes an account, after handing on the packs that colleagues are to keep."""

from typing import Any

from django import forms
from django.db.models import F
from django.utils.translation import gettext as _

from accounts import operators
from accounts.belongings import every_kind
from accounts.forms import PasswordAgainForm
from accounts.models import Editor
from authoring.colleagues import membership
from authoring.models import Pack

_DELETE = "delete"


class Outdated(Exception):
    """Her packs or colleagues have changed since her answers were checked."""


class LeavingForm(PasswordAgainForm):
    """Asks about each shared pack. There is no default, so that none goes unnoticed."""

    def __init__(self, editor: Editor, data: Any = None) -> None:
        super().__init__(editor, data)
        shared = Pack.objects.filter(owner=editor, deleted_at=None).exclude(colleagues=None)
        self.shared = {f"pack-{pack.pk}": pack for pack in shared.order_by("created_at")}
        for name, pack in self.shared.items():
            heirs = pack.colleagues.filter(editor__is_active=True).select_related("editor")
            choices = [
                (str(each.editor_id), _("Hand it to %(name)s") % {"name": each.editor})
                for each in heirs.order_by("role", "id")
            ]
            self.fields[name] = forms.ChoiceField(
                label=_("You share “%(title)s”. What should become of it?") % {"title": pack},
                choices=[("", _("Choose…")), *choices, (_DELETE, _("Delete it, for everyone"))],
                error_messages={"invalid_choice": _("That colleague has left. Choose again.")},
            )
        self.order_fields([*self.shared, "password"])

    def heirs(self) -> dict[Pack, Editor]:
        chosen = {pack: self.cleaned_data[name] for name, pack in self.shared.items()}
        return {pack: Editor.objects.get(pk=who) for pack, who in chosen.items() if who != _DELETE}


def losses(editor: Editor) -> list[str]:
    return [loss for kind in reversed(list(every_kind())) for loss in kind.losses(editor)]


def delete_account(editor: Editor, form: LeavingForm) -> None:
    """All or nothing. Raises `LastOperator` or `Outdated`."""
    with operators.one_remaining():
        # With her row and her packs locked, none comes or goes, and no colleague does.
        operators.set_active(editor, False)
        Pack.objects.filter(owner=editor).update(revision=F("revision"))
        now = LeavingForm(editor, form.data)
        del now.fields["password"]
        if not now.is_valid():
            raise Outdated
        for pack, heir in now.heirs().items():
            membership.hand_over(pack, heir)
        for kind in every_kind():
            kind.erase(editor)
        Editor.objects.filter(pk=editor.pk).delete()

"""The two ways back to a version: children see it again, or the draft becomes it."""

from typing import Any

from django.utils.translation import gettext

from accounts.models import Editor
from authoring import drafts, publishing
from authoring.access import owns
from authoring.drafts import Sender
from authoring.models import Pack, Version
from authoring.plugin import CannotEdit, Draft, Plan
from games.packs import changes, licences
from games.packs.differences import differences


def show_again(pack: Pack, editor: Editor, version: Version) -> None:
    granted = version.content.get("licence", "")
    if granted != pack.draft.get("licence", "") and not owns(editor, pack):
        raise CannotEdit(
            gettext("That version has another licence, so only the pack’s owner can bring it back.")
        )
    publishing.make_live(pack, version)


def continue_from(pack: Pack, sender: Sender, version: Version) -> bool:
    """One edit, which can be undone. Says whether it changed anything."""
    left_out = changes.EDIT.validate_python(version.left_out)
    then = pack.content_from(changes.apply(version.content, left_out))
    is_owner = owns(sender.editor, pack)

    def plan(draft: Draft[Any]) -> Plan:
        wanted = then.model_dump(mode="json")
        # The licence is the owner's to choose.
        if not is_owner and not licences.objection(then.credits, draft.content.licence):
            wanted["licence"] = draft.content.licence
        label = gettext("Go back to version %(number)d") % {"number": version.number}
        return Plan(differences(draft.data, wanted), label, files=then.files())

    return drafts.edit(pack, sender, plan) is not None

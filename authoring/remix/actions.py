"""What an editor does with licences, credits and other packs."""

from collections.abc import Callable
from typing import Any

from django.http import QueryDict

from authoring import drafts
from authoring.access import refuse_unless_owner
from authoring.drafts import Sender
from authoring.models import Pack
from authoring.plugin import Draft, Plan
from authoring.remix import licensing, taking
from authoring.replies import Action, Reply


def _action(operation: Callable[[Draft[Any], QueryDict], Plan], *, for_owner: bool) -> Action:
    def run(pack: Pack, sender: Sender, form: QueryDict) -> Reply:
        if for_owner:
            refuse_unless_owner(sender.editor, pack)
        drafts.edit(pack, sender, lambda draft: operation(draft, form))
        return Reply()

    return run


REMIX_ACTIONS: dict[str, Action] = {
    "choose_licence": _action(licensing.choose_licence, for_owner=True),
    "answer_licence": _action(licensing.answer_licence, for_owner=True),
    "permit_credit": _action(licensing.permit_credit, for_owner=True),
    "drop_credit": _action(licensing.drop_credit, for_owner=False),
    "take_parts": taking.take,
}

"""Does what the studio's page asks for, and says what the page should show next."""

import re
from contextlib import suppress
from typing import Any

from django.core.exceptions import BadRequest
from django.http import QueryDict
from django.utils.datastructures import MultiValueDictKeyError
from django.utils.translation import gettext

from accounts.models import Editor
from authoring import drafts, refusals
from authoring.access import may_edit
from authoring.clashes import Clash
from authoring.colleagues.actions import COLLEAGUE_ACTIONS
from authoring.colleagues.settling import Crossing
from authoring.drafts import Sender
from authoring.field_edits import set_field
from authoring.history.actions import HISTORY_ACTIONS
from authoring.library.operations import LIBRARY_OPERATIONS
from authoring.models import Pack
from authoring.plugin import CannotEdit, Draft, Plan, Spot
from authoring.registry import STUDIOS
from authoring.remix.actions import REMIX_ACTIONS
from authoring.replies import Reply
from authoring.review import locate
from authoring.voices.edits import VOICE_OPERATIONS
from games.messages import Refused
from games.packs.changes import Delete, Insert

_ACTIONS = {**HISTORY_ACTIONS, **REMIX_ACTIONS, **COLLEAGUE_ACTIONS}
#: Asking for these is no work to lose, and they would be a surprise days later. A note is work.
FLEETING = [name for name in HISTORY_ACTIONS | COLLEAGUE_ACTIONS if name != "annotate"]


def act(pack: Pack, editor: Editor, form: QueryDict, here: Spot) -> Reply:
    token = form.get("token", "")
    if not re.fullmatch(r"[a-z0-9]{1,40}-[0-9]{1,12}", token):
        raise BadRequest("An edit needs a token.")
    name = form.get("do", "")
    if not may_edit(editor, pack):
        return Reply(403, notice=drafts.no_longer_an_editor())
    try:
        return _act(pack, Sender(editor, token), name, form, here)
    except Clash as clash:
        return Reply(409, clash=clash)
    except CannotEdit as refusal:
        return Reply(422, notice=str(refusal))
    except Refused as refusal:
        is_this_field = name == "set" and refusal.message.values.get("place") == form["place"]
        field = form.get("label", "") if is_this_field else ""
        return Reply(422, notice=refusals.in_words(refusal.message, field))
    except MultiValueDictKeyError as missing:
        raise BadRequest(f"This edit needs the field {missing}.") from None


def _act(pack: Pack, sender: Sender, name: str, form: QueryDict, here: Spot) -> Reply:
    match name:
        case "set":
            typed_in = str(form["place"]) if form.get("typing") else ""
            crossing = Crossing(
                pack, sender, set_field, form, _seen(form) if "seen" in form else pack.revision
            )
            if form.get("keep") == "theirs":
                return _keep_theirs(crossing)
            # Bringing a deleted part back is a step of its own.
            drafts.edit(pack, sender, crossing.plan, typed_in="" if form.get("keep") else typed_in)
            return Reply()
        case "undo":
            return _travelled(pack, drafts.undo(pack, sender), here, offer="redo")
        case "redo":
            return _travelled(pack, drafts.redo(pack, sender), here, offer="undo")
    if name in _ACTIONS:
        return _ACTIONS[name](pack, sender, form)
    return _operate(pack, sender, name, form)


def _operate(pack: Pack, sender: Sender, name: str, form: QueryDict) -> Reply:
    operation = {**VOICE_OPERATIONS, **LIBRARY_OPERATIONS, **STUDIOS[pack.game].operations}.get(
        name
    )
    if operation is None:
        raise BadRequest("An edit needs a known operation.")
    crossing = Crossing(pack, sender, operation, form, _seen(form))
    if form.get("keep") == "theirs":
        return _keep_theirs(crossing)
    plans: list[Plan] = []

    def plan_for(draft: Draft[Any]) -> Plan:
        plans.append(crossing.plan(draft))
        return plans[-1]

    offer = "undo" if drafts.edit(pack, sender, plan_for) else ""
    return Reply(show=plans[-1].show, notice=plans[-1].notice, offer=offer) if plans else Reply()


def _keep_theirs(crossing: Crossing) -> Reply:
    with suppress(CannotEdit, Refused):  # Hers no longer fits the draft, and she has let it go.
        if drafts.set_aside(crossing.pack, crossing.sender, crossing.given_up):
            return Reply(notice=gettext("Yours is set aside. Undo brings it back."))
    return Reply()


def _seen(form: QueryDict) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", seen := form.get("seen", "")):
        raise BadRequest("An edit needs the revision that it was made on.")
    return int(seen)


def _travelled(pack: Pack, plan: Plan | None, here: Spot, offer: str) -> Reply:
    """Go to what was undone or redone, unless it is on this page already."""
    if plan is None:
        return Reply()
    if not plan.changes:
        return Reply(422, notice=plan.label)
    content = drafts.content_of(pack)
    spots = (locate(content, c.place) for c in plan.changes if not isinstance(c, Delete))
    if here.open_id and any(
        (spot.part, spot.open_id) == (here.part, here.open_id) for spot in spots
    ):
        return Reply(notice=plan.label, offer=offer)
    # The changes to other parts only followed from the one that came or went.
    parts = [change for change in plan.changes if isinstance(change, Insert | Delete)]
    causes = [*(parts[::-1] if offer == "redo" else parts), *plan.changes]
    there = locate(content, causes[0].place)
    open_id = "" if isinstance(causes[0], Delete) else there.open_id
    is_in_sight = there.part == here.part and (not here.open_id or open_id == here.open_id)
    show = None if is_in_sight else Spot(there.part, open_id, query=there.query)
    return Reply(show=show, notice=plan.label, offer=offer)

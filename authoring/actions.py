"""Does what the studio's page asks for, and says what the page should show next."""

import re
from dataclasses import dataclass
from typing import Any

from django.core.exceptions import BadRequest
from django.http import QueryDict
from django.utils.datastructures import MultiValueDictKeyError
from django.utils.translation import gettext

from accounts.models import Editor
from authoring import drafts, publishing, refusals
from authoring.clashes import Clash, refuse_overwriting
from authoring.drafts import Sender
from authoring.field_edits import set_field
from authoring.models import Pack, Visibility
from authoring.plugin import CannotEdit, Draft, Plan, Spot
from authoring.registry import STUDIOS
from authoring.review import locate
from authoring.voices.edits import VOICE_OPERATIONS
from authoring.voices.tasks import still_preparing
from games.messages import Refused
from games.packs.changes import Delete, Insert


@dataclass(frozen=True)
class Answer:
    status: int = 200
    show: Spot | None = None
    notice: str = ""
    #: "undo" or "redo", to put that button beside the notice.
    offer: str = ""
    clash: Clash | None = None


def act(pack: Pack, editor: Editor, form: QueryDict, here: Spot) -> Answer:
    token = form.get("token", "")
    if not re.fullmatch(r"[a-z0-9]{1,40}-[0-9]{1,12}", token):
        raise BadRequest("An edit needs a token.")
    name = form.get("do", "")
    try:
        return _act(pack, Sender(editor, token), name, form, here)
    except Clash as clash:
        return Answer(409, clash=clash)
    except CannotEdit as refusal:
        return Answer(422, notice=str(refusal))
    except Refused as refusal:
        is_this_field = name == "set" and refusal.message.values.get("place") == form["place"]
        field = form.get("label", "") if is_this_field else ""
        return Answer(422, notice=refusals.in_words(refusal.message, field))
    except MultiValueDictKeyError as missing:
        raise BadRequest(f"This edit needs the field {missing}.") from None


def _act(pack: Pack, sender: Sender, name: str, form: QueryDict, here: Spot) -> Answer:
    match name:
        case "set":
            typed_in = str(form["place"]) if form.get("typing") else ""
            drafts.edit(pack, sender, lambda draft: set_field(draft, form), typed_in=typed_in)
            return Answer()
        case "undo":
            return _travelled(pack, drafts.undo(pack, sender), here, offer="redo")
        case "redo":
            return _travelled(pack, drafts.redo(pack, sender), here, offer="undo")
        case "publish":
            return _publish(pack, sender.editor)
        case "share":
            return _share(pack, str(form["visibility"]))
    return _operate(pack, sender, name, form)


def _operate(pack: Pack, sender: Sender, name: str, form: QueryDict) -> Answer:
    operation = {**VOICE_OPERATIONS, **STUDIOS[pack.game].operations}.get(name)
    seen = form.get("seen", "")
    if operation is None or not re.fullmatch(r"[0-9]{1,9}", seen):
        raise BadRequest("An edit needs a known operation, and the revision that it was made on.")

    plans: list[Plan] = []

    def plan_for(draft: Draft[Any]) -> Plan:
        plans.append(operation(draft, form))
        refuse_overwriting(pack, sender, plans[-1], int(seen))
        return plans[-1]

    offer = "undo" if drafts.edit(pack, sender, plan_for) else ""
    return Answer(show=plans[-1].show, notice=plans[-1].notice, offer=offer) if plans else Answer()


def _travelled(pack: Pack, plan: Plan | None, here: Spot, offer: str) -> Answer:
    """Go to what was undone or redone, unless it is on this page already."""
    if plan is None:
        return Answer()
    content = drafts.content_of(pack)
    spots = (locate(content, c.place) for c in plan.changes if not isinstance(c, Delete))
    if here.item and any((spot.part, spot.item) == (here.part, here.item) for spot in spots):
        return Answer(notice=plan.label, offer=offer)
    # The changes to other parts only followed from the one that came or went.
    parts = [change for change in plan.changes if isinstance(change, Insert | Delete)]
    causes = [*(parts[::-1] if offer == "redo" else parts), *plan.changes]
    there = locate(content, causes[0].place)
    item = "" if isinstance(causes[0], Delete) else there.item
    is_in_sight = there.part == here.part and (not here.item or item == here.item)
    show = None if is_in_sight else Spot(there.part, item, query=there.query)
    return Answer(show=show, notice=plan.label, offer=offer)


def _publish(pack: Pack, editor: Editor) -> Answer:
    try:
        version = publishing.publish(pack, by=editor)
    except publishing.Blocked:
        return Answer(show=Spot("share"))
    notice = "" if version else gettext("Nothing has changed since you last published.")
    on_its_way = STUDIOS[pack.game].on_its_way(pack.pk) or still_preparing(pack.pk)
    return Answer(show=Spot("share"), notice=on_its_way or notice)


def _share(pack: Pack, visibility: str) -> Answer:
    if visibility not in Visibility.values:
        raise BadRequest("That is not a choice of who may open a pack.")
    pack.visibility = visibility
    pack.save(update_fields=["visibility"])
    return Answer()

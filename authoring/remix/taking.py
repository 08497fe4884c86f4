"""Takes parts from another pack, with their photos, voices and credit, as one edit."""

from typing import Any

from django.core.exceptions import BadRequest
from django.http import QueryDict
from django.utils.translation import gettext

from accounts.models import Editor
from authoring import drafts
from authoring.access import owns
from authoring.account.quota import OverQuota, owners_turn, refuse_past_quota
from authoring.account.usage import usage_of
from authoring.drafts import Sender
from authoring.models import Pack
from authoring.plugin import CannotEdit, Draft, Plan, Spot
from authoring.remix import chain, sources, terms
from authoring.remix.kinds import KINDS
from authoring.remix.offers import Taken
from authoring.remix.sources import SourcePack
from authoring.replies import Reply
from authoring.voices.edits import has_room, id_for, pack_is_full
from games.packs import parts
from games.packs.changes import Document
from games.packs.credits import part_names
from games.packs.differences import differences
from games.packs.parts import Credit
from games.packs.validation import validate
from media import store
from media.licence_words import licence_words, listed_briefly


def take(pack: Pack, sender: Sender, form: QueryDict) -> Reply:
    kind = str(form["kind"])
    if kind not in KINDS or KINDS[kind].game != pack.game:
        raise BadRequest("This pack has no such kind of part.")
    plans: list[Plan] = []

    def plan_for(draft: Draft[Any]) -> Plan:
        source = sources.to_take_from(sender.editor, str(form["source"]))
        if source is None or source.pack.game != pack.game:
            raise CannotEdit(gettext("That pack is no longer open to you, so nothing was taken."))
        plans.append(_plan(pack, sender.editor, draft, source, kind, form))
        return plans[-1]

    with owners_turn(pack):
        is_made = drafts.edit(pack, sender, plan_for)
    if not is_made:
        return Reply(show=Spot(kind))
    return Reply(show=plans[-1].show, notice=plans[-1].notice, offer="undo")


def _plan(
    pack: Pack, editor: Editor, draft: Draft[Any], source: SourcePack, kind: str, form: QueryDict
) -> Plan:
    hers = chain.credited(pack, draft.content)
    names = _wanted(hers, source.content, kind, set(form.getlist("ids")))
    arrival = KINDS[kind].take(hers, source.content, list(names), "extra" in form)
    due = terms.going_with(terms.owed(pack, source), arrival.ids)
    licence = _licence(pack, editor, terms.terms_with(hers, due), hers, form)
    data = arrival.data | {
        "licence": licence,
        "credits": _credits(hers, due),
        "recordings": _recordings(hers, source.content, kind, arrival),
    }
    after = validate(type(hers), data)
    files = after.files() - hers.files()
    _refuse_past_quota(pack, editor, files)

    values = {"names": listed_briefly(list(names.values()), 3), "title": source.content.title}
    label = gettext("Take %(names)s from “%(title)s”") % values
    said = [gettext("Added: %(names)s.") % values]
    if licence != hers.licence:
        words = gettext("Its licence has changed to “%(licence)s”.")
        said.append(words % {"licence": licence_words(licence).name})
    notice = " ".join(filter(None, [*said, arrival.notice]))
    changes = differences(draft.data, after.model_dump(mode="json"))
    return Plan(changes, label, Spot(kind, query=arrival.query), notice, files=files)


def _wanted(hers: parts.Pack, other: parts.Pack, kind: str, ids: set[str]) -> dict[str, str]:
    """Their names by id, in the other pack's order."""
    if not ids:
        raise CannotEdit(gettext("Tick what you would like to take."))
    offers = [offer for offer in KINDS[kind].offers(hers, other) if offer.id in ids]
    if len(offers) < len(ids):
        raise CannotEdit(gettext("That was deleted meanwhile, so nothing was changed."))
    for offer in offers:
        if offer.why_not:
            words = gettext("“%(name)s” can’t be taken. %(reason)s.")
            raise CannotEdit(words % {"name": offer.name, "reason": offer.why_not})
    limit = KINDS[kind].limit
    if (count := len(getattr(hers, kind)) + len(offers)) > limit:
        words = gettext("That makes %(count)d, and the limit is %(limit)d. Take fewer.")
        raise CannotEdit(words % {"count": count, "limit": limit})
    return {offer.id: offer.name for offer in offers}


def _licence(
    pack: Pack, editor: Editor, found: terms.RemixTerms, hers: parts.Pack, form: QueryDict
) -> parts.Licence:
    """It changes only to the one that the chooser told the owner of."""
    if found.licence is None:
        raise CannotEdit(gettext("These two packs can’t be combined.") + " " + found.reason)
    if found.licence == hers.licence:
        return hers.licence
    if not owns(editor, pack):
        raise CannotEdit(found.reason + " " + gettext("Only the pack’s owner chooses its licence."))
    for licence in found.allowed:
        if licence == form.get("agreed"):
            return licence
    words = gettext("Your pack’s licence would change, so nothing was taken.")
    raise CannotEdit(f"{found.reason} {words}")


def _credits(hers: parts.Pack, due: list[Credit]) -> list[Document]:
    """A credit that grows forgets its deleted parts, so it never passes its limit."""
    present = {*part_names(hers), *(part for credit in due for part in credit.parts)}
    grown = {credit.id for credit in due}
    return [
        credit.model_dump(mode="json")
        | ({"parts": [p for p in credit.parts if p in present]} if credit.id in grown else {})
        for credit in chain.joined(hers.credits, due)
    ]


def _recordings(hers: parts.Pack, other: parts.Pack, kind: str, arrival: Taken) -> list[Document]:
    recordings = list(hers.recordings)
    for old, new in arrival.ids.items():
        place = f"{kind}/{new}/name"
        found = other.recordings_at.get(f"{kind}/{old}/name", ())
        recordings += {
            each.words: each.model_copy(update={"id": id_for(place, each.words), "place": place})
            for each in found
        }.values()
    if len(recordings) > len(hers.recordings) and not has_room(recordings):
        raise CannotEdit(pack_is_full())
    return [recording.model_dump(mode="json") for recording in recordings]


def _refuse_past_quota(pack: Pack, editor: Editor, files: set[str]) -> None:
    if pack.owner and files and (new := files - set(usage_of(pack.owner).files)):
        try:
            refuse_past_quota(pack.owner, sum(map(store.size, new)), by=editor)
        except OverQuota as refusal:
            raise CannotEdit(str(refusal)) from None

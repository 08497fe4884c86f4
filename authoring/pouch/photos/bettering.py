"""Puts the model's outlines in the place of a photo's quick ones, where she has left those alone.

It goes as a part of the step that added the cards. No later step touches what it changes, so
each of hers can still be undone and redone, and one Undo takes back all that the photo added.
"""

import json
from dataclasses import dataclass, field

from django.db import transaction

from authoring import drafts
from authoring.access import may_edit
from authoring.models import Edit, lock_pack
from authoring.plugin import Draft, Plan
from authoring.pouch.photos import arrivals
from authoring.pouch.photos.corrections import reshaped_by
from authoring.pouch.photos.models import Trace, Upload
from authoring.pouch.photos.names import name_from
from authoring.pouch.photos.pairing import likeness, paired, share_in_common
from authoring.pouch.photos.resizing import scaled
from authoring.pouch.photos.retracing import keep_the_scale
from authoring.pouch.photos.sheets import sheet_of
from authoring.pouch.photos.standing import PhotoStanding, standings
from games.packs import limits
from games.packs.changes import Change
from games.pouch.content import Pouches

#: From this likeness on, two outlines are of the same thing.
_SAME = 0.5


@dataclass(frozen=True)
class _Cards:
    """What has become of a photo's quick traces. Keys are the ids of their figures."""

    quick: list[Trace]
    standing: dict[str, PhotoStanding]
    #: Those whose outline, size or photo anybody has changed, even if that was undone.
    reshaped: set[str]
    #: Those that any edit has had to do with.
    handled: set[str]

    @property
    def is_blank(self) -> bool:
        return not self.quick[0].outline


@dataclass
class _Outcome:
    replaced: dict[str, Trace] = field(default_factory=dict)
    dropped: list[str] = field(default_factory=list)
    added: list[Trace] = field(default_factory=list)


def is_wanted(upload: Upload) -> bool:
    return _cards_of(upload) is not None


@transaction.atomic
def take_up(upload: Upload, better: list[Trace]) -> None:
    # From here on the draft and its log hold still.
    lock_pack(upload.pack_id)
    now = Upload.objects.filter(pk=upload.pk).first()
    if now is None or Trace.objects.filter(pk=better[0].pk).exists():
        return
    if cards := _cards_of(now):
        outcome = _reconciled(cards, better)
        _measure(cards, better)
        Trace.objects.bulk_create(better)
        _write(now, cards, outcome)


def _cards_of(upload: Upload) -> _Cards | None:
    """None if she is done with the photo: she has taken all of it in hand, or thrown it away."""
    pack, rows = upload.pack, Trace.objects.in_bulk(upload.traces)
    quick = [rows[key] for key in upload.traces]
    keys = {row.figure_id for row in quick}
    reshaped, handled = set(), set()
    since = pack.edits.filter(created_at__gte=upload.created_at).exclude(token=upload.token)
    for edit in since.iterator(chunk_size=20):
        written = json.dumps(edit.changes)
        reshaped |= keys & reshaped_by(edit)
        handled |= {key for key in keys if key in written}
    figures = [one for one in Pouches.model_validate(pack.draft).figures if one.id in keys]
    cards = _Cards(quick, standings(Pouches(figures=figures)), reshaped, handled)
    is_open = not (upload.is_put_away or handled) if cards.is_blank else bool(cards.standing)
    return cards if is_open and may_edit(upload.editor, pack) else None


def _reconciled(cards: _Cards, better: list[Trace]) -> _Outcome:
    free = [row for row in cards.quick if row.outline and row.figure_id not in cards.reshaped]
    hers = [one.trace for key, one in cards.standing.items() if key in cards.reshaped]
    deleted = [row for row in cards.quick if row.figure_id not in cards.standing]
    new = [
        row
        for row in better
        if all(share_in_common(row, one) < _SAME for one in hers)
        and all(likeness(row, one) < _SAME for one in deleted)
    ]
    pairs, main = paired(free, new), cards.quick[0]
    is_astray = main in free and main.doubts and main.id not in pairs
    if is_astray and better[0] in new and better[0] not in pairs.values():
        pairs[main.id] = better[0]  # Its name is that of the thing that she took the photo of.

    outcome = _Outcome(added=[row for row in new if row not in pairs.values()])
    if main.doubts and main.figure_id in cards.reshaped:
        # She is mending the card of the model's main thing, and the unsure rest is the ground's.
        outcome.added = [row for row in outcome.added if row != better[0] and not row.doubts]
    for row in free:
        if row.id in pairs:
            outcome.replaced[row.figure_id] = pairs[row.id]
        elif row.figure_id not in cards.handled and (
            row.doubts or any(share_in_common(row, one) > _SAME for one in new)
        ):
            outcome.dropped.append(row.figure_id)
    return outcome


def _measure(cards: _Cards, better: list[Trace]) -> None:
    """A scale holds only if edges saw a real thing: else their sheet may be a cloth's square."""
    measured = (old for old in cards.quick if old.is_measured)
    ruler = next((old for old in measured if any(likeness(old, b) > _SAME for b in better)), None)
    for row in better:
        if ruler and not row.is_measured:
            keep_the_scale(row, ruler)


def _write(upload: Upload, cards: _Cards, outcome: _Outcome) -> None:
    pack, message = upload.pack, upload.message
    room = limits.MAX_FIGURES - len(pack.draft["figures"]) + len(outcome.dropped)
    if len(outcome.added) > room:
        outcome.added, message = outcome.added[:room], arrivals.left_out(len(outcome.added) - room)
    undone = list(pack.edits.filter(standing=Edit.Standing.UNDONE).values_list("pk", flat=True))
    arrival = pack.edits.filter(token=upload.token).first()
    sender = drafts.Sender(upload.editor, f"photo{upload.id}-2")
    if drafts.edit(pack, sender, lambda draft: _plan(draft, upload, cards, outcome)):
        pack.edits.filter(pk__in=undone).update(standing=Edit.Standing.UNDONE)
        if arrival:
            joining = {"step": arrival.step, "standing": arrival.standing}
            pack.edits.filter(token=sender.token).update(**joining)
    # The tiles keep their numbers, and so the one that she is typing in stays hers.
    kept = [] if cards.is_blank and outcome.added else upload.traces
    listed = [*kept, *(row.id for row in outcome.added)]
    Upload.objects.filter(pk=upload.pk).update(traces=listed, message=message)


def _plan(draft: Draft[Pouches], upload: Upload, cards: _Cards, outcome: _Outcome) -> Plan:
    # The file's name was on the main card. If that goes, the name passes to the next.
    is_name_free = cards.is_blank or cards.quick[0].figure_id in outcome.dropped
    name = name_from(upload.file_name) if is_name_free else ""
    changes: list[Change] = []
    for key, row in outcome.replaced.items():
        values = {"outline": row.outline, "backdrop": row.backdrop, "true_size": row.is_measured}
        if name and key not in cards.handled:
            values["name"], name = name, ""
        values["source/trace"] = row.id
        changes += [draft.put(f"figures/{key}/{place}", new) for place, new in values.items()]
    sheet = next(filter(None, map(sheet_of, cards.standing.values())), None)
    for at, row in enumerate(outcome.added):
        figure = arrivals.figure_from(row, "" if at else name)
        if sheet and row.is_measured:
            figure["outline"], figure["backdrop"] = scaled(row, sheet.scale)
        changes.append(draft.insert("figures", figure, len(draft.content.figures) + at))
    changes += [draft.delete(f"figures/{key}") for key in outcome.dropped]
    count = len(cards.standing) + len(outcome.added) - len(outcome.dropped)
    rows = [*outcome.replaced.values(), *outcome.added]
    pictures = [picture for row in rows for picture in row.pictures]
    return Plan(changes, arrivals.label_for(upload, count), files=pictures)

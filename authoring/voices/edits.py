"""Puts a recording into a draft, and takes it out. Each is one edit."""

import hashlib
from typing import Any

from django.http import QueryDict
from django.utils.text import Truncator
from django.utils.translation import gettext

from authoring.plugin import CannotEdit, Draft, Plan
from games.packs import limits
from games.packs.parts import Pack, Recording
from media.voices.pieces import recording_of


def id_for(place: str, words: str) -> str:
    return hashlib.sha256(f"{place}\n{words}".encode()).hexdigest()[:12]


def put_recording(draft: Draft[Any], new: Recording, wording_has: list[str]) -> Plan:
    """It replaces that of the same words, and those of words that the line no longer has."""
    pack: Pack = draft.content
    heard = [recording_of(pack, new.place, words) for words in wording_has]
    same = recording_of(pack, new.place, new.words)
    kept = [
        old
        for old in pack.recordings
        if old.id != new.id and (old.place != new.place or (old in heard and old != same))
    ]
    if not has_room([*kept, new]):
        # Those of deleted parts can't be seen or removed. Undo brings them back with this edit.
        in_use = {each.id for each in pack.for_others().recordings}
        kept = [each for each in kept if each.id in in_use]
    if not has_room([*kept, new]):
        raise CannotEdit(pack_is_full())
    label = gettext("Record “%(words)s”") % {"words": Truncator(new.words).chars(40)}
    recordings = [each.model_dump(mode="json") for each in (*kept, new)]
    return Plan([draft.put("recordings", recordings)], label, files=[new.sound])


def pack_is_full() -> str:
    words = gettext("A pack holds up to %(count)d recordings, and %(hours)d hours in all.")
    return words % {"count": limits.MAX_RECORDINGS, "hours": limits.MAX_RECORDED_SECONDS // 3600}


def has_room(recordings: list[Recording]) -> bool:
    seconds = sum(each.seconds for each in recordings)
    return len(recordings) <= limits.MAX_RECORDINGS and seconds <= limits.MAX_RECORDED_SECONDS


def _remove_recording(draft: Draft[Any], form: QueryDict) -> Plan:
    found = draft.content.recordings_at.get(str(form["place"]))
    if not found:
        raise CannotEdit(gettext("That recording has been removed already."))
    values = {"words": Truncator(" … ".join(each.words for each in found)).chars(40)}
    return Plan(
        [draft.delete(f"recordings/{each.id}") for each in reversed(found)],
        gettext("Remove the recording of “%(words)s”") % values,
        notice=gettext("The recording of “%(words)s” was removed.") % values,
    )


VOICE_OPERATIONS = {"remove_recording": _remove_recording}

"""What an editor does with versions."""

import re

from django.core.exceptions import BadRequest
from django.http import QueryDict
from django.utils.translation import gettext

from authoring import publishing
from authoring.access import refuse_unless_owner
from authoring.drafts import Sender, content_of
from authoring.history import going_back
from authoring.models import Pack, Version, Visibility
from authoring.plugin import CannotEdit, Spot
from authoring.registry import STUDIOS
from authoring.replies import Action, Reply
from authoring.voices.tasks import still_preparing

MAX_NOTE = 500

_SHARE = Spot("share")
_NUMBER = re.compile(r"[0-9]{1,9}")


def _publish(pack: Pack, sender: Sender, form: QueryDict) -> Reply:
    """At once if there is nothing to compare with. Otherwise she first sees what has changed."""
    note = _note(form)
    on_its_way = STUDIOS[pack.game].on_its_way(pack.pk) or still_preparing(pack.pk)
    last = publishing.last_live(pack)
    try:
        if last and not publishing.holds_the_draft(last, pack):
            publishing.refuse_errors(content_of(pack))
            review = Spot("share", place="publish", query={"note": note})
            if not form.get("confirmed"):
                words = gettext("Not published yet: look at the changes, and confirm them.")
                return Reply(show=review, notice=on_its_way or words)
            if _was_changed_elsewhere(pack, sender, form):
                words = gettext("The draft has just been changed elsewhere. Please look again.")
                return Reply(show=review, notice=words)
        version = publishing.publish(pack, by=sender.editor, note=note)
    except publishing.Blocked:
        return Reply(show=_SHARE)
    notice = "" if version else gettext("Nothing has changed since you last published.")
    return Reply(show=_SHARE, notice=on_its_way or notice)


def _share(pack: Pack, sender: Sender, form: QueryDict) -> Reply:
    visibility = str(form["visibility"])
    if visibility not in Visibility.values:
        raise BadRequest("That is not a choice of who may open a pack.")
    refuse_unless_owner(sender.editor, pack)
    publishing.set_visibility(pack, visibility)
    return Reply()


def _unpublish(pack: Pack, sender: Sender, form: QueryDict) -> Reply:
    refuse_unless_owner(sender.editor, pack)
    publishing.unpublish(pack)
    return Reply(show=_SHARE, notice=gettext("It is unpublished. Nothing is lost."))


def _annotate(pack: Pack, sender: Sender, form: QueryDict) -> Reply:
    publishing.annotate(_version(pack, form), _note(form))
    return Reply()


def _show_version(pack: Pack, sender: Sender, form: QueryDict) -> Reply:
    version = _version(pack, form)
    going_back.show_again(pack, sender.editor, version)
    words = gettext("Version %(number)d is live. Your draft is as it was.")
    return Reply(notice=words % {"number": version.number})


def _continue_from_version(pack: Pack, sender: Sender, form: QueryDict) -> Reply:
    version = _version(pack, form)
    is_changed = going_back.continue_from(pack, sender, version)
    words = gettext("Your draft is now the same as version %(number)d.")
    return Reply(notice=words % {"number": version.number}, offer="undo" if is_changed else "")


def _version(pack: Pack, form: QueryDict) -> Version:
    number = str(form["number"])
    found = pack.versions.filter(number=number).first() if _NUMBER.fullmatch(number) else None
    if found is None:
        raise CannotEdit(gettext("This pack has no such version."))
    return found


def _note(form: QueryDict) -> str:
    note = " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", form.get("note", "")).split())
    if len(note) > MAX_NOTE:
        raise CannotEdit(gettext("A note can have up to %(limit)d letters.") % {"limit": MAX_NOTE})
    return note


def _was_changed_elsewhere(pack: Pack, sender: Sender, form: QueryDict) -> bool:
    """Then she would publish something that her list of changes didn't have."""
    seen = form.get("seen", "")
    if not _NUMBER.fullmatch(seen):
        raise BadRequest("Publishing needs the revision whose changes were shown.")
    return pack.edits.filter(revision__gt=seen).exclude(token__startswith=sender.tab).exists()


HISTORY_ACTIONS: dict[str, Action] = {
    "publish": _publish,
    "share": _share,
    "unpublish": _unpublish,
    "annotate": _annotate,
    "show_version": _show_version,
    "continue_from_version": _continue_from_version,
}

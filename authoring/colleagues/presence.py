"""Who has a pack's studio open, and a stamp by which an open page learns that it is behind."""

import hashlib
from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from accounts.models import Editor
from authoring.colleagues.models import Presence
from authoring.models import Pack
from authoring.shared_parts import parts_of

_NOTED_EVERY = timedelta(seconds=8)
_GONE_AFTER = timedelta(seconds=20)


@dataclass(frozen=True)
class _Present:
    name: str
    part: str

    @property
    def initial(self) -> str:
        return self.name[:1].upper()


def note(pack: Pack, editor: Editor, part: str) -> None:
    """Most looks write nothing, and none does in a pack that she has to herself."""
    now = timezone.now()
    fresh = Presence.objects.filter(
        pack=pack, editor=editor, part=part, seen_at__gt=now - _NOTED_EVERY
    )
    if pack.colleagues.exists() and not fresh.exists():
        Presence.objects.update_or_create(
            pack=pack, editor=editor, defaults={"part": part, "seen_at": now}
        )


def others_in(pack: Pack, editor: Editor) -> list[_Present]:
    here = Presence.objects.filter(pack=pack, seen_at__gt=timezone.now() - _GONE_AFTER)
    rows = here.exclude(editor=editor).order_by("id").values_list("editor__username", "part")
    parts = parts_of(pack.game)
    return [_Present(name, str(parts[key].title)) for name, key in rows if key in parts]


def stamp_of(pack: Pack, editor: Editor) -> str:
    """Changes whenever somebody else may have changed what her page shows."""
    facts = (
        (pack.revision, pack.live_id, pack.visibility, pack.owner_id, editor.picture_key),
        list(pack.colleagues.order_by("id").values_list("editor", "role")),
        list(pack.invitations.order_by("id").values_list("id", flat=True)),
    )
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]

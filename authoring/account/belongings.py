"""An editor's packs, for when she downloads or deletes her account."""

import io
import json
from collections.abc import Iterator
from tempfile import TemporaryFile
from typing import Any

from django.utils.translation import gettext, ngettext

from accounts.belongings import Belongings, Entry
from accounts.models import Editor
from authoring import deleting, drafts, refusals
from authoring.access import packs_of
from authoring.account.usage import usage_of
from authoring.colleagues import membership
from authoring.colleagues.models import Colleague
from authoring.models import Pack
from authoring.pack_files import exporting
from games.messages import Refused
from games.packs import parts
from media import store
from media.file_names import file_stem


def _entries(editor: Editor) -> Iterator[Entry]:
    shared = Colleague.objects.filter(editor=editor, pack__deleted_at=None)
    facts = {
        "name": editor.username,
        "email": editor.email,
        "operator": editor.is_superuser,
        "joined": editor.date_joined,
        "last_signed_in": editor.last_login,
        "bytes_used": (usage := usage_of(editor)).total,
        "bytes_allowed": usage.limit,
        "shared_with_me": [
            {"title": title, "role": role}
            for title, role in shared.values_list("pack__draft__title", "role")
        ],
    }
    yield "account.json", _json(facts)
    tallied = {tally.pack_id: set(tally.files) for tally in usage.tallies}
    ids = packs_of(editor).order_by("created_at").values_list("pk", flat=True)
    for number, pack_id in enumerate(list(ids), 1):
        if pack := Pack.objects.filter(pk=pack_id).first():
            stem = file_stem(str(pack)) or "pack"
            folder = f"{'bin' if pack.deleted_at else 'packs'}/{number}-{stem}"
            yield from _of_pack(pack, folder, tallied.get(pack_id, set()))


def _of_pack(pack: Pack, folder: str, files: set[str]) -> Iterator[Entry]:
    numbered = pack.versions.exclude(number=None).order_by("number")
    facts = {
        "title": str(pack),
        "game": pack.game,
        "visibility": pack.visibility,
        "created": pack.created_at,
        "edited": pack.edited_at,
        "deleted": pack.deleted_at,
        "live_version": pack.live.number if pack.live else None,
        "versions": list(numbered.values("number", "note", "created_at")),
        "colleagues": dict(pack.colleagues.values_list("editor__username", "role")),
    }
    yield f"{folder}/about.json", _json(facts)
    draft = drafts.content_of(pack)
    yield f"{folder}/draft.json", _json(pack.draft)
    packed: set[str] = set()
    yield from _pack_file(f"{folder}/draft.pouchtown", draft, packed)
    for number, document in numbered.values_list("number", "content").iterator(chunk_size=1):
        content = pack.content_from(document)
        yield from _pack_file(f"{folder}/version-{number}.pouchtown", content, packed)
    for name in sorted((files | set(draft.files())) - packed):
        try:
            yield f"{folder}/more/{name}", io.BytesIO(store.read(name))
        except FileNotFoundError:
            yield f"{folder}/more/{name}", gettext("It is gone from this site’s data folder.")


def _pack_file(path: str, content: parts.Pack, packed: set[str]) -> Iterator[Entry]:
    """Adds the pictures and recordings that went into it to `packed`."""
    with TemporaryFile() as file:
        try:
            exporting.export_to(file, content)
        except Refused as refusal:
            yield path, refusals.in_words(refusal.message)
            yield f"{path}.json", _json(content.model_dump(mode="json"))
        else:
            packed.update(content.for_others().files())
            yield path, file


def _json(facts: Any) -> io.BytesIO:
    return io.BytesIO(json.dumps(facts, indent=2, ensure_ascii=False, default=str).encode())


def _losses(editor: Editor) -> Iterator[str]:
    hers = Pack.objects.filter(owner=editor)
    alone = hers.filter(deleted_at=None, colleagues=None).values_list("draft__title", flat=True)
    if titles := sorted(str(title) or gettext("Untitled pack") for title in alone):
        yield ngettext(
            "%(count)d pack, with all its versions, photos and recordings: %(names)s.",
            "%(count)d packs, with all their versions, photos and recordings: %(names)s.",
            len(titles),
        ) % {"count": len(titles), "names": ", ".join(titles)}
    if count := hers.exclude(deleted_at=None).count():
        words = ngettext("%(count)d pack in the bin.", "%(count)d packs in the bin.", count)
        yield words % {"count": count}
    if hers.filter(versions__isnull=False).exists():
        yield gettext("Your packs’ links and printed codes, and any game that is being played.")
    if Colleague.objects.filter(editor=editor).exists():
        yield gettext("Your place in your colleagues’ packs. What you added to them stays.")


def _erase(editor: Editor) -> None:
    for colleague in Colleague.objects.filter(editor=editor):
        membership.leave(colleague)
    for pack in Pack.objects.filter(owner=editor).only("pk"):
        deleting.erase(pack)


PACKS = Belongings(_entries, _losses, _erase)

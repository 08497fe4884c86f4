"""The packs that an editor may copy or take from. The check is part of the look-up."""

from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet

from accounts.models import Editor
from authoring import drafts, versions
from authoring.access import owns, viewable_packs
from authoring.library.standing import NOT_TAKEN_DOWN, is_taken_down
from authoring.models import Pack, Version
from games.packs import parts
from games.packs.licences import allows_remix


@dataclass(frozen=True)
class SourcePack:
    #: Names it in an address or a form: a pack's id for its draft, or a version's key.
    ref: str
    pack: Pack
    content: parts.Pack
    is_hers: bool
    #: Where a version's pictures are for as long as it is open. Else "".
    pictures_at: str = ""


def version(editor: Editor, key: str) -> SourcePack | None:
    """One that is published and open to all, whatever its licence, or any of her own."""
    if not (key.isascii() and key.isalnum()):
        return None
    rows = Version.objects.filter(key=key, pack__deleted_at=None).select_related("pack")
    row = rows.defer("content", "left_out", "pack__draft").first()
    if row is None or is_taken_down(row.pack):
        return None
    hers = owns(editor, row.pack)
    # A playtest's licence is only that of a draft, and grants nothing yet.
    if not hers and (row.number is None or versions.by_key(key) is None):
        return None
    published = versions.by_id(row.pk)
    return SourcePack(key, row.pack, published.content, hers, published.pictures_at)


def at_hand(editor: Editor) -> QuerySet[Pack]:
    """Her own packs, and those that are shared with her. A copy would undo a take-down."""
    return viewable_packs(editor).filter(NOT_TAKEN_DOWN)


def to_take_from(editor: Editor, ref: str) -> SourcePack | None:
    """The draft of a pack that she works on, or a version whose licence allows it."""
    try:
        pack_id = UUID(ref)
    except ValueError:
        source = version(editor, ref)
        return (
            source if source and (source.is_hers or allows_remix(source.content.licence)) else None
        )
    pack = at_hand(editor).filter(pk=pack_id).first()
    if pack is None:
        return None
    return SourcePack(str(pack_id), pack, drafts.content_of(pack).for_others(), owns(editor, pack))

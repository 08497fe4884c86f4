"""Finds a town's draft for the views that work beside its pages."""

from uuid import UUID

from django.http import Http404

from accounts.models import Editor
from authoring import drafts
from authoring.access import editable_pack_or_404, viewable_pack_or_404
from authoring.models import Pack
from games.town.content import Town


def editable_town_or_404(editor: Editor, pack_id: UUID) -> Town:
    return _town_or_404(editable_pack_or_404(editor, pack_id))


def viewable_town_or_404(editor: Editor, pack_id: UUID) -> Town:
    return _town_or_404(viewable_pack_or_404(editor, pack_id))


def _town_or_404(pack: Pack) -> Town:
    content = drafts.content_of(pack)
    if not isinstance(content, Town):
        raise Http404
    return content

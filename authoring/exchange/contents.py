"""What a page says of a pack that has come in a file."""

from typing import Any, Literal, NamedTuple

from django.db.models import TextField
from django.db.models.fields.json import KT
from django.db.models.functions import Cast

from accounts.models import Editor
from authoring.access import packs_of, viewable_packs
from authoring.models import Pack, Version
from authoring.registry import STUDIOS
from authoring.remix.models import Origin
from games.packs import parts
from games.packs.pack_json import dump_pack
from media import store

_MOST_COMPARED = 10


class _Twin(NamedTuple):
    """A pack that she has already. With `title`, only that is the same."""

    pack: Pack
    same: Literal["draft", "version", "title"]
    number: int | None = None


def shown(content: parts.Pack) -> dict[str, Any]:
    return {
        "content": content,
        "studio": STUDIOS[content.game],
        "game_name": STUDIOS[content.game].title_for(content),
        "photos": len(content.pictures()),
        "size": len(dump_pack(content)) + sum(map(store.size, content.files())),
    }


def twin_of(content: parts.Pack, editor: Editor) -> _Twin | None:
    """Looks among her packs that have this title, or had it in a version."""
    wanted, model = dump_pack(content), type(content)

    def is_same(stored: dict[str, Any]) -> bool:
        return dump_pack(model.model_validate(stored).for_others()) == wanted

    hers = viewable_packs(editor).filter(game=content.game).order_by("-edited_at")
    namesakes = hers.alias(title=_text("draft__title")).filter(title=content.title)[:_MOST_COMPARED]
    if pack := next((pack for pack in namesakes if is_same(pack.draft)), None):
        return _Twin(pack, "draft")
    versions = Version.objects.filter(pack__in=hers.values("pk"), number__isnull=False)
    versions = versions.alias(title=_text("content__title")).filter(title=content.title)
    for version in versions.order_by("-id")[:_MOST_COMPARED]:
        if is_same(version.content):
            return _Twin(version.pack, "version", version.number)
    return _Twin(namesakes[0], "title") if namesakes and content.title else None


def seems_hers(content: parts.Pack, editor: Editor) -> bool:
    """Whether she is named as its author, by her account's name or as in a pack that she wrote."""
    author = content.author.strip()
    if not author:
        return False
    written = packs_of(editor).exclude(pk__in=Origin.objects.values("pack"))
    signed = written.alias(author=_text("draft__author")).filter(author=content.author)
    return author.casefold() == editor.username.casefold() or signed.exists()


def _text(path: str) -> Cast:
    """Without the cast, SQLite reads what it is compared with as JSON."""
    return Cast(KT(path), TextField())

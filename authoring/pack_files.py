"""Brings pack files into the site, and names those that go out."""

from typing import IO

from django.db import transaction
from django.utils.text import slugify

from accounts.models import Editor
from authoring import publishing
from authoring.models import Pack, Visibility
from authoring.slugs import new_slug
from games.packs import files, parts
from games.registry import GAMES


def read_content(file: IO[bytes]) -> parts.Pack:
    """Raises `Refused`, which `authoring.refusals` puts into words."""
    return files.read_pack(file, {key: game.content for key, game in GAMES.items()})


@transaction.atomic
def import_pack(content: parts.Pack, owner: Editor | None, *, publish: bool = False) -> Pack:
    """A new pack, which has its address at once. Raises `Blocked` if it can't be published."""
    pack = Pack.objects.create(
        owner=owner,
        game=content.game,
        draft=content.model_dump(mode="json"),
        slug=new_slug(content.title, content.game),
        visibility=Visibility.LISTED if publish else Visibility.BY_LINK,
    )
    if publish:
        publishing.publish(pack, by=owner)
    return pack


def file_name(content: parts.Pack) -> str:
    return f"{slugify(content.title, allow_unicode=True)[:60] or 'pack'}.pouchtown"

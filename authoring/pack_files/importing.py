"""Makes an unpacked file a pack of this site."""

from django.db import transaction

from accounts.models import Editor
from authoring import publishing
from authoring.models import Pack, Visibility
from authoring.remix.chain import note_import
from authoring.slugs import new_slug
from games.packs import parts
from games.packs.files import PackFile
from media import store


def import_pack(
    arrived: PackFile, owner: Editor | None, *, publish: bool = False, is_her_work: bool = False
) -> Pack:
    """A new pack, which has its address at once. Raises `Blocked` if it can't be published."""
    if publish:
        publishing.refuse_errors(arrived.content)
    keep_media(arrived)
    with transaction.atomic():
        pack = new_pack(arrived.content, owner, is_her_work=is_her_work)
        if publish:
            publishing.publish(pack, by=owner)
            publishing.set_visibility(pack, Visibility.LISTED)
    return pack


def keep_media(arrived: PackFile) -> None:
    """Call it outside a transaction, since SQLite lets nobody else write during one."""
    for name in arrived.content.pictures():
        store.keep(arrived.read_media(name))
    for name in arrived.content.sounds():
        store.keep_sound(arrived.read_media(name))


def new_pack(content: parts.Pack, owner: Editor | None, *, is_her_work: bool) -> Pack:
    """It stays exactly as it came. Another's work gets its credit with her first change."""
    pack = Pack.objects.create(
        owner=owner,
        game=content.game,
        draft=content.model_dump(mode="json"),
        slug=new_slug(content.title, content.game),
        visibility=Visibility.BY_LINK,
    )
    if not is_her_work:
        note_import(pack, content)
    return pack

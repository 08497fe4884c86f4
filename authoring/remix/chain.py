"""Keeps the credit when a pack passes into other hands: by a copy, or by a file that is changed."""

from typing import TypeVar

from django.utils.translation import gettext

from accounts.models import Editor
from authoring.access import owns
from authoring.models import Pack
from authoring.plugin import CannotEdit
from authoring.remix.models import Origin
from games.messages import Refused
from games.packs import licences, limits, parts
from games.packs.credits import credit_to, merged
from games.packs.parts import Credit

_Content = TypeVar("_Content", bound=parts.Pack)


def note_import(pack: Pack, content: parts.Pack) -> None:
    """For a new pack from a file that is somebody else's work. Its draft stays as it came."""
    if content.author.strip() or content.licence:
        Origin.objects.create(pack=pack, credit=credit_to(content).model_dump(mode="json"))


def unnamed_origin(pack: Pack, content: parts.Pack) -> Credit | None:
    """Whose work the pack is, as long as it is still as it came."""
    stored = Origin.objects.filter(pack=pack).values_list("credit", flat=True).first()
    origin = Credit.model_validate(stored) if stored else None
    is_named = origin and any(each.id == origin.id and not each.parts for each in content.credits)
    return None if is_named else origin


def credited(pack: Pack, content: _Content) -> _Content:
    """`content` is a changed state of the pack. It names the file that the pack came as, if any."""
    origin = unnamed_origin(pack, content)
    if origin is None:
        return content
    hers = _passed_on(content, origin)
    # What this very change has set is her own word.
    is_new = {
        "author": content.author.strip() != origin.author,
        "licence": content.licence != origin.licence,
    }
    return hers.model_copy(update={key: getattr(content, key) for key in is_new if is_new[key]})


def copy_for(editor: Editor, pack: Pack, content: _Content) -> _Content:
    """What her copy of this state of a pack starts with. Raises `CannotEdit`."""
    if owns(editor, pack):
        return credited(pack, content)
    return _passed_on(content.for_others(), credit_to(content))


def joined(*chains: list[Credit]) -> list[Credit]:
    try:
        return merged(*chains)
    except Refused:
        words = gettext("A pack can name up to %(limit)d packs that it was made from.")
        raise CannotEdit(words % {"limit": limits.MAX_CREDITS}) from None


def _passed_on(content: _Content, source: Credit) -> _Content:
    """It grants nothing in her name, unless a source demands its own licence."""
    chain = joined([source], content.credits)
    licence = licences.nearest(chain, "") or ""
    return content.model_copy(update={"author": "", "licence": licence, "credits": chain})

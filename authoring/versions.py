"""Published packs, as the player sees them. This is all of `authoring` that `play` may import."""

from dataclasses import dataclass
from functools import lru_cache

from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils.translation import get_language

from authoring import models
from authoring.starters import STARTERS, starters_in
from games.packs.parts import Pack
from games.registry import GAMES

_OPEN = [models.Visibility.BY_LINK, models.Visibility.LISTED]


@dataclass(frozen=True)
class Published:
    id: int
    key: str
    slug: str
    number: int | None
    is_playtest: bool
    game: str
    content: Pack
    #: The way back from a playtest, else "".
    studio_path: str


def live(slug: str) -> Published | None:
    """What a pack's address shows. None if it is private, deleted or was never published."""
    if not slug.isascii() or not slug.isprintable():
        return None
    packs = _undeleted().filter(slug=slug, visibility__in=_OPEN)
    return _first(models.Version.objects.filter(id__in=packs.values("live")))


def by_key(key: str) -> Published | None:
    """A playtest, or any version of a pack that is still open."""
    if not key.isascii() or not key.isalnum():
        return None
    may_open = Q(number=None) | Q(pack__visibility__in=_OPEN)
    return _first(models.Version.objects.filter(may_open, key=key, pack__deleted_at=None))


def by_id(id: int) -> Published:  # noqa: A002 - it is the name of the field
    """The version of a running room, whatever became of its pack."""
    [published] = _published(models.Version.objects.filter(id=id))
    return published


def listed() -> list[Published]:
    """The library, in the order that packs came to the site."""
    # A visitor sees each starter once, in her language.
    elsewhere = set(STARTERS) - set(starters_in(get_language()))
    packs = _undeleted().filter(visibility=models.Visibility.LISTED).exclude(starter__in=elsewhere)
    versions = models.Version.objects.filter(id__in=packs.values("live"))
    return _published(versions.order_by("pack__created_at", "id"))


def _undeleted() -> QuerySet[models.Pack]:
    return models.Pack.objects.filter(deleted_at=None)


def _first(versions: QuerySet[models.Version]) -> Published | None:
    return next(iter(_published(versions)), None)


def _published(versions: QuerySet[models.Version]) -> list[Published]:
    rows = versions.values_list("id", "key", "number", "pack_id", "pack__slug", "pack__game")
    return [
        Published(
            id=version_id,
            key=key,
            slug=slug,
            number=number,
            is_playtest=number is None,
            game=game,
            content=_content(key, game),
            studio_path=reverse("authoring:pack", args=[pack_id]) if number is None else "",
        )
        for version_id, key, number, pack_id, slug, game in rows
    ]


@lru_cache(maxsize=256)
def _content(key: str, game: str) -> Pack:
    stored = models.Version.objects.values_list("content", flat=True).get(key=key)
    content: Pack = GAMES[game].content.model_validate(stored)
    return content

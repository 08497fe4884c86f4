"""Published packs, as the player sees them. This is all of `authoring` that `play` may import."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any
from uuid import UUID

from django.db import connection
from django.db.models import Case, F, Q, QuerySet, TextField, When
from django.db.models.fields.json import KT
from django.db.models.functions import Cast
from django.urls import reverse

from accounts.models import Editor
from authoring import models
from authoring.access import editable_packs, packs_of, viewable_packs
from authoring.languages import base_language_name
from authoring.library.models import Listing
from authoring.library.names import AGES, SUBJECTS, languages_of, subjects_of
from authoring.library.search import FILTERS, LONGEST_SEARCH, Found, find
from authoring.review import locate
from authoring.spots import path_to
from games.packs.parts import Pack
from games.packs.slimming import slim
from games.registry import GAMES

__all__ = [
    "AGES", "FILTERS", "LONGEST_SEARCH", "SUBJECTS", "Found", "Offer", "Offers", "Published",
    "base_language_name", "by_id", "by_key", "editions", "for_classes_of", "languages_of",
    "live", "search", "studio_paths", "subjects_of",
]  # fmt: skip

_STANDS = Q(pack__deleted_at=None, pack__verdict__taken_down_at=None)
_IS_OPEN = Q(
    pack__visibility__in=[models.Visibility.BY_LINK, models.Visibility.LISTED],
    pack__live__isnull=False,
)
_OPENS = Q(pack__deleted_at=None) & (Q(number=None) | _IS_OPEN)
_IS_LIVE = Q(pack__live=F("id"))
_ANY_ID = -1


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
    #: Only `by_id` gives such a version. Its games don't go on.
    is_taken_down: bool = False
    #: Whether `by_key` gives it.
    is_open: bool = True

    @property
    def pictures_at(self) -> str:
        """For a teacher's pages. A signed address would outlast the pack's closing.

        It is "" only for a pack that she has a right to although it is not open.
        """
        return reverse("play:setup", args=[self.key]) if self.is_open or self.is_taken_down else ""


@dataclass(frozen=True)
class Offer:
    slug: str
    title: str


@dataclass(frozen=True)
class Offers:
    """What a teacher may choose for a class. Private packs too, and the newest first."""

    own: list[Offer]
    shared: list[Offer]
    #: The library's first page, and any other open pack that she has asked for.
    others: list[Offer]
    #: The one that she asked for, or else the first.
    chosen: Published | None


def live(slug: str) -> Published | None:
    """What a pack's address shows. None if it is private, deleted, taken down or unpublished."""
    return _first(_live_at(slug).filter(_IS_OPEN))


def by_key(key: str) -> Published | None:
    """A playtest, or any version of a pack that is published and open."""
    if not key.isascii() or not key.isalnum():
        return None
    return _first(models.Version.objects.filter(_STANDS, Q(number=None) | _IS_OPEN, key=key))


def by_id(id: int) -> Published:  # noqa: A002 - it is the name of the field
    """The version of a running room, whatever became of its pack."""
    sql, values = _query_by_id()
    with connection.cursor() as cursor:
        cursor.execute(sql, [id if each == _ANY_ID else each for each in values])
        [published] = _from_rows(cursor.fetchall())
    return published


def search(text: str, filters: dict[str, str], page: int) -> tuple[list[Published], Found]:
    """One page of the library."""
    found = find(text, filters, page)
    return _published(_at_places(found.places)), found


def for_classes_of(editor: Editor, slug: str = "") -> Offers:
    """Of all these packs, only the chosen one is read."""
    hers = Q(pack__in=viewable_packs(editor).values("pk"))
    newest = models.Version.objects.filter(_STANDS, _IS_LIVE, hers).order_by("-created_at")
    own = _offers(newest.filter(pack__in=packs_of(editor).values("pk")))
    known = set(own)
    shared = [offer for offer in _offers(newest) if offer not in known]
    known.update(shared)
    others = [offer for offer in _offers(_at_places(find("", {}, 1).places)) if offer not in known]
    everything = own + shared + others
    chosen = _first(_live_at(slug).filter(hers | _IS_OPEN))
    if chosen and all(offer.slug != slug for offer in everything):
        others.insert(0, Offer(slug, chosen.content.title))
    if chosen is None and everything:
        chosen = _first(_live_at(everything[0].slug))
    return Offers(own, shared, others, chosen)


def editions(slug: str) -> list[int]:
    """The ids of a pack's published versions, oldest first, whoever may open them now."""
    if not slug.isascii():
        return []
    numbered = models.Version.objects.filter(pack__slug=slug, number__isnull=False)
    return list(numbered.order_by("number").values_list("id", flat=True))


def studio_paths(version_id: int, editor: Editor, places: list[str]) -> dict[str, str]:
    """Where each place of a version's pack is edited. Empty if she may not edit it."""
    pack = editable_packs(editor).filter(versions=version_id).first()
    if pack is None:
        return {}
    draft = pack.content_from(pack.draft)
    return {place: path_to(pack, locate(draft, place)) for place in places}


def _live_at(slug: str) -> QuerySet[models.Version]:
    if not (slug and slug.isascii() and slug.isprintable()):
        return models.Version.objects.none()
    return models.Version.objects.filter(_STANDS, _IS_LIVE, pack__slug=slug)


def _at_places(places: list[int]) -> QuerySet[models.Version]:
    """The packs have the last word, in case the index has missed a change that was made by hand."""
    in_order = Case(*(When(pack__listing=place, then=rank) for rank, place in enumerate(places)))
    # As a join, this has SQLite read every pack.
    packs = Listing.objects.filter(pk__in=places).values("pack")
    there = Q(pack__in=packs, pack__visibility=models.Visibility.LISTED)
    versions = models.Version.objects.filter(_STANDS, _IS_LIVE, there)
    return versions.order_by(in_order) if places else versions


def _offers(versions: QuerySet[models.Version]) -> list[Offer]:
    return [Offer(*row) for row in versions.values_list("pack__slug", KT("content__title"))]


def _first(versions: QuerySet[models.Version]) -> Published | None:
    return next(iter(_published(versions)), None)


@cache
def _query_by_id() -> tuple[str, tuple[Any, ...]]:
    """Every move and heartbeat asks this, and building the query costs far more than running it."""
    return _rows(models.Version.objects.filter(id=_ANY_ID)).query.sql_with_params()


def _published(versions: QuerySet[models.Version]) -> list[Published]:
    return _from_rows(list(_rows(versions)))


def _rows(versions: QuerySet[models.Version]) -> QuerySet[models.Version, tuple[Any, ...]]:
    of_pack = ("pack_id", "pack__slug", "pack__game", "pack__verdict__taken_down_at")
    opens = Case(When(_OPENS, then=True), default=False)
    return versions.values_list("id", "key", "number", *of_pack, opens)


def _from_rows(rows: list[tuple[Any, ...]]) -> list[Published]:
    """A row may be as the database gives it, with text for a UUID and 1 for true."""
    contents = _contents([row[1] for row in rows])
    return [
        Published(
            id=version_id,
            key=key,
            slug=slug,
            number=number,
            is_playtest=number is None,
            game=game,
            content=contents[key],
            studio_path="" if number else reverse("authoring:pack", args=[UUID(str(pack_id))]),
            is_taken_down=taken_down_at is not None,
            is_open=bool(is_open) and taken_down_at is None,
        )
        for version_id, key, number, pack_id, slug, game, taken_down_at, is_open in rows
        if key in contents
    ]


def _contents(keys: list[str]) -> dict[str, Pack]:
    """Those that this process has not parsed yet are fetched together."""
    kept = {key: _kept(key) for key in keys}
    if missing := [key for key in keys if not kept[key]]:
        versions = models.Version.objects.filter(key__in=missing)
        # Pydantic reads the text in a third of the time that it takes by way of dicts.
        as_text = Cast("content", TextField())
        for key, game, stored in versions.values_list("key", "pack__game", as_text):
            slim(content := GAMES[game].content.model_validate_json(stored))
            kept[key].append(content)
    return {key: held[0] for key, held in kept.items() if held}


@lru_cache(maxsize=256)
def _kept(key: str) -> list[Pack]:
    """Holds a version's content once it is parsed."""
    return []

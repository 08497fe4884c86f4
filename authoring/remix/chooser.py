"""The chooser of parts: first a pack, then what to take from it."""

from dataclasses import dataclass, replace
from typing import Any

from django.core.paginator import Paginator
from django.http import QueryDict
from django.utils.translation import gettext

from accounts.models import Editor
from authoring import drafts, versions
from authoring.access import owns
from authoring.models import Pack
from authoring.remix import chain, sources, terms
from authoring.remix.kinds import KINDS
from authoring.remix.sources import SourcePack
from authoring.town.tables.spelling import plain
from games.packs import parts

_AT_HAND_A_PAGE = 6


@dataclass(frozen=True)
class _Shelf:
    #: The query's key for its page.
    key: str
    title: str
    #: Each pack's name in an address, its content, and where its pictures are if it is open.
    packs: list[tuple[str, parts.Pack, str]]
    page: int
    pages: int


def page(
    editor: Editor, pack: Pack, content: parts.Pack, kind: str, query: QueryDict
) -> dict[str, Any]:
    ref, words = query.get("from", ""), query.get("q", "")
    source = sources.to_take_from(editor, ref) if ref else None
    shown = {"kind": kind, "title": KINDS[kind].title, "words": words}
    if source and source.pack.game == pack.game:
        return shown | _parts(editor, pack, chain.credited(pack, content), kind, source)
    shelves = [_at_hand(editor, pack, words, query), _library(pack, words, query)]
    return shown | {"shelves": [shelf for shelf in shelves if shelf.packs], "is_gone": bool(ref)}


def _at_hand(editor: Editor, pack: Pack, words: str, query: QueryDict) -> _Shelf:
    """Only the drafts that the page shows are read."""
    packs = (
        sources.at_hand(editor).filter(game=pack.game).exclude(pk=pack.pk).order_by("-edited_at")
    )
    sought = plain(words[:100]).split()
    rows = packs.values_list("pk", "draft__title")
    ids = [pk for pk, title in rows if all(word in plain(str(title)) for word in sought)]
    found = Paginator(ids, _AT_HAND_A_PAGE).get_page(query.get("mine"))
    cards = [
        (str(each.pk), drafts.content_of(each), "") for each in packs.filter(pk__in=list(found))
    ]
    title = gettext("Yours, and shared with you")
    return _Shelf("mine", title, cards, found.number, found.paginator.num_pages)


def _library(pack: Pack, words: str, query: QueryDict) -> _Shelf:
    asked = query.get("library", "")
    number = int(asked) if asked.isdecimal() and len(asked) < 7 else 1
    listed, found = versions.search(words, {"game": pack.game, "may": "remix"}, number)
    cards = [
        (each.key, each.content, each.pictures_at) for each in listed if each.slug != pack.slug
    ]
    return _Shelf("library", gettext("From the library"), cards, found.page, found.pages)


def _parts(
    editor: Editor, pack: Pack, hers: parts.Pack, kind: str, source: SourcePack
) -> dict[str, Any]:
    owed = terms.owed(pack, source)
    offers = KINDS[kind].offers(hers, source.content)

    def terms_for(ids: list[str]) -> terms.RemixTerms:
        return terms.terms_with(hers, terms.going_with(owed, {each: each for each in ids}))

    found = terms_for([offer.id for offer in offers])
    if found.licence is None and any(credit.parts for credit in owed):
        # Her own pack may hold some things that can come, and some that can't.
        barred = {offer.id for offer in offers if terms_for([offer.id]).licence is None}
        if rest := [offer.id for offer in offers if offer.id not in barred]:
            why_not = gettext("Its licence doesn’t suit yours")
            offers = [replace(o, why_not=why_not) if o.id in barred else o for o in offers]
            found = terms_for(rest)
    changes = found.licence not in (None, hers.licence)
    room = KINDS[kind].limit - len(getattr(hers, kind))
    needs_owner = changes and not owns(editor, pack)
    by_id = {part.id: part for part in getattr(source.content, kind)}
    return {
        "source": source,
        "offers": [(offer, by_id[offer.id]) for offer in offers],
        "extra": KINDS[kind].extra(hers, source.content),
        "terms": found,
        "changes_licence": changes,
        "needs_owner": needs_owner,
        "gives_credit": bool(owed),
        "limit": KINDS[kind].limit,
        "room": room,
        "is_open": found.licence is not None and not needs_owner and room > 0,
    }

"""Makes versions from a draft: a numbered one that goes live, or an unlisted one to playtest."""

from typing import Literal

from django.db import transaction
from django.db.models import F, Max

from accounts.models import Editor
from authoring.drafts import content_of
from authoring.models import Pack, Version
from authoring.slugs import new_slug
from games.packs import parts
from games.packs.changes import Document, same
from games.packs.problems import Problem
from games.registry import GAMES


class Blocked(Exception):
    """The draft has errors."""

    def __init__(self, errors: list[Problem]) -> None:
        super().__init__(errors)
        self.errors = errors


def status(pack: Pack) -> Literal["draft", "published", "changed"]:
    if pack.live is None:
        return "draft"
    return "published" if _holds_the_draft(pack.live, pack) else "changed"


@transaction.atomic
def publish(pack: Pack, by: Editor | None) -> Version | None:
    """The new live version, or None if children already see this very draft."""
    # A write takes the row's lock on every database, so two publishers take turns.
    Pack.objects.filter(pk=pack.pk).update(revision=F("revision"))
    pack.refresh_from_db()
    refuse_errors(content_of(pack))
    if status(pack) == "published":
        return None
    latest = pack.versions.aggregate(number=Max("number"))["number"] or 0
    pack.live = pack.versions.create(number=latest + 1, content=_for_others(pack), made_by=by)
    pack.slug = pack.slug or new_slug(pack.draft["title"], pack.game)
    pack.save(update_fields=["live", "slug"])
    return pack.live


def playtest(pack: Pack, by: Editor) -> Version:
    refuse_errors(content_of(pack))
    latest = pack.versions.filter(number=None).order_by("id").last()
    if latest and _holds_the_draft(latest, pack):
        return latest
    return pack.versions.create(content=_for_others(pack), made_by=by)


def refuse_errors(content: parts.Pack) -> None:
    problems = GAMES[content.game].check(content)
    if errors := [problem for problem in problems if problem.severity == "error"]:
        raise Blocked(errors)


def _for_others(pack: Pack) -> Document:
    return content_of(pack).for_others().model_dump(mode="json")


def _holds_the_draft(version: Version, pack: Pack) -> bool:
    if same(version.content, pack.draft):
        return True
    # Read again, so that a field that came after the version was made has its default in both.
    held = GAMES[pack.game].content.model_validate(version.content)
    return same(held.model_dump(mode="json"), _for_others(pack))

"""What the Share page shows of a pack's versions."""

from dataclasses import dataclass
from datetime import timedelta
from itertools import pairwise
from typing import Any

from django import template
from django.core.paginator import Paginator
from django.utils import timezone

from authoring import publishing
from authoring.history.actions import MAX_NOTE
from authoring.history.words.comparing import Section, compare
from authoring.models import Pack, Version
from games.packs import parts
from media.licence_words import licence_words

register = template.Library()

_ON_A_PAGE = 8


@dataclass(frozen=True)
class _Entry:
    version: Version
    #: Since the version before. None for the first.
    changes: list[Section] | None


@register.filter
def gist(changes: list[Section]) -> str:
    """The start of the changes, for one line. CSS cuts it to length."""
    lines = [line for section in changes for line in section.lines]
    return "; ".join(map(str, lines[:4])) + (" …" if lines[4:] else "")


@register.filter
def is_recent(version: Version) -> bool:
    """Then its age tells it from the same evening's others, whatever her time zone is."""
    return timezone.now() - version.created_at < timedelta(days=1)


@register.simple_tag
def other_licence(version: Version, live: Version | None) -> str:
    """Its name, if going back to this version would change what the pack allows."""
    granted = version.content.get("licence", "")
    is_other = live and granted != live.content.get("licence", "")
    return licence_words(granted).name if is_other else ""


@register.simple_tag
def longest_note() -> int:
    return MAX_NOTE


@register.simple_tag
def unpublished_changes(pack: Pack, content: parts.Pack) -> dict[str, Any] | None:
    """Since the version that children last saw. None if the pack was never published."""
    last = publishing.last_live(pack)
    if last is None:
        return None
    again = publishing.ready_made(pack)
    changes = compare(pack.content_from(last.content), content)
    return {"since": last.number, "changes": changes, "note": again.note if again else ""}


@register.simple_tag
def version_history(pack: Pack, page_number: str) -> dict[str, Any]:
    numbered = pack.versions.exclude(number=None).order_by("-number")
    page = Paginator(numbered.values("pk"), _ON_A_PAGE).get_page(page_number)
    first = (page.number - 1) * _ON_A_PAGE
    # With one more, which the page's last is compared with.
    found = list(numbered.select_related("made_by")[first : first + _ON_A_PAGE + 1])
    contents = [pack.content_from(version.content) for version in found]
    changes = [compare(older, newer) for newer, older in pairwise(contents)]
    entries = list(map(_Entry, found[:_ON_A_PAGE], [*changes, None]))
    return {"page": page, "entries": entries}

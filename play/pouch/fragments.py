"""Small parts of a table that are rendered once. A race draws two tables for each pouch taken."""

from collections.abc import Hashable

from django.utils.safestring import SafeString
from django.utils.translation import get_language

from play.fragments import fragment


def pouch_fragment(file: str, **values: Hashable) -> SafeString:
    """The template knows only these values, so they are all that its looks depend on."""
    return fragment(f"play/pouch/{file}", get_language(), **values).filled()

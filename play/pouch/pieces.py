"""Small parts of a table that are rendered once. A race draws two tables for each pouch taken."""

from collections.abc import Hashable
from functools import lru_cache

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language


def piece(file: str, **values: Hashable) -> SafeString:
    """The template knows only these values, so they are all that its looks depend on."""
    return _rendered(get_language(), file, **values)


@lru_cache(maxsize=8192, typed=True)
def _rendered(_language: str, file: str, **values: Hashable) -> SafeString:
    return SafeString(render_to_string(f"play/pouch/{file}", values).strip())

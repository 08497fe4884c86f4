"""The language of the product's own lines in a pack, and that which a new pack starts with."""

from django.conf import settings
from django.utils.translation import get_language, get_supported_language_variant


def product_language(pack_language: str) -> str:
    """The pack's language if the product speaks it, else the site's."""
    try:
        return get_supported_language_variant(pack_language.lower())
    except LookupError:
        return settings.LANGUAGE_CODE


def editors_language() -> str:
    """With no region, so that each device may read it in its own accent."""
    return product_language(get_language() or "").partition("-")[0]

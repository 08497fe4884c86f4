"""The language of the product's own lines in a pack."""

from django.conf import settings
from django.utils.translation import get_supported_language_variant


def product_language(pack_language: str) -> str:
    """The pack's language if the product speaks it, else the site's."""
    try:
        return get_supported_language_variant(pack_language.lower())
    except LookupError:
        return settings.LANGUAGE_CODE

"""A pack's address: a few readable words, then an end that nobody can guess."""

import secrets

from django.utils.text import slugify

# No vowels, so that no word turns up by chance, and no pair that looks alike in print.
_LETTERS = "23456789bcdfghjkmnpqrstvwxz"
_SECRET_LENGTH = 12


def new_slug(title: str, game: str) -> str:
    """Any pack may later be opened by link only, so every address has its secret from the start.

    Addresses stay ASCII, which survives any mail program and keeps the QR code small.
    """
    words = slugify(title)[:32].strip("-_") or game
    return f"{words}-{''.join(secrets.choice(_LETTERS) for _ in range(_SECRET_LENGTH))}"

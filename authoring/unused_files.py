"""Finds the stored pictures and recordings that are still wanted, so that the others can go."""

import re
from collections.abc import Iterator

from django.db.models import Q, TextField
from django.db.models.functions import Cast

from authoring.models import Edit, Pack, Version

_NAME = re.compile(r"[0-9a-f]{64}\.(?:jpg|mp3)")
_NAMING = ((Pack, "draft"), (Version, "content"), (Version, "left_out"), (Edit, "changes"))
_NAMES_ONE = Q(text__contains=".jpg") | Q(text__contains=".mp3")


def named_files() -> Iterator[str]:
    """Searches the text, which needs no parsing and can only err on the side of keeping.

    Drafts come first: a name that leaves one meanwhile is by then in the log of edits.
    """
    for model, field in _NAMING:
        rows = model.objects.annotate(text=Cast(field, TextField())).filter(_NAMES_ONE)
        for text in rows.values_list("text", flat=True).iterator(chunk_size=20):
            yield from _NAME.findall(text)

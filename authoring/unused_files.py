"""Finds the stored pictures that are still wanted, so that the others can go."""

import re
from collections.abc import Iterator

from django.db.models import TextField
from django.db.models.functions import Cast

from authoring.models import Edit, Pack, Version

_NAME = re.compile(r"[0-9a-f]{64}\.jpg")


def named_pictures() -> Iterator[str]:
    """Searches the text, which needs no parsing and can only err on the side of keeping.

    Drafts come first: a name that leaves one meanwhile is by then in the log of edits.
    """
    for model, field in ((Pack, "draft"), (Version, "content"), (Edit, "changes")):
        rows = model.objects.annotate(text=Cast(field, TextField())).filter(text__contains=".jpg")
        for text in rows.values_list("text", flat=True).iterator(chunk_size=20):
            yield from _NAME.findall(text)

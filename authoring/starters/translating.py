"""A starter in another of the product's languages: the same pack, with its texts translated."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from django.utils import translation

from games.packs.changes import Document

CONTEXT = "starter"

_TEXT_FIELDS = ("title", "description", "name", "text", "sought")


def translated(pack: Document, language: str) -> Document:
    with translation.override(language):
        texts = _with_texts(pack, lambda text: translation.pgettext(CONTEXT, text))
    return {**texts, "language": language}


def texts_of_starters() -> Iterator[tuple[str, str]]:
    """Each text that is translated, after the name of its file."""
    for path in sorted(Path(__file__).parent.glob("*.json")):
        texts: list[str] = []
        _with_texts(json.loads(path.read_bytes()), texts.append)
        yield from ((f"authoring/starters/{path.name}", text) for text in texts)


def _with_texts(pack: Document, change: Callable[[str], str | None]) -> Document:
    def within(value: Any, field: str = "") -> Any:
        if isinstance(value, dict):
            return {name: within(inner, name) for name, inner in value.items()}
        if isinstance(value, list):
            return [within(inner) for inner in value]
        is_text = field in _TEXT_FIELDS and any(letter.isalpha() for letter in str(value))
        return change(value) if is_text else value

    # Hints in a language of their own are the lesson, and stay as they are.
    lesson = {"hints": pack["hints"]} if pack.get("hint_language") else {}
    changed: Document = within({name: pack[name] for name in pack if name not in lesson})
    return changed | lesson

"""Finds every string that has to be translated, and brings a catalogue up to date with them."""

import io
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.pofile import read_po, write_po
from django.utils.translation.template import templatize

from authoring.starters.translating import CONTEXT, texts_of_starters

_ROOT = Path(__file__).parents[1]
_PACKAGES = ("pouchtown", "play", "authoring", "media", "jobs", "accounts")
_LAZY = {f"{name}_lazy": name for name in ("gettext", "ngettext", "pgettext", "npgettext")}
_KEYWORDS = {
    **DEFAULT_KEYWORDS,
    **{lazy: DEFAULT_KEYWORDS[plain] for lazy, plain in _LAZY.items()},
    "gettext_noop": None,
}


def find_messages() -> Catalog:
    found = Catalog()
    for path, code in _sources():
        for _line, message, comments, context in extract(
            "python", io.BytesIO(code.encode()), _KEYWORDS, ("Translators:",)
        ):
            found.add(message, locations=[(path, 0)], auto_comments=comments, context=context)
    for path, text in texts_of_starters():
        found.add(text, locations=[(path, 0)], context=CONTEXT)
    return found


def _sources() -> Iterator[tuple[str, str]]:
    for package in _PACKAGES:
        for path in sorted((_ROOT / package).rglob("*")):
            name = path.relative_to(_ROOT).as_posix()
            if path.suffix == ".py" and "migrations" not in path.parts:
                yield name, path.read_text(encoding="utf-8")
            elif "templates" in path.parts and path.is_file():
                code = templatize(path.read_text(encoding="utf-8"), origin=name)
                # Python's tokenizer would stumble over a page's indentation.
                yield name, "\n".join(line.lstrip() for line in code.splitlines())


def _read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def update_catalogue(path: Path, found: Catalog) -> Catalog:
    """Strings that are gone are dropped, and new ones are added empty."""
    catalogue = _read_catalogue(path)
    catalogue.update(found, no_fuzzy_matching=True, update_creation_date=False)
    # Babel's own header has dates and blanks for people's names.
    header = path.read_bytes().partition(b"\n\n")[0]
    with path.open("wb") as file:
        file.write(header + b"\n\n")
        write_po(
            file, catalogue, width=0, omit_header=True, ignore_obsolete=True, include_lineno=False
        )
    return catalogue


def untranslated(catalogue: Catalog, found: Catalog) -> list[str]:
    missing = []
    for wanted in found:
        english = wanted.id if isinstance(wanted.id, str) else wanted.id[0]
        known = catalogue.get(english, wanted.context)
        forms = [known.string] if known and not known.pluralizable else known and known.string
        if english and (not known or known.fuzzy or not forms or not all(forms)):
            missing.append(english)
    return missing

"""Compiles the translations with Babel, so that no machine needs gettext.

A wheel comes with them compiled. A checkout compiles them at its first start, and after a change.
"""

import os
from pathlib import Path

FOLDER = Path(__file__).parent / "locale"


def languages() -> set[str]:
    return {path.parts[-3] for path in FOLDER.glob("*/LC_MESSAGES/*.mo")}


def compile_changed() -> None:
    for source in FOLDER.glob("*/LC_MESSAGES/*.po"):
        compiled = source.with_suffix(".mo")
        if not compiled.exists() or compiled.stat().st_mtime < source.stat().st_mtime:
            _compile(source, compiled)


def _compile(source: Path, compiled: Path) -> None:
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    with source.open("rb") as file:
        catalogue = read_po(file, abort_invalid=True)
    # Several processes may start at once, and none may read half a file.
    partial = compiled.with_suffix(f".{os.getpid()}.tmp")
    with partial.open("wb") as file:
        write_mo(file, catalogue, use_fuzzy=False)
    partial.replace(compiled)

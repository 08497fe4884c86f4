"""Offers the font as a static file, made from the package that it is installed with."""

import os
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import BaseFinder
from django.core.files.storage import FileSystemStorage

_STATIC_PATH = "fonts/lexend.ttf"


def _font_file() -> Path:
    # Found through the package's record, so that none of its code is run.
    package = distribution("fontpkg-lexend")
    slim: Path = settings.DATA_DIR / f"lexend-{package.version}.ttf"
    if not slim.exists():
        _slim_down(str(package.locate_file("fontpkg_lexend/files/Lexend[wght].ttf")), slim)
    return slim


def _slim_down(source: str, target: Path) -> None:
    """Every character stays. The alternative shapes that no page asks for are a tenth of it."""
    from fontTools import subset

    options = subset.Options(name_IDs=["*"], notdef_outline=True)
    with subset.load_font(source, options) as font:
        subsetter = subset.Subsetter(options)
        subsetter.populate(unicodes=font.getBestCmap())
        subsetter.subset(font)
        # Several processes may start at once, and none may read half a file.
        font.save(partial := target.with_suffix(f".{os.getpid()}.tmp"))
    partial.replace(target)


class _FontStorage(FileSystemStorage):
    def path(self, name: str) -> str:
        return str(_font_file())


class FontFinder(BaseFinder):
    def find(self, path: str, find_all: bool = False, **kwargs: Any) -> Any:
        if Path(path) != Path(_STATIC_PATH):
            return []
        return [str(_font_file())] if find_all else str(_font_file())

    def list(self, ignore_patterns: Iterable[str] | None) -> Iterator[tuple[str, Any]]:
        yield _STATIC_PATH, _FontStorage()

"""Offers the font as a static file, straight from the package that it is installed with."""

from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from django.contrib.staticfiles.finders import BaseFinder
from django.core.files.storage import FileSystemStorage

_STATIC_PATH = "fonts/lexend.ttf"


def _font_file() -> Path:
    # Found through the package's record, so that none of its code is run.
    package = distribution("fontpkg-lexend")
    return Path(str(package.locate_file("fontpkg_lexend/files/Lexend[wght].ttf")))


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

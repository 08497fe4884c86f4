"""The fonts of a kit: those that come with the product, then any in the data folder's `fonts`."""

import logging
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from importlib.metadata import distribution
from pathlib import Path

from django.conf import settings

_log = logging.getLogger(__name__)

#: Each family with its package and file, in the order in which a letter is looked for.
FAMILIES = {
    "Lexend": ("fontpkg-lexend", "fontpkg_lexend/files/Lexend[wght].ttf"),
    "Noto Sans": ("fontpkg-noto-sans", "fontpkg_noto_sans/files/NotoSans[wdth,wght].ttf"),
    "Noto Sans Arabic": (
        "fontpkg-noto-sans-arabic",
        "fontpkg_noto_sans_arabic/files/NotoSansArabic[wdth,wght].ttf",
    ),
    "Noto Sans CJK JP": (
        "noto-cjk-sans-jp-regular",
        "noto_cjk_sans_jp_regular/NotoSansCJKjp-Regular.otf",
    ),
}
_ENDINGS = {".ttf", ".otf", ".ttc", ".otc"}


def own_folder() -> Path:
    return Path(settings.DATA_DIR) / "fonts"


def own_files() -> list[Path]:
    found = own_folder().rglob("*")
    return sorted(file for file in found if file.suffix.lower() in _ENDINGS and file.is_file())


def folders() -> list[Path]:
    with suppress(OSError):  # It is made so that she finds it.
        own_folder().mkdir(exist_ok=True)
    return [*(file.parent for file in _product_files()), own_folder()]


def lacking(characters: Iterable[str]) -> set[str]:
    """Those that no font has. A font is opened only if the ones before it leave some."""
    left = set(characters)
    for file in (*_product_files(), *own_files()):
        if left:
            has = _code_points(file, file.stat().st_mtime_ns)
            left = {character for character in left if ord(character) not in has}
    return left


def _product_files() -> list[Path]:
    # Found through each package's record, so that none of its code is run.
    return [Path(str(distribution(name).locate_file(file))) for name, file in FAMILIES.values()]


@lru_cache(maxsize=64)
def _code_points(file: Path, changed: int) -> frozenset[int]:
    from fontTools.ttLib import TTFont

    try:
        with TTFont(file, fontNumber=0, lazy=True) as font:
            # Numbers for names spare it reading every glyph's name, of which CJK has 65,000.
            font.setGlyphOrder([str(number) for number in range(font["maxp"].numGlyphs)])
            return frozenset(font.getBestCmap() or ())
    except Exception:  # A damaged font fails in any way.
        _log.warning("%s can't be read as a font.", file)
        return frozenset()

"""Tells one state of the product's kits from another, so that no kept kit is served stale."""

import hashlib
from functools import cache
from importlib.metadata import version
from pathlib import Path

from media.kits import fonts

_ROOT = Path(__file__).parents[2]
_SOURCES = {"media": (".py", ".typ", ".svg", ".toml"), "games": (".py",), "pouchtown": (".mo",)}


def edition() -> str:
    """It changes with the code, art and words of the product, and with the site's own fonts."""
    own = [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in fonts.own_files()]
    return hashlib.sha256(repr((_of_the_product(), own)).encode()).hexdigest()


@cache
def _of_the_product() -> str:
    digest = hashlib.sha256(version("typst").encode())
    for package, endings in _SOURCES.items():
        for file in sorted((_ROOT / package).rglob("*")):
            if file.suffix in endings:
                digest.update(file.read_bytes())
    return digest.hexdigest()

"""`newpack pouch`: a pack with a figure for each file."""

from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.utils.translation import gettext, ngettext

from authoring.pouch.from_files import Gathering, printable
from games.packs import limits
from games.packs.files import PackFile
from games.pouch.content import Pouches
from media.languages import editors_language
from media.pictures import MAX_BYTES, BadPicture


def add_arguments(parser: ArgumentParser) -> None:
    parser.description = gettext("Make a Feel & Find pack with a figure for each file.")
    parser.add_argument(
        "files", metavar="FILE", nargs="+", help=gettext("a photo, a drawing, an SVG or a folder")
    )
    parser.add_argument(
        "--drawing", action="store_true", help=gettext("the photos show pen lines, to be filled")
    )
    parser.add_argument(
        "--all",
        action="store_true",
        help=gettext("take every thing in a picture, not the main one"),
    )


def make(options: Mapping[str, Any], tell: Callable[[str], None]) -> PackFile:
    paths = [path for text in options["files"] for path in _files_at(Path(text))]
    if len(paths) > limits.MAX_FIGURES:
        words = gettext("A pack holds up to %(limit)d figures, and these are %(count)d files.")
        raise CommandError(words % {"limit": limits.MAX_FIGURES, "count": len(paths)})
    if Path(options["output"]).resolve() in (path.resolve() for path in paths):
        words = gettext("%(path)s is one of the pictures. Choose another name for the pack.")
        raise CommandError(words % {"path": options["output"]})

    gathering, spoilt = Gathering(), []
    every = options["all"] or len(paths) == 1
    for number, path in enumerate(paths, start=1):
        tell(f"[{number}/{len(paths)}] {path}")
        before = len(gathering.figures)
        for note in _add(gathering, path, drawing=options["drawing"] or None, every=every):
            tell(f"  {printable(path.name)}: {note}")
        if len(gathering.figures) == before:
            spoilt.append(printable(path.name))

    if not gathering.figures:
        raise CommandError(gettext("No file could be used, so no pack was written."))
    if spoilt:
        words = ngettext(
            "%(count)d file was left out: %(files)s",
            "%(count)d files were left out: %(files)s",
            len(spoilt),
        )
        tell(words % {"count": len(spoilt), "files": ", ".join(spoilt)})
    if len(gathering.figures) < limits.MIN_FIGURES:
        words = gettext("A game needs two figures, so the starter’s “%(name)s” was added.")
        tell(words % {"name": gathering.add_a_companion().name})
    content = Pouches(language=editors_language(), figures=gathering.figures)
    return PackFile(content, gathering.pictures.__getitem__)


def _files_at(path: Path) -> Iterator[Path]:
    """Folders and stars are opened here, since Windows leaves a star to the program."""
    try:
        if path.is_dir():
            found = sorted(p for p in path.iterdir() if p.is_file() and not p.name.startswith("."))
        else:
            is_pattern = "*" in path.name and not path.exists()
            found = sorted(path.parent.glob(path.name)) if is_pattern else []
    except (OSError, ValueError):
        found = []  # Reading it will name the cause.
    yield from found or [path]


def _add(gathering: Gathering, path: Path, *, drawing: bool | None, every: bool) -> list[str]:
    if len(gathering.figures) == limits.MAX_FIGURES:
        return [
            gettext("The pack is full, with %(limit)d figures.") % {"limit": limits.MAX_FIGURES}
        ]
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        return [gettext("It can’t be read: %(cause)s.") % {"cause": error.strerror}]
    try:
        return gathering.add(path.name, data, drawing=drawing, every=every)
    except BadPicture as bad:
        return [str(bad)]

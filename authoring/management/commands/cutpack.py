"""Writes a file for each figure of a pack, for a 3D printer or a cutter."""

from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext, ngettext

from authoring.pack_argument import read_pack_argument
from games.pouch.content import Pouches
from media.cutting import files


class Command(BaseCommand):
    help = gettext("Write a file for each figure, for a 3D printer or a cutter.")
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("pack", metavar="PACK", help=gettext("a pack file, or starter:pouch"))
        parser.add_argument(
            "--format",
            choices=files.FORMATS,
            required=True,
            help=gettext("stl for a 3D printer, svg for a laser or craft cutter"),
        )
        parser.add_argument(
            "--thickness",
            metavar="MM",
            default=str(files.USUAL_THICKNESS),
            help=gettext("of an STL, by default %(usual)d mm") % {"usual": files.USUAL_THICKNESS},
        )
        parser.add_argument(
            "-o", "--output", metavar="DIR", required=True, help=gettext("the folder to write to")
        )

    def handle(self, *args: Any, **options: Any) -> None:
        content, kind = read_pack_argument(options["pack"]), options["format"]
        try:
            thickness, pieces = files.read_thickness(options["thickness"]), files.pieces_of(content)
        except files.CantCut as refusal:
            raise CommandError(str(refusal)) from None
        path = folder = Path(options["output"])
        try:
            folder.mkdir(parents=True, exist_ok=True)
            for number, piece in enumerate(pieces, 1):
                path = folder / f"{piece.stem}.{kind}"
                path.write_bytes(piece.file(kind, thickness))
                self.stderr.write(f"{number}/{len(pieces)} {path.name}", style_func=str)
        except OSError as error:
            words = gettext("%(path)s can’t be written: %(cause)s.")
            raise CommandError(words % {"path": path, "cause": error.strerror}) from None
        if isinstance(content, Pouches):
            self._tell_what_to_mind(content)
        words = ngettext(
            "%(count)d file is in %(path)s", "%(count)d files are in %(path)s", len(pieces)
        )
        self.stdout.write(words % {"count": len(pieces), "path": folder})

    def _tell_what_to_mind(self, content: Pouches) -> None:
        if names := [each.name for each in content.figures if each.id not in content.outlines]:
            words = gettext("Left out, as they have no outline: %(names)s.")
            self.stderr.write(words % {"names": ", ".join(names)}, style_func=str)

"""Makes a pack file from an editor's own material. Each game that can has a subcommand."""

from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext

from authoring.pouch import new_pack as pouch
from authoring.pouch.from_files import printable
from authoring.review import review
from authoring.town.tables import new_pack as town
from games.packs.files import write_pack

#: Modules with `add_arguments(parser)` and `make(options, tell) -> PackFile`.
_MAKERS = {"pouch": pouch, "town": town}


class Command(BaseCommand):
    help = gettext("Make a pack file from your own pictures, or from a table of children.")
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        games = parser.add_subparsers(dest="game", required=True)
        for game, maker in _MAKERS.items():
            own = games.add_parser(game)
            maker.add_arguments(own)
            own.add_argument(
                "-o", "--output", metavar="OUT", required=True, help=gettext("the file to write")
            )
            own.add_argument("--title", default="", help=gettext("by default, the name of OUT"))

    def handle(self, *args: Any, **options: Any) -> None:
        path = Path(options["output"])
        _refuse_a_bad_place(path)
        made = _MAKERS[options["game"]].make(options, self._tell)
        title = printable(options["title"]) or printable(path.stem.replace("_", " "))
        content = made.content.model_copy(update={"title": title or gettext("My pack")})
        for finding in review(content):
            self._tell(finding.line)
        words = {"title": content.title, "path": path}
        try:
            path.write_bytes(write_pack(content, made.read_media))
        except OSError as error:
            refusal = gettext("%(path)s can’t be written: %(cause)s.")
            raise CommandError(refusal % {**words, "cause": error.strerror}) from None
        self.stdout.write(gettext("“%(title)s” is in %(path)s") % words)

    def _tell(self, line: str) -> None:
        self.stderr.write(line, style_func=str)


def _refuse_a_bad_place(path: Path) -> None:
    """Before the long work."""
    try:
        is_folder, has_folder = path.is_dir(), path.parent.is_dir()
    except OSError:
        return  # Writing it will name the cause.
    if is_folder:
        words = gettext("%(path)s is a folder. Name a file, such as things.pouchtown.")
        raise CommandError(words % {"path": path})
    if not has_folder:
        raise CommandError(gettext("There is no folder called %(path)s.") % {"path": path.parent})

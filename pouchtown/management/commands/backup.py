"""`pouchtown backup`: the whole site in one file, also while it is serving."""

import os
import zipfile
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext as _

from pouchtown import database, schema
from pouchtown.backups import archive, former_site
from pouchtown.backups.making import write_backup


class Command(BaseCommand):
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.description = _("Write the whole site to one file. It may be serving meanwhile.")
        parser.add_argument(
            "-o", "--output", metavar="OUT", required=True, help=_("the file to write")
        )

    def handle(self, *args: Any, **options: Any) -> None:
        out = Path(options["output"])
        # A site that waits for an upgrade is saved as it is, since the old program may be serving.
        with database.preparation_lock():
            if not schema.applied():
                database.migrate()
        try:
            _check_place(out, is_a_folder=str(options["output"]).endswith(("/", os.sep)))
            _refuse_to_lose(out)
            write_backup(out.resolve())
        except OSError as error:
            words = _("No backup was made: Pouchtown can't write %(path)s (%(reason)s).")
            raise CommandError(words % {"path": out, "reason": error.strerror}) from error
        words = _("The backup is %(path)s (%(megabytes).1f MB).")
        self.stdout.write(words % {"path": out, "megabytes": out.stat().st_size / 1e6})
        self.stdout.write(
            _("Keep it private: whoever has it can read everything and sign in as anybody.")
        )


def _refuse_to_lose(out: Path) -> None:
    """A nightly job that lacks its settings finds an empty site."""
    try:
        with zipfile.ZipFile(out) as earlier:
            is_anothers = earlier.read(archive.KEY).decode().strip() != settings.SECRET_KEY
    except (OSError, KeyError, ValueError, zipfile.BadZipFile):
        return
    if is_anothers and former_site.is_empty():
        words = _(
            "%(path)s is the backup of another site, and the site in %(folder)s is empty. "
            "Check POUCHTOWN_DATA_DIR and DATABASE_URL, or name another file."
        )
        raise CommandError(words % {"path": out, "folder": settings.DATA_DIR})


def _check_place(out: Path, *, is_a_folder: bool) -> None:
    if is_a_folder or (out.exists() and not out.is_file()):
        words = _("%(path)s is not a file. Name the file to write, such as site.zip.")
        raise CommandError(words % {"path": out})
    place, data = out.resolve(), settings.DATA_DIR.resolve()
    is_the_sites = place.parent == data and place.exists() and not zipfile.is_zipfile(place)
    if is_the_sites or any(place.is_relative_to(data / folder) for folder in ("files", "fonts")):
        words = _("%(path)s is part of the site itself. Write the backup somewhere else.")
        raise CommandError(words % {"path": out})

"""`pouchtown restore`: makes the site what a backup holds, and never replaces one unasked."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext as _

from pouchtown import database
from pouchtown.backups import archive, former_site, replacing, restoring
from pouchtown.backups.progress import say


class Command(BaseCommand):
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.description = _("Bring a site back from a backup. Stop Pouchtown first.")
        parser.add_argument("file", metavar="FILE", help=_("a file from `pouchtown backup`"))
        parser.add_argument(
            "--replace",
            action="store_true",
            help=_("replace a site that has been used, after making a backup of it"),
        )

    def handle(self, *args: Any, **options: Any) -> None:
        path = Path(options["file"])
        with archive.opened(path) as backup, database.preparation_lock():
            restoring.check_fits(backup, path)
            replacing.refuse_if_in_use()
            try:
                if not former_site.is_empty():
                    if not options["replace"]:
                        _ask()
                    say(_("Keeping the site as it is now…"))
                    words = _("The site as it was is kept in %(path)s.")
                    self.stdout.write(words % {"path": former_site.keep()})
                restoring.restore(backup, path)
            except OSError as error:
                words = _("Nothing was restored: Pouchtown can't write to %(folder)s (%(reason)s).")
                facts = {"folder": settings.DATA_DIR, "reason": error.strerror}
                raise CommandError(words % facts) from error
            restoring.bring_up_to_date()
        _mention_another_key()
        words = _("The site is back as it was at %(time)s. You can start Pouchtown now.")
        self.stdout.write(words % {"time": f"{backup.about.made_at:%Y-%m-%d %H:%M} UTC"})


def _mention_another_key() -> None:
    path = settings.DATA_DIR / "secret-key"
    if os.environ.get("POUCHTOWN_SECRET_KEY") and path.read_text("utf-8") != settings.SECRET_KEY:
        words = _(
            "POUCHTOWN_SECRET_KEY is not the backup's key, which is now in %(path)s. "
            "Unless you use that one, everyone must sign in again and invitations no longer work."
        )
        say(words % {"path": path})


def _ask() -> None:
    if sys.stdin and sys.stdin.isatty():
        say(_("This site has accounts, packs or games. Type yes to replace them with the backup."))
        with suppress(UnicodeError):
            if sys.stdin.readline().strip().casefold() in ("yes", _("yes").casefold()):
                return
    raise CommandError(
        _(
            "This site is not empty, so nothing was restored. "
            "With --replace, Pouchtown makes a backup of it and then replaces it."
        )
    )

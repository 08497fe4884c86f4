"""Writes one of the site's packs to a pack file."""

import shutil
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db.models import Case, When
from django.utils.translation import gettext

from authoring import refusals
from authoring.models import Pack
from authoring.pack_files.exporting import export_to
from authoring.starters import STARTERS, add_starters
from games.messages import Refused


class Command(BaseCommand):
    help = gettext("Write a pack to a file: its live version, or its draft if it has none.")
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "slug", metavar="SLUG", help=gettext("the part of the pack’s link after /p/")
        )
        parser.add_argument(
            "-o", "--output", metavar="OUT", required=True, help=gettext("the file to write")
        )
        parser.add_argument(
            "--draft", action="store_true", help=gettext("write the draft even if it is published")
        )

    def handle(self, *args: Any, **options: Any) -> None:
        add_starters()
        pack = _find(options["slug"])
        data = pack.draft if options["draft"] or not pack.live else pack.live.content
        words = {"title": pack, "path": options["output"]}
        try:
            # A lost photo must not spoil an earlier file of this name, and OUT may be a pipe.
            with TemporaryFile() as whole:
                export_to(whole, pack.content_from(data))
                whole.seek(0)
                with Path(options["output"]).open("wb") as out:
                    shutil.copyfileobj(whole, out)
        except Refused as lost:
            raise CommandError(refusals.in_words(lost.message)) from None
        except OSError as error:
            refusal = gettext("%(path)s can’t be written: %(cause)s.")
            raise CommandError(refusal % {**words, "cause": error.strerror}) from None
        self.stdout.write(gettext("“%(title)s” is in %(path)s") % words)


def _find(slug: str) -> Pack:
    packs = Pack.objects.filter(deleted_at=None).exclude(slug="")
    if slug.isascii() and (pack := packs.filter(slug=slug).first()):
        return pack
    words = gettext("This site has no pack called “%(slug)s”. Its latest are: %(latest)s.")
    # There are enough starters to crowd out the site's own packs.
    own_first = Case(When(starter__in=STARTERS, then=1), default=0)
    latest = packs.order_by(own_first, "-edited_at").values_list("slug", flat=True)[:10]
    raise CommandError(words % {"slug": slug, "latest": ", ".join(latest) or "—"})

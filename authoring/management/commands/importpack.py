"""Brings a pack file into the site."""

import json
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext

from authoring.access import first_operator
from authoring.pack_argument import open_pack_argument
from authoring.pack_files.importing import import_pack
from authoring.publishing import Blocked
from authoring.review import review


class Command(BaseCommand):
    help = gettext("Bring a pack into the site, as a new pack of the first operator’s.")
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "pack", metavar="PACK", help=gettext("a pack file, starter:pouch or starter:town")
        )
        parser.add_argument(
            "--publish", action="store_true", help=gettext("publish it and list it in the library")
        )
        parser.add_argument(
            "--mine",
            action="store_true",
            help=gettext("it is your own work, so it needs no credit"),
        )
        parser.add_argument("--json", action="store_true", help=gettext("print one JSON object"))

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            with open_pack_argument(options["pack"]) as arrived:
                pack = import_pack(
                    arrived,
                    first_operator(),
                    publish=options["publish"],
                    is_her_work=options["mine"],
                )
        except Blocked:
            refusal = gettext(
                "This pack has errors, so nothing was imported."
                " Leave out --publish to mend them in the studio."
            )
            errors = [finding.line for finding in review(arrived.content) if finding.is_error]
            raise CommandError("\n".join([refusal, *errors])) from None
        words = {"title": pack, "slug": pack.slug}
        if options["json"]:
            self.stdout.write(json.dumps({"slug": pack.slug, "published": options["publish"]}))
        elif options["publish"]:
            self.stdout.write(gettext("“%(title)s” is in the library as %(slug)s") % words)
        else:
            self.stdout.write(gettext("“%(title)s” is a draft in the studio, as %(slug)s") % words)

"""Lists a pack's problems, in the studio's own words."""

import json
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext, ngettext

from authoring.cast_table import cast_table
from authoring.pack_argument import read_pack_argument
from authoring.review import review
from games.town.content import Town


class Command(BaseCommand):
    help = gettext("List a pack’s problems. Exits with 1 if any is an error.")
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "pack", metavar="PACK", help=gettext("a pack file, starter:pouch or starter:town")
        )
        parser.add_argument("--json", action="store_true", help=gettext("print one JSON object"))

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            content = read_pack_argument(options["pack"])
        except CommandError as refusal:
            if options["json"]:
                problem = {"severity": "error", "where": "", "code": "unreadable"}
                report = {"problems": [problem | {"message": str(refusal)}]}
                self.stdout.write(json.dumps(report, indent=2))
            raise
        findings = review(content)
        if options["json"]:
            problems = [
                {
                    "severity": finding.problem.severity,
                    "where": finding.problem.place,
                    "code": finding.problem.message.code,
                    "message": finding.sentence,
                }
                for finding in findings
            ]
            cast = {"cast": cast_table(content)} if isinstance(content, Town) else {}
            self.stdout.write(json.dumps({"problems": problems, **cast}, indent=2))
        else:
            lines = "\n".join(finding.line for finding in findings)
            self.stdout.write(lines or gettext("No problems. This pack can be published."))
        if count := sum(finding.is_error for finding in findings):
            words = ngettext(
                "%(count)d error blocks publishing.", "%(count)d errors block publishing.", count
            )
            raise CommandError(words % {"count": count})

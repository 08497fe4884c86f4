"""Writes a pack's print kit as a PDF."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.http import QueryDict
from django.urls import reverse
from django.utils.translation import gettext, ngettext

from authoring.models import Version, Visibility
from authoring.pack_argument import open_pack_argument
from authoring.review import review
from authoring.starters import add_starters
from games.packs.files import PackFile
from games.packs.parts import Pack
from media.kits import advice, characters, fonts
from media.kits.choices import PAPERS, BadChoice, Choices
from media.kits.making import MadeKit, default_choices, make_kit
from media.kits.press import LostPicture
from media.kits.registry import KITS, kits_of
from media.links import Link

_USUAL_SITE = "http://127.0.0.1:8000"
_STEPS = 5


class Command(BaseCommand):
    help = gettext("Write a pack’s print kit as a PDF.")
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("pack", metavar="PACK", help=gettext("a pack file, starter:pouch or starter:town"))
        add("-o", "--output", metavar="OUT", required=True, help=gettext("the file to write"))
        add("--paper", type=str.lower, choices=PAPERS, default="a4", help=gettext("by default a4"))
        add("--lines", action="store_true", help=gettext("draw in lines, to save ink"))
        add("--two-sided", action="store_true", help=gettext("give the cards backs"))
        add("--parts", metavar="A,B", help=gettext("only these parts, such as guide,cards"))
        add("--sheets", metavar="N", help=gettext("a class set of so many riddle sheets"))
        add("--deal", metavar="N", help=gettext("another number gives other riddles"))
        add("--no-questions", action="store_true", help=gettext("riddle sheets with hints alone"))

    def handle(self, *args: Any, **options: Any) -> None:
        output = Path(options["output"])
        with open_pack_argument(options["pack"]) as arrived:
            if not kits_of(arrived.content):
                raise CommandError(gettext("This game has nothing to print."))
            _refuse_errors(arrived.content)
            _refuse_to_overwrite(Path(options["pack"]), output)
            choices = _choices(arrived.content, options)
            made = self._make(arrived, choices)
        try:
            output.write_bytes(made.pdf)
        except OSError as error:
            refusal = gettext("%(path)s can’t be written: %(cause)s.")
            raise CommandError(refusal % {"path": output, "cause": error.strerror}) from None
        self._tell(*advice.notes_on(arrived.content, choices))
        self._tell(*advice.other_language(arrived.content))
        if made.unprintable:
            self._tell(gettext("Some characters can’t be printed."))
            self._tell(*(f"  {characters.in_words(each)}" for each in made.unprintable))
            self._tell(advice.how_to_add_a_font(fonts.own_folder()))
        done = ngettext(
            "%(path)s has %(count)d page. Print it at actual size.",
            "%(path)s has %(count)d pages. Print them at actual size.",
            len(made.pages),
        )
        self.stdout.write(done % {"path": output, "count": len(made.pages)})

    def _make(self, arrived: PackFile, choices: Choices) -> MadeKit:
        kit, version, link = KITS[choices.kit], _version_of(arrived.content), ""
        if version:
            site = settings.PUBLIC_URL.rstrip("/") or _USUAL_SITE
            link = site + reverse("play:way_setup", args=[version.key, kit.way])
        if kit.has_code(choices):
            self._tell(_about_the_code(link))
        steps_done = -1

        def progress(done: float) -> None:
            nonlocal steps_done
            if int(done * _STEPS) > steps_done:
                steps_done = int(done * _STEPS)
                words = gettext("Making the kit: %(percent)d%%")
                self._tell(words % {"percent": steps_done * 100 // _STEPS})

        progress(0)
        try:
            return make_kit(
                arrived.content,
                choices,
                link=link,
                read_picture=arrived.read_media,
                version=version.number if version else None,
                progress=progress,
            )
        except LostPicture:
            raise CommandError(advice.lost_picture()) from None

    def _tell(self, *lines: str) -> None:
        for line in lines:
            # Some terminals draw the marks that keep a name's direction as boxes.
            self.stderr.write(line.replace("\u2068", "").replace("\u2069", ""), str)


def _choices(content: Pack, options: dict[str, Any]) -> Choices:
    fields = {"count": options["sheets"], "deal": options["deal"]}
    form = QueryDict(mutable=True)
    form.update({name: value for name, value in fields.items() if value is not None})
    if options["no_questions"]:
        form["no_questions"] = "on"
    wanted = [] if options["parts"] is None else [*map(str.strip, options["parts"].split(","))]
    wanted += ["class"] if "count" in form else ["riddle"] if form and not wanted else []
    choices = default_choices(content, PAPERS[options["paper"]], _kit_with(content, wanted))
    kit = KITS[choices.kit]
    parts = tuple(part.key for part in kit.parts if part.key in wanted) or choices.parts
    if kit.is_loose_sheets:
        form.setlist("parts", list(parts))
        try:
            choices = replace(choices, options=kit.read_options(content, form))
        except BadChoice as problem:
            raise CommandError(str(problem)) from None
    two_sided = options["two_sided"] and not kit.is_loose_sheets
    return replace(choices, parts=parts, saves_ink=options["lines"], two_sided=two_sided)


def _kit_with(content: Pack, wanted: list[str]) -> str:
    kit_of = {part.key: key for key in kits_of(content) for part in KITS[key].parts}
    if unknown := [part for part in wanted if part not in kit_of]:
        words = gettext("This kit has no part “%(part)s”. Its parts are: %(parts)s.")
        raise CommandError(words % {"part": unknown[0], "parts": ", ".join(kit_of)})
    if len(kits := {kit_of[part] for part in wanted}) > 1:
        raise CommandError(
            gettext("The board game and the riddle sheets are two PDFs. Ask for one.")
        )
    return min(kits, default="")


def _refuse_errors(content: Pack) -> None:
    if errors := [finding.line for finding in review(content) if finding.is_error]:
        refusal = gettext("This pack has errors, so there is no kit.")
        raise CommandError("\n".join([refusal, *errors]))


def _refuse_to_overwrite(pack: Path, output: Path) -> None:
    if os.path.realpath(pack) == os.path.realpath(output):
        words = gettext("%(path)s is the pack itself. Give the PDF another name.")
        raise CommandError(words % {"path": output})


def _version_of(content: Pack) -> Version | None:
    """The newest version that is this very pack, and that a QR code may open."""
    add_starters()
    alike = Version.objects.filter(
        pack__game=content.game, pack__deleted_at=None, content__title=content.title
    ).exclude(number=None)
    wanted = content.for_others().model_dump(mode="json")
    for version in alike.exclude(pack__visibility=Visibility.PRIVATE).order_by("-id").iterator():
        if type(content).model_validate(version.content).model_dump(mode="json") == wanted:
            return version
    return None


def _about_the_code(link: str) -> str:
    if not link:
        return gettext(
            "This pack is not published on this site, so the kit has no QR code. "
            "To get one, run importpack with --publish first."
        )
    if Link(link).reach == "computer":
        words = gettext(
            "The QR code won’t work from a phone: it opens %(link)s. "
            "Set POUCHTOWN_PUBLIC_URL to the site’s address, or print from the pack’s page."
        )
    else:
        words = gettext("The QR code opens %(link)s")
    return words % {"link": link}

"""Finds the outline in each photo, drawing or SVG."""

import json
import logging
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext, ngettext

from games.messages import Message
from media.pictures import MAX_BYTES
from media.tracing import BadPicture, NothingFound, Thing, trace
from media.tracing.words import doubt_in_words, fallback_in_words


class Command(BaseCommand):
    help = gettext("Find the outline in each photo, drawing or SVG. Exits with 1 if any fails.")
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", metavar="FILE", nargs="+", help=gettext("a picture or an SVG"))
        parser.add_argument(
            "--drawing",
            action="store_true",
            help=gettext("the photo shows a pen line, to be filled"),
        )
        parser.add_argument(
            "--no-model", action="store_true", help=gettext("trace by edges, never with a model")
        )
        parser.add_argument("--json", action="store_true", help=gettext("print one JSON object"))

    def handle(self, *args: Any, **options: Any) -> None:
        files, results = options["files"], []
        for number, name in enumerate(files, 1):
            if len(files) > 1 and options["verbosity"]:
                words = gettext("Tracing %(number)d of %(count)d: %(file)s")
                self.stderr.write(
                    words % {"number": number, "count": len(files), "file": name}, str
                )
            result = _result(Path(name), options["drawing"] or None, model=not options["no_model"])
            results.append({"file": name, **result})
            if fallback := result.get("fallback"):
                self.stderr.write(f"{name}: {fallback}", str)
            if not options["json"]:
                self.stdout.write("\n".join(_lines(results[-1])))
        if options["json"]:
            self.stdout.write(json.dumps({"results": results}))
        if failed := [result for result in results if "error" in result]:
            words = ngettext(
                "%(count)d file could not be traced.",
                "%(count)d files could not be traced.",
                len(failed),
            )
            causes = [line for result in failed for line in _lines(result) if options["json"]]
            raise CommandError("\n".join([words % {"count": len(failed)}, *causes]))


def _result(path: Path, drawing: bool | None, *, model: bool) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        return {
            "error": gettext("This file can’t be opened: %(cause)s.") % {"cause": error.strerror}
        }
    try:
        traced = trace(data, drawing=drawing, model=model)
    except NothingFound as nothing:
        return {"error": str(nothing), **_fallback(nothing.fallback)}
    except BadPicture as refusal:
        return {"error": str(refusal)}
    except Exception:  # A fault of ours with one file must not cost the others their results.
        logging.getLogger(__name__).exception("Tracing %s failed.", path)
        return {"error": gettext("Something went wrong while this file was traced.")}
    main, *others = map(_described, traced.things)
    how = {"kind": traced.kind, "tracer": traced.tracer, **_fallback(traced.fallback)}
    return {**how, **main, "others": others}


def _fallback(cause: Message | None) -> dict[str, str]:
    return {"fallback": fallback_in_words(cause)} if cause else {}


def _described(thing: Thing) -> dict[str, Any]:
    return {
        "rings": thing.rings,
        "width_mm": thing.width_mm,
        "sure": thing.sure,
        "doubts": [doubt_in_words(doubt) for doubt in thing.doubts],
    }


def _lines(result: dict[str, Any]) -> list[str]:
    if "error" in result:
        return [f"{result['file']}: {result['error']}"]
    lines = []
    for thing in (result, *result["others"]):
        holes = len(thing["rings"]) - 1
        shape = ngettext(
            "An outline with %(count)d hole.", "An outline with %(count)d holes.", holes
        )
        size = gettext("Its true size is unknown.")
        if thing["width_mm"] is not None:
            size = gettext("It is %(width).1f mm wide.") % {"width": thing["width_mm"]}
        lines.append(f"{result['file']}: {shape % {'count': holes}} {size}")
        lines += [f"  {doubt}" for doubt in thing["doubts"]]
    return lines

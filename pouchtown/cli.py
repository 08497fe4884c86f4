"""The command line: `pouchtown` and `manage.py` are this one program."""

import atexit
import gc
import io
import os
import sys
from importlib.metadata import PackageNotFoundError, version

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands
from django.db import DatabaseError, IntegrityError
from django.utils import translation

from pouchtown import database, terminal
from pouchtown.garbage import seldom_collecting
from pouchtown.terminal import gettext

# These find the tables ready, also in a data folder that didn't exist a moment ago.
_NEED_TABLES = {
    "changepassword",
    "clearsessions",
    "createsuperuser",
    "dumpdata",
    "exportpack",
    "importpack",
    "loaddata",
    "printpack",
}
_ONLY_LOOKING = {"--help", "-h", "--plan", "--check", "--prune"}


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A name that the terminal can't show is no reason to fail.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # What is left at the end goes with the process, and need not be looked through first.
    atexit.register(gc.freeze)
    try:
        _run(sys.argv[1:] or ["serve", "--open"])
    except ImproperlyConfigured as refusal:
        sys.exit(str(refusal))
    except IntegrityError:
        raise  # A fault of ours and not of the set-up, so its traceback is wanted.
    except DatabaseError as error:
        sys.exit(database.describe_failure(error))
    except KeyboardInterrupt:
        sys.exit(130)


def _run(arguments: list[str]) -> None:
    if arguments in (["--help"], ["-h"], ["help"]):
        print(_help())
        return
    if arguments in (["--version"], ["version"]):
        print(_version())
        return
    if arguments[0].startswith("-"):
        arguments = ["serve", "--open", *arguments]

    os.environ["DJANGO_SETTINGS_MODULE"] = "pouchtown.settings"
    with seldom_collecting():
        django.setup()
    if language := terminal.language():
        translation.activate(language)
    command = arguments[0]
    if command != "help" and command not in get_commands():
        words = gettext("Pouchtown has no command %(name)r. `pouchtown --help` lists its commands.")
        sys.exit(words % {"name": command})
    if command in _NEED_TABLES and not {"--help", "-h"} & set(arguments):
        database.migrate()
    elif command == "migrate" and not _ONLY_LOOKING & set(arguments):
        database.prepare_to_migrate()
    execute_from_command_line(["pouchtown", *arguments])


def _help() -> str:
    """Written out, so that there is help even when the settings can't be loaded."""
    return gettext("""\
Pouchtown: two games for young children, and a studio for their teachers.

  pouchtown                     Serve the site and open it in the browser
  pouchtown serve [--port N] [--lan]
                                Serve it on this computer; with --lan, to the room
  pouchtown trace FILE...       Find the outline in each photo, drawing or SVG
  pouchtown fetchmodel          Download the model that traces on any surface
  pouchtown newpack pouch FILE... -o OUT
                                Make a pack of photos, drawings and SVGs
  pouchtown newpack town --cast TABLE -o OUT
                                Make a town for the cast in a CSV or XLSX file
  pouchtown checkpack PACK      List a pack's problems
  pouchtown simulate PACK       Let bots play a pack, and count their wins
  pouchtown printpack PACK [--paper a4|letter] -o OUT
                                Write a pack's print kit as a PDF
  pouchtown cutpack PACK --format stl|svg -o DIR
                                Write its figures for a 3D printer or a cutter
  pouchtown importpack PACK     Bring a pack into the site
  pouchtown exportpack SLUG -o OUT
                                Write one of the site's packs to a file
  pouchtown backup -o OUT       Write the whole site to one file, also while it serves
  pouchtown restore FILE        Bring a site back from that file
  pouchtown worker              Run jobs, on a site that has Redis
  pouchtown changepassword NAME
                                Set an editor's password
  pouchtown makemessages        In a checkout, list what is not yet translated

PACK is a .pouchtown file, or starter:pouch or starter:town.
`pouchtown COMMAND --help` lists a command's options.
`pouchtown help --commands` also lists the commands of Django, which all work here.

Settings: POUCHTOWN_DATA_DIR, POUCHTOWN_PUBLIC_URL, DATABASE_URL, REDIS_URL.""")


def _version() -> str:
    try:
        return f"Pouchtown {version('pouchtown')}"
    except PackageNotFoundError:
        return gettext("Pouchtown, run from its source")

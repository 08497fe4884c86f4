"""The PACK of a command: a pack file, or `starter:` and a starter's name."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from django.core.management import CommandError
from django.utils.translation import gettext

from authoring import refusals
from authoring.pack_files.unpacking import unpacked
from authoring.starters import STARTERS, read_starter
from games.messages import Refused
from games.packs import limits
from games.packs.files import PackFile
from games.packs.parts import Pack


def read_pack_argument(text: str) -> Pack:
    with open_pack_argument(text) as arrived:
        return arrived.content


@contextmanager
def open_pack_argument(text: str) -> Iterator[PackFile]:
    """For a command that needs the pictures too."""
    with ExitStack() as stack:
        yield PackFile(_starter(text)) if text.startswith("starter:") else _file(text, stack)


def _file(text: str, stack: ExitStack) -> PackFile:
    path, words = Path(text), {"path": text}
    try:
        if path.is_dir():
            folder = gettext("%(path)s is a folder. Name a pack file, or the pack.json in it.")
            raise CommandError(folder % words)
        with path.open("rb") as file:
            if file.seekable():
                return stack.enter_context(unpacked(file))
            with TemporaryFile() as piped:
                while piped.tell() <= limits.MAX_UNPACKED_BYTES and (piece := file.read(2**20)):
                    piped.write(piece)
                return stack.enter_context(unpacked(piped))
    except FileNotFoundError:
        raise CommandError(gettext("There is no file called %(path)s.") % words) from None
    except OSError as error:
        unreadable = gettext("%(path)s can’t be read: %(cause)s.")
        raise CommandError(unreadable % {**words, "cause": error.strerror}) from None
    except Refused as refusal:
        raise CommandError(f"{text}: {refusals.in_words(refusal.message)}") from None


def _starter(text: str) -> Pack:
    name = text.removeprefix("starter:")
    if name not in STARTERS:
        words = gettext("There is no %(name)s. The starters are: %(starters)s.")
        starters = ", ".join(f"starter:{known}" for known in STARTERS)
        raise CommandError(words % {"name": text, "starters": starters})
    return read_starter(name)

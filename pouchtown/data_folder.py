"""The folder that holds a site's database and its secret key."""

import secrets
import tempfile
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path

from pouchtown.terminal import gettext
from pouchtown.whole_files import written_whole


def prepare(chosen: str) -> Path:
    """The folder as an absolute path, made if need be, and known to be writable."""
    folder = Path(chosen) if chosen else user_data_path("pouchtown", appauthor=False)
    try:
        folder = folder.expanduser().absolute()
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except (OSError, RuntimeError) as error:
        reason = getattr(error, "strerror", None) or error
        words = gettext(
            "Pouchtown can't write to its data folder %(folder)s (%(reason)s). "
            "Set POUCHTOWN_DATA_DIR to a folder that you may write to."
        )
        raise ImproperlyConfigured(words % {"folder": folder, "reason": reason}) from error
    return folder


def secret_key(folder: Path) -> str:
    """The site's key. Programs that start at the same moment all get the same one."""
    path = folder / "secret-key"
    try:
        with FileLock(folder / "secret-key.lock"):
            if not path.exists():
                with written_whole(path) as draft:
                    draft.write_text(secrets.token_urlsafe(50), encoding="utf-8")
        key = path.read_text(encoding="utf-8", errors="replace").strip()
    except OSError as error:
        words = gettext("Pouchtown can't use its secret key %(path)s (%(reason)s).")
        raise ImproperlyConfigured(words % {"path": path, "reason": error.strerror}) from error
    if not key:
        words = gettext(
            "The secret key %(path)s is empty. Delete the file, and Pouchtown makes a new one."
        )
        raise ImproperlyConfigured(words % {"path": path})
    return key

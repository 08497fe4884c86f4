"""Gets the database ready for use, and says why when it can't be used."""

import sqlite3
import sys
from contextlib import closing
from functools import cache
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.utils import timezone
from django.utils.translation import gettext as _
from filelock import BaseFileLock, FileLock

from pouchtown import schema
from pouchtown.garbage import seldom_collecting
from pouchtown.site_lock import site_lock
from pouchtown.whole_files import written_whole

_COPIES_KEPT = 3


@cache
def preparation_lock() -> BaseFileLock:
    """Programs that start together on one data folder take turns. Its holder may take it again."""
    return FileLock(settings.DATA_DIR / "prepare.lock")


def migrate(*, keeping_a_copy: bool = True) -> None:
    """Leaves stdout alone, since the command that follows may owe its caller clean JSON."""
    with preparation_lock(), site_lock(), seldom_collecting():
        if keeping_a_copy:
            prepare_to_migrate()
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)


def prepare_to_migrate() -> None:
    """Refuses a newer database, and copies a SQLite site that is about to be changed."""
    steps = schema.applied()
    refuse_newer(steps)
    if steps and connection.vendor == "sqlite" and schema.known() - steps:
        words = _("Pouchtown is upgrading its database. A copy from before is %(path)s.")
        print(words % {"path": _copy_before_upgrade(len(steps))}, file=sys.stderr, flush=True)


def refuse_newer(steps: set[schema.Step]) -> None:
    if unknown := steps - schema.known():
        words = _(
            "This site's database has been used by a newer Pouchtown (it has the step %(step)s). "
            "Start the newer one, or go back to a backup from before the upgrade."
        )
        raise ImproperlyConfigured(words % {"step": ".".join(min(unknown))})


def new_place_for_a_copy(occasion: str) -> Path:
    """In the data folder. Names of one occasion sort by age."""
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder / f"{occasion}-{timezone.now():%Y-%m-%d-%H%M%S-%f}"


def _copy_before_upgrade(steps: int) -> Path:
    try:
        place = new_place_for_a_copy("before-upgrade")
        path = place.with_name(f"{place.name}-at-{steps}.sqlite3")
        with written_whole(path) as draft, closing(sqlite3.connect(draft)) as copy:
            connection.connection.backup(copy)
    except (OSError, sqlite3.Error) as error:
        words = _(
            "Pouchtown can't copy its database before upgrading it (%(reason)s), so it has "
            "changed nothing. Make room in %(folder)s, and start it again."
        )
        facts = {"reason": getattr(error, "strerror", error), "folder": settings.DATA_DIR}
        raise ImproperlyConfigured(words % facts) from error
    # An upgrade that fails at each start must not push out the copy from before its first try.
    others = sorted(set(path.parent.glob("before-upgrade-*.sqlite3")) - {path}, reverse=True)
    earlier = [other for other in others if not other.stem.endswith(f"-at-{steps}")]
    for other in set(others) - set(earlier[: _COPIES_KEPT - 1]):
        other.unlink()
    return path


def give_up_on_silence() -> None:
    """For all threads' next connections. A migration or a backup may rightly wait for long."""
    connection.settings_dict["GIVES_UP"] = True


def describe_failure(error: DatabaseError) -> str:
    reason = str(error).strip().partition("\n")[0]
    if connection.vendor == "sqlite":
        sentence = _("Pouchtown can't use its database %(file)s (%(reason)s).")
    else:
        sentence = _("Pouchtown can't use the database that DATABASE_URL names (%(reason)s).")
    return sentence % {"file": connection.settings_dict["NAME"], "reason": reason}

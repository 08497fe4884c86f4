"""Gets the database ready for use, and says why when it can't be used."""

from functools import cache

from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.utils.translation import gettext as _
from filelock import BaseFileLock, FileLock


@cache
def preparation_lock() -> BaseFileLock:
    """Programs that start together on one data folder take turns. Its holder may take it again."""
    return FileLock(settings.DATA_DIR / "prepare.lock")


def migrate() -> None:
    """Prints nothing, since the command that follows may owe its caller clean JSON."""
    with preparation_lock():
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)


def describe_failure(error: DatabaseError) -> str:
    reason = str(error).strip().partition("\n")[0]
    if connection.vendor == "sqlite":
        sentence = _("Pouchtown can't use its database %(file)s (%(reason)s).")
    else:
        sentence = _("Pouchtown can't use the database that DATABASE_URL names (%(reason)s).")
    return sentence % {"file": connection.settings_dict["NAME"], "reason": reason}

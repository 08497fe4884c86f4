"""Puts a new database in the place of the site's, in one step or not at all."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path

from django.core.management import CommandError
from django.db import connection, transaction
from django.utils.translation import gettext as _

from pouchtown import schema
from pouchtown.backups import rows
from pouchtown.whole_files import written_whole

_OTHERS = """SELECT 1 FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid() AND usename IS NOT NULL
    AND backend_type = 'client backend'"""
# PostgreSQL takes a moment to notice that a program has gone.
_LOOKS, _SECONDS_BETWEEN_LOOKS = 10, 0.1


def refuse_if_in_use() -> None:
    """A server or a worker always has a connection to the database, so it shows from anywhere."""
    for _look in range(_LOOKS):
        if not _has_other_connections():
            return
        time.sleep(_SECONDS_BETWEEN_LOOKS)
    raise CommandError(
        _(
            "Pouchtown is running, or another program has its database open. "
            "Stop the servers and workers of this site, then restore it."
        )
    )


def new_database() -> AbstractContextManager[None]:
    """Inside, the database has no tables. Only if all goes well is it the site's afterwards."""
    return _new_file() if connection.vendor == "sqlite" else _new_tables()


def sqlite_files() -> list[Path]:
    """The database, and the two files that belong to it while it is open or after a crash."""
    return [Path(f"{connection.settings_dict['NAME']}{end}") for end in ("", "-wal", "-shm")]


def _has_other_connections() -> bool:
    if connection.vendor != "sqlite":
        with connection.cursor() as cursor:
            cursor.execute(_OTHERS)
            return cursor.fetchone() is not None
    connection.close()
    with closing(sqlite3.connect(connection.settings_dict["NAME"], timeout=0)) as probe:
        try:
            probe.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
        except sqlite3.DatabaseError as error:
            return error.sqlite_errorname.startswith("SQLITE_BUSY")
    return False


@contextmanager
def _new_file() -> Iterator[None]:
    name = connection.settings_dict["NAME"]
    with written_whole(Path(name)) as draft:
        # Migrations that move data know only the default connection.
        connection.close()
        connection.settings_dict["NAME"] = draft
        try:
            yield
            # Closing does this too, but keeps quiet if the disk is full.
            connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            connection.close()
            for leftover in sqlite_files()[1:]:
                with suppress(OSError):
                    leftover.unlink()
            connection.settings_dict["NAME"] = name
        refuse_if_in_use()
        for leftover in sqlite_files()[1:]:
            leftover.unlink(missing_ok=True)


@contextmanager
def _new_tables() -> Iterator[None]:
    steps = schema.applied()
    ours = [*(rows.tables_of(schema.models_after(steps)) if steps else []), "django_migrations"]
    with transaction.atomic():
        names = ", ".join(map(connection.ops.quote_name, ours))
        connection.cursor().execute(f"DROP TABLE IF EXISTS {names} CASCADE")
        yield

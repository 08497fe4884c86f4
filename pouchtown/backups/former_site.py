"""The site that a restore would replace: whether it holds anything, and how it is kept."""

import shutil
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError
from django.db import DatabaseError, connection
from django.utils.translation import gettext as _

from pouchtown import database, schema
from pouchtown.backups import making, replacing, rows

# Nobody can touch a starter without an account.
_SIGNS_OF_USE = {"accounts_editor": {}, "play_room": {}, "authoring_pack": {"starter": ""}}


def is_empty() -> bool:
    """A SQLite file that is damaged, or too new for this program, may hold anything."""
    try:
        if not (steps := schema.applied()):
            return True
        if steps - schema.known():
            if connection.vendor == "sqlite":
                return False
            raise CommandError(
                _("A newer Pouchtown has used this database. Restore into an empty one instead.")
            )
        tables = rows.tables_of(schema.models_after(steps))
        return not any(
            tables[name]._base_manager.filter(**which).exists()
            for name, which in _SIGNS_OF_USE.items()
            if name in tables
        )
    except DatabaseError:
        if connection.vendor != "sqlite":
            raise
        return False


def keep() -> Path:
    """Gives the place: a backup, or a folder with the bare files if they can't be read."""
    place = database.new_place_for_a_copy("before-restore")
    try:
        making.write_backup(place.with_suffix(".zip"))
    except (DatabaseError, ImproperlyConfigured):
        if connection.vendor != "sqlite":
            raise
    else:
        return place.with_suffix(".zip")
    connection.close()
    place.mkdir(mode=0o700)
    files = replacing.sqlite_files()
    for file in [*files, files[0].with_name("secret-key")]:
        if file.exists():
            shutil.copy2(file, place)
    return place

"""Makes the site what a backup holds: migrates to its state, loads it, and migrates on."""

import logging
from pathlib import Path

from django.conf import settings
from django.core.files import File
from django.core.management.color import no_style
from django.db import IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.utils.translation import gettext as _

from authoring.library import shelving
from pouchtown import database, schema
from pouchtown.backups import archive, making, replacing, rows
from pouchtown.backups.progress import Progress, say
from pouchtown.whole_files import written_whole


def check_fits(backup: archive.Backup, path: Path) -> None:
    steps = set(backup.about.migrations)
    if steps - schema.known():
        raise archive.too_new(path)
    models = rows.tables_of(schema.models_after(steps))
    expected = {name: set(rows.columns_of(model)) for name, model in models.items()}
    found = {name: set(table.columns) for name, table in backup.about.tables.items()}
    for name in sorted(expected.keys() | found.keys()):
        if expected.get(name) != found.get(name):
            raise archive.altered(path, name)


def restore(backup: archive.Backup, path: Path) -> None:
    """If it fails, the database is as it was. No file is deleted: the daily tidying sees to it."""
    with written_whole(settings.DATA_DIR / "secret-key") as key:
        with backup.open(archive.KEY) as file:
            key.write_bytes(file.read())
        with replacing.new_database():
            say(_("Making the tables…"))
            _migrate_to(backup.about.migrations)
            try:
                _load_tables(backup)
            except IntegrityError:
                raise archive.altered(path, archive.TABLES) from None
            _save_files(backup)


def bring_up_to_date() -> None:
    database.migrate(keeping_a_copy=False)
    shelving.catch_up()


def _migrate_to(steps: list[schema.Step]) -> None:
    executor = MigrationExecutor(connection)
    # As targets, the earlier steps of an app would mean going back to them.
    latest = [
        step
        for step in steps
        if not any(
            child.key[0] == step[0] and child.key in steps
            for child in executor.loader.graph.node_map[step].children
        )
    ]
    executor.migrate(latest)


@transaction.atomic
def _load_tables(backup: archive.Backup) -> None:
    tables = backup.about.tables
    models = rows.tables_of(schema.models_after(backup.about.migrations))
    progress = Progress(_("Filling the database…"), sum(table.rows for table in tables.values()))
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            # The migrations ran in this transaction, and left some checks immediate.
            cursor.execute("SET CONSTRAINTS ALL DEFERRED")
            # psycopg would warn of a row that is refused, ahead of our sentence about it.
            logging.getLogger("psycopg").setLevel(logging.ERROR)
        for name, model in models.items():
            # A migration may have put rows in, and the backup has those too.
            cursor.execute(f"DELETE FROM {connection.ops.quote_name(name)}")
            with backup.open(f"{archive.TABLES}{name}.jsonl") as lines:
                rows.load(model, tables[name].columns, progress.through(lines))
        connection.check_constraints()
        for statement in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
            cursor.execute(statement)
        if connection.vendor == "postgresql":
            cursor.execute(f"ANALYZE {', '.join(map(connection.ops.quote_name, models))}")


def _save_files(backup: archive.Backup) -> None:
    files = [
        (storage, name, name.removeprefix(folder))
        for folder, storage in making.storages().items()
        for name in backup.names_in(folder)
    ]
    progress = Progress(_("Copying pictures, sounds and fonts…"), len(files))
    for storage, name, path in progress.through(files):
        with backup.open(name) as file:
            storage.save(path, File(file))

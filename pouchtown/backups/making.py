"""Writes a backup of a site that may be in use."""

import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.conf import settings
from django.core.files.storage import Storage, default_storage
from django.core.management import CommandError
from django.db import connection, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from media.storage import WholeFileStorage
from pouchtown import database, schema
from pouchtown.backups import archive, rows
from pouchtown.backups.progress import Progress
from pouchtown.whole_files import written_whole

_MADE_AGAIN = f"{archive.FILES}kits/"


def storages() -> dict[str, Storage]:
    """By the folder that each has in a backup."""
    fonts = WholeFileStorage(settings.DATA_DIR / "fonts")
    return {archive.FILES: default_storage, archive.FONTS: fonts}


def write_backup(path: Path) -> None:
    """Raises `OSError`, and then a file that was at `path` is as it was."""
    with written_whole(path) as draft, zipfile.ZipFile(draft, "w") as packed:
        writer = archive.Writer(packed)
        # Files come and go while the site is used. Taken on both sides of the snapshot's
        # moment, they include those that it names.
        _add_files(writer, _("Copying pictures, sounds and fonts…"))
        with _snapshot():
            steps = schema.applied()
            database.refuse_newer(steps)
            _add_files(writer, _("Copying what has arrived meanwhile…"))
            _add_tables(writer, steps)
        writer.add(archive.KEY, [settings.SECRET_KEY.encode()])
        writer.seal()


@contextmanager
def _snapshot() -> Iterator[None]:
    """All reads see the moment of the first, and no writer waits for them."""
    if connection.vendor == "sqlite":
        # `atomic` would begin by taking the one write lock.
        connection.cursor().execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            connection.rollback()
    else:
        with transaction.atomic():
            connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield


def _add_tables(writer: archive.Writer, steps: set[schema.Step]) -> None:
    made_at, models = timezone.now(), rows.tables_of(schema.models_after(steps))
    tables = {
        name: archive.StoredTable(
            columns=list(rows.columns_of(model)), rows=model._base_manager.count()
        )
        for name, model in models.items()
    }
    about = archive.About(
        format=archive.FORMAT, made_at=made_at, migrations=sorted(steps), tables=tables
    )
    writer.add(archive.ABOUT, [about.model_dump_json(indent=1).encode()])
    progress = Progress(_("Copying the database…"), sum(table.rows for table in tables.values()))
    for name, model in models.items():
        writer.add(f"{archive.TABLES}{name}.jsonl", progress.through(rows.lines_of(model)))


def _add_files(writer: archive.Writer, work: str) -> None:
    new = [
        (folder, storage, path)
        for folder, storage in storages().items()
        for path in _paths(storage, "")
        if folder + path not in writer and not (folder + path).startswith(_MADE_AGAIN)
    ]
    if not new:
        return
    for folder, storage, path in Progress(work, len(new)).through(new):
        if not archive.is_plain(path):
            words = _("The name of %(name)r can't be used on every system. Rename that file.")
            raise CommandError(words % {"name": folder + path})
        try:
            file = storage.open(path)
        except FileNotFoundError:
            continue
        except OSError as error:
            words = _("Pouchtown can't read %(path)s (%(reason)s).")
            raise CommandError(words % {"path": folder + path, "reason": error.strerror}) from error
        with file:
            writer.add(folder + path, archive.pieces_of(file))


def _paths(storage: Storage, folder: str) -> Iterator[str]:
    with suppress(FileNotFoundError):
        folders, names = storage.listdir(folder)
        yield from (folder + name for name in sorted(names) if not name.endswith(".part"))
        for inner in sorted(folders):
            yield from _paths(storage, f"{folder}{inner}/")

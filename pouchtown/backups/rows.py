"""A table as lines of JSON that mean the same to every database, and lose nothing.

Django's serializers won't do: they cut microseconds, and know only today's models.
"""

import base64
import json
from collections.abc import Iterable, Iterator
from typing import Any

from django.apps.registry import Apps
from django.core.exceptions import ValidationError
from django.core.management import CommandError
from django.db import DataError, IntegrityError, connection, transaction
from django.db.models import Field, JSONField, Model, TextField
from django.db.models.functions import Cast
from django.utils.translation import gettext as _

# One row may hold a whole pack.
_ROWS_READ_AT_ONCE = 50
_BYTES_WRITTEN_AT_ONCE = 2**19


def tables_of(apps: Apps) -> dict[str, type[Model]]:
    models = apps.get_models(include_auto_created=True)
    stored = (model for model in models if model._meta.managed and not model._meta.proxy)
    return {model._meta.db_table: model for model in stored}


def columns_of(model: type[Model]) -> "dict[str, Field[Any, Any]]":
    fields = model._meta.local_concrete_fields
    return {field.column: field for field in fields if not field.generated}


def lines_of(model: type[Model]) -> Iterator[bytes]:
    # JSON goes as its text, which keeps the order of its keys, and null apart from NULL.
    wanted = [
        Cast(field.attname, TextField()) if isinstance(field, JSONField) else field.attname
        for field in columns_of(model).values()
    ]
    rows = model._base_manager.order_by("pk").values_list(*wanted)
    for row in rows.iterator(_ROWS_READ_AT_ONCE):
        yield json.dumps(row, default=_as_text, separators=(",", ":")).encode() + b"\n"


def load(model: type[Model], columns: list[str], lines: Iterable[bytes]) -> None:
    """Plain SQL, so that no default and no `auto_now` has a say."""
    table, quoted = model._meta.db_table, connection.ops.quote_name
    fields = [columns_of(model)[column] for column in columns]
    names, places = ", ".join(map(quoted, columns)), ", ".join(["%s"] * len(columns))
    statement = f"INSERT INTO {quoted(table)} ({names}) VALUES ({places})"
    for batch in _batches(lines):
        if not _insert(statement, fields, batch.values()):
            continue
        for number, line in batch.items():
            if reason := _insert(statement, fields, [line]):
                words = _("This database can't take row %(row)d of %(table)s (%(reason)s).")
                raise CommandError(words % {"row": number, "table": table, "reason": reason})


def _as_text(value: object) -> str:
    return base64.b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


def _batches(lines: Iterable[bytes]) -> Iterator[dict[int, bytes]]:
    batch, size = {}, 0
    for number, line in enumerate(lines, start=1):
        batch[number] = line
        if (size := size + len(line)) >= _BYTES_WRITTEN_AT_ONCE:
            yield batch
            batch, size = {}, 0
    if batch:
        yield batch


def _insert(statement: str, fields: "list[Field[Any, Any]]", lines: Iterable[bytes]) -> str:
    """All or none. Gives the reason for none."""
    try:
        with transaction.atomic(), connection.cursor() as cursor:
            rows = [
                [
                    value
                    if value is None or isinstance(field, JSONField)
                    else field.get_db_prep_save(field.to_python(value), cursor.db)
                    for field, value in zip(fields, json.loads(line), strict=True)
                ]
                for line in lines
            ]
            cursor.executemany(statement, rows)
    except (DataError, IntegrityError, ValidationError, ValueError, TypeError) as error:
        return str(error).partition("\n")[0] or type(error).__name__
    return ""

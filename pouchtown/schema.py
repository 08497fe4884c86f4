"""Which migrations a database has had, beside those that this program has."""

from collections.abc import Collection

from django.apps.registry import Apps
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

#: An app's label and a migration's name.
Step = tuple[str, str]


def applied() -> set[Step]:
    """Empty for a database that has never been used."""
    return set(MigrationRecorder(connection).applied_migrations())


def known() -> set[Step]:
    return set(MigrationLoader(None).graph.nodes)


def models_after(steps: Collection[Step]) -> Apps:
    """The models as they were then, whatever they have become since."""
    return MigrationLoader(None).project_state(sorted(steps)).apps

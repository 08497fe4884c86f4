"""Which database a run is on: SQLite, or PostgreSQL with `POUCHTOWN_TEST_DATABASE=postgres`."""

import os
import sqlite3
from contextlib import closing

import pytest

from tests.support import postgres

ON_POSTGRES = os.environ.get("POUCHTOWN_TEST_DATABASE") == "postgres"
_IN_PROCESS = {"db", "transactional_db", "_django_db_helper"}


def pytest_addoption(parser):
    parser.addoption(
        "--second-pass",
        action="store_true",
        help="only the tests that use the database in-process, less `on_one`, and `on_both`",
    )


def pytest_ignore_collect(collection_path, config):
    # The rules are free of Django, and their tests are the slowest to collect.
    if config.getoption("second_pass") and collection_path == config.rootpath / "tests/games":
        return True
    return None


def pytest_collection_modifyitems(config, items):
    if config.getoption("second_pass"):
        items[:] = [item for item in items if _is_for_both(item)]


def _is_for_both(item):
    if item.get_closest_marker("on_both"):
        return True
    if on_one := item.get_closest_marker("on_one"):
        assert on_one.args, f"{item.nodeid} must say why one database is enough."
        return False
    in_process = item.get_closest_marker("django_db") or _IN_PROCESS & set(item.fixturenames)
    return in_process and not item.get_closest_marker("browser")


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings_parallel_suffix):
    """Not the `postgres` fixture's server, which some tests stop."""
    if not ON_POSTGRES:
        yield
        return
    from django.db import connection

    with postgres.running() as server:
        connection.settings_dict["PORT"] = server.port
        yield


def copy_database(source, target):
    """Two SQLite files or two PostgreSQL addresses. A server may be running on either."""
    if isinstance(source, str):
        postgres.copy(source, target)
        return
    with closing(sqlite3.connect(source)) as one, closing(sqlite3.connect(target)) as other:
        one.backup(other)

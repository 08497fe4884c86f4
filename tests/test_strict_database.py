"""PostgreSQL refuses what SQLite takes: NUL in text, text past a length, and huge numbers."""

import re

import pytest

from tests.support.databases import ON_POSTGRES
from tests.support.private_world import World
from tests.support.routes import PRIVATE, ROLES
from tests.support.walking import send

pytestmark = pytest.mark.skipif(not ON_POSTGRES, reason="SQLite takes it all.")


def _spoiled(row):
    """The row's request, with one value at a time gone wrong."""
    for name in re.findall(r"{\w+}", row.path):
        yield row.path.replace(name, "a%00b"), row.form
    # All of the studio's actions read these two in one place.
    usual = set() if row.form.get("do", "publish") == "publish" else {"token", "seen"}
    for name in sorted(row.form.keys() - {"file", "do", *usual}):
        for wrong in ("a\0b", "9" * 300):
            yield row.path, row.form | {name: wrong}
    if row.method == "GET" and row.shows:
        yield f"{row.path.partition('?')[0]}?q=a%00b&open=a%00b&page=a%00b", {}


def test_no_value_in_an_address_or_a_form_breaks_a_page(db, stored_files, run_jobs, monkeypatch):
    monkeypatch.setattr("django.test.client.store_rendered_templates", lambda *_, **__: None)
    world, faults, count = World(run_jobs), [], 0
    for row in PRIVATE:
        role = "owner" if "owner" in row.who else next((r for r in ROLES if r in row.who), "owner")
        for path, form in _spoiled(row):
            count += 1
            try:
                assert send(world, role, row.method, path, form)[0].status_code < 500
            except Exception as error:
                faults.append(f"{row.method} {path} {form!r:.150}: {error!r:.90}")
    assert count > 100
    assert not faults, "\n".join(faults)

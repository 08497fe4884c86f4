"""A pack file with a photo and a recording, and a look at all that a site keeps."""

import tempfile
from pathlib import Path

import pytest
from django.apps import apps


@pytest.fixture
def sample():
    return (Path(__file__).parent / "samples/format-1/pouch.pouchtown").read_bytes()


@pytest.fixture
def leftovers(db, stored_files, tmp_path, monkeypatch):
    """Call it for the stored and temporary files, and the tables of packs that have rows."""
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    tables = [m for m in apps.get_models() if m.__module__.startswith(("authoring.", "play."))]
    # The library's index has a row that its writers lock. Its words are counted by `Listing`.
    tables.remove(apps.get_model("library.Term"))
    return lambda: [
        *stored_files(),
        *temporary.iterdir(),
        *(table.__name__ for table in tables if table.objects.exists()),
    ]

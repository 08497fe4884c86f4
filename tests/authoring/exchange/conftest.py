from tests.authoring.pack_files.conftest import leftovers, sample  # noqa: F401

"""An empty pack that photos are sent to."""

import pytest

from tests.authoring.pouch.photos.pictures import PhotoTab


@pytest.fixture
def tab(editor_client, run_jobs, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    made = PhotoTab.on_new_pack(editor_client, game="pouch")
    made.run_jobs = run_jobs
    return made

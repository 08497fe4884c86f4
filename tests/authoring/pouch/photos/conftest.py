"""An empty pack that photos are sent to."""

from functools import cache

import pytest

from authoring.pouch.photos import arrivals, closer, retracing
from media.tracing import trace
from tests.authoring.pouch.photos.pictures import PhotoTab

_traced = cache(trace)


def trace_once(data, *, progress, drawing=None, taps=(), model=False):
    """The real tracer, which many tests ask the same of."""
    progress(0.5)
    return _traced(data, drawing=drawing, taps=tuple(taps))


@pytest.fixture
def tab(editor_client, run_jobs, settings, tmp_path, monkeypatch):
    settings.MEDIA_ROOT = tmp_path
    for module in (arrivals, retracing):
        monkeypatch.setattr(module, "trace", trace_once)
    monkeypatch.setattr(closer, "model_is_installed", lambda: False)
    made = PhotoTab.on_new_pack(editor_client, game="pouch")
    made.run_jobs = run_jobs
    return made

"""The studio's periodic work."""

from datetime import timedelta

from authoring.unused_files import named_files
from jobs import Run, every
from media import store


@every(timedelta(days=1))
def clear_unused_files(run: Run) -> int:
    return store.clear_away(but=set(named_files()))

"""The rooms' periodic work."""

from datetime import timedelta

from jobs import Run, every
from play.results import idle_rooms


@every(timedelta(days=1))
def delete_idle_rooms(run: Run) -> int:
    return idle_rooms.delete_idle_rooms()

"""A lesson's tables as the teacher sees them. It may be on the whiteboard, so it has no secret."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from django.utils import timezone
from django.utils.translation import ngettext_lazy

from authoring import versions
from games.game import Outcome, Progress
from play.classes.dealing import current_games
from play.classes.models import Lesson, TableGame
from play.classes.signs import Sign
from play.joining.attendance import is_quiet
from play.models import Device, Room, Seat
from play.rooms import game_of

# At a real table the children have more to do between two taps.
_STUCK_SECONDS, _STUCK_SECONDS_AT_A_REAL_TABLE = 90, 240
_STUCK_TURNS = 5

_HOW_FAR = {
    "steps": ngettext_lazy("%(done)d of %(all)d step", "%(done)d of %(all)d steps", "all"),
    "cards": ngettext_lazy("%(done)d of %(all)d card", "%(done)d of %(all)d cards", "all"),
    "rounds": ngettext_lazy("%(done)d of %(all)d round", "%(done)d of %(all)d rounds", "all"),
    "hints": ngettext_lazy("%(done)d of %(all)d hint", "%(done)d of %(all)d hints", "all"),
}

_Standing = Literal[
    "over", "paused", "empty", "cut_off", "waiting", "stuck", "last_round", "playing"
]


@dataclass(frozen=True)
class _SeenDevice:
    id: int
    pets: list[str]
    is_whiteboard: bool
    is_awake: bool
    is_on_a_break: bool


@dataclass(frozen=True)
class SeenTable:
    game: TableGame
    room: Room
    devices: list[_SeenDevice]
    #: The pets that the game waits for.
    due: list[str]
    moment: int
    progress: Progress
    outcome: Outcome | None
    #: For how long it could have moved, and hasn't.
    still_seconds: float

    @property
    def sign(self) -> Sign:
        return self.game.table.sign

    @property
    def is_unfinished(self) -> bool:
        return self.outcome is None

    @property
    def how_far(self) -> str:
        """Such as "2 of 4 hints". Naming the owner is a step of the bar, but no hint."""
        most = self.progress.of - (self.progress.unit == "hints")
        counts = {"done": min(self.progress.done, most), "all": most}
        return _HOW_FAR[self.progress.unit] % counts if most > 0 else "–"

    @property
    def stage(self) -> str:
        """A release is for the stage that she saw, so that a double tap gives one hint."""
        return f"{self.game.id}/{self.progress.done}"

    @property
    def has_a_hint_to_come(self) -> bool:
        """The last step of a riddle is to name the owner."""
        return self.is_unfinished and self.progress.done + 1 < self.progress.of

    @property
    def questions_missed(self) -> int:
        return sum(bool(each.wrong) for each in self.progress.questions)

    def has_missed(self, question: str) -> bool:
        return any(each.key == question and each.wrong for each in self.progress.questions)

    @property
    def is_awake(self) -> bool:
        return any(device.is_awake for device in self.devices)

    @property
    def can_play(self) -> bool:
        return self.is_awake and not self.room.is_held

    @property
    def is_still(self) -> bool:
        limit = _STUCK_SECONDS_AT_A_REAL_TABLE if self.room.is_at_a_real_table else _STUCK_SECONDS
        return self.still_seconds >= limit

    @property
    def still_minutes(self) -> int:
        return int(self.still_seconds // 60)

    @property
    def standing(self) -> _Standing:
        if self.outcome:
            return "over"
        if self.room.is_held:
            return "paused"
        if not self.is_awake:
            return "cut_off" if self.devices else "empty"
        if self.progress.awaits_release:
            return "waiting"
        if self.is_still or self.progress.stalled >= _STUCK_TURNS:
            return "stuck"
        return "last_round" if self.progress.is_last_round else "playing"


def tables_of(lesson: Lesson) -> list[SeenTable]:
    """Four queries, however many tables there are."""
    published, now = versions.by_id(lesson.version_id), timezone.now()
    rules = game_of(published, lesson.way)
    games = [(game, game.room) for game in current_games(lesson) if game.room]
    ids = [room.id for _, room in games]
    seats: dict[int, list[Seat]] = defaultdict(list)
    for seat in Seat.objects.filter(room__in=ids).order_by("number"):
        seats[seat.room_id].append(seat)
    devices: dict[int, list[_SeenDevice]] = defaultdict(list)
    for device in Device.objects.filter(room__in=ids).order_by("id"):
        devices[device.room_id].append(_seen(device, seats[device.room_id]))

    def seen(game: TableGame, room: Room) -> SeenTable:
        state = rules.state.validate_json(room.state)
        due = rules.due(state)
        return SeenTable(
            game=game,
            room=room,
            devices=devices[room.id],
            due=[seat.pet for seat in seats[room.id] if seat.number in due],
            moment=rules.moment(state),
            progress=rules.progress(published.content, state),
            outcome=rules.outcome(state),
            still_seconds=_still_seconds(lesson, max(room.moved_at, game.idle_at), now),
        )

    return [seen(game, room) for game, room in games]


def _seen(device: Device, seats: list[Seat]) -> _SeenDevice:
    return _SeenDevice(
        id=device.id,
        pets=[seat.pet for seat in seats if seat.device_id == device.id],
        is_whiteboard=device.is_whiteboard,
        is_awake=not is_quiet(device),
        is_on_a_break=device.paused_at is not None,
    )


def _still_seconds(lesson: Lesson, since: datetime, now: datetime) -> float:
    return (now - since).total_seconds() if lesson.is_attended else 0

"""A class, its tables, its lessons, and the games played in them. No child is named here."""

import secrets
import uuid
from datetime import timedelta

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from play.classes import limits
from play.classes.signs import Sign

_SILENCE = timedelta(seconds=60)


def new_card() -> str:
    return secrets.token_hex(10)


class SchoolClass(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    teacher = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="classes")
    name = models.CharField(_("name"), max_length=limits.NAME_LENGTH)
    #: The lesson that the table cards lead to. All its other open lessons are paused.
    lesson = models.ForeignKey("Lesson", models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = _("class")
        verbose_name_plural = _("classes")

    def __str__(self) -> str:
        return self.name


class ClassTable(models.Model):
    """A table in the classroom. It is kept, with its card, when a lesson has fewer tables."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="tables")
    #: From 1. It gives the table its picture and colour.
    number = models.PositiveSmallIntegerField()
    #: In the address on the table's card.
    card = models.CharField(max_length=32, unique=True, default=new_card)
    #: The site's address when this card was last printed, or "" if it never was.
    printed_with = models.CharField(max_length=300, blank=True)

    class Meta:
        ordering = ("number",)
        constraints = (
            models.UniqueConstraint(fields=["school_class", "number"], name="one_table_a_number"),
        )

    def __str__(self) -> str:
        return str(self.number)

    @property
    def sign(self) -> Sign:
        return Sign(self.number)


class Lesson(models.Model):
    """One pack and one set-up, played at all tables, perhaps over several days."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="lessons")
    version = models.ForeignKey("authoring.Version", models.CASCADE, related_name="+")
    #: One of the pack's ways in `games.registry`.
    way = models.CharField(max_length=20, blank=True, default="")
    #: What each of its rooms is opened with.
    options = models.JSONField()
    #: The form that started it, as a query, from which the class's next form starts.
    form = models.TextField(blank=True)

    volume = models.PositiveSmallIntegerField(default=100)
    is_muted = models.BooleanField(default=False)
    is_paused = models.BooleanField(default=False)

    #: The time that the teacher has, or None for as long as it takes.
    minutes = models.PositiveSmallIntegerField(null=True)
    #: Whether the last round comes by itself when time is nearly up. Else she is asked.
    ends_by_itself = models.BooleanField(default=True)
    seconds_played = models.FloatField(default=0)
    #: Up to when `seconds_played` is counted. None while the clock stands.
    counted_at = models.DateTimeField(null=True)

    #: Every table has been given its last round.
    is_finishing = models.BooleanField(default=False)
    started_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return str(self.id)

    @property
    def hints_wait(self) -> bool:
        """Whether each hint comes only when the teacher releases it."""
        return bool(self.options.get("source") == "release")

    @property
    def is_attended(self) -> bool:
        """Whether a tablet was heard of late. A longer silence is no part of the lesson."""
        return self.counted_at is not None and timezone.now() - self.counted_at < _SILENCE


class TableGame(models.Model):
    """A game that one table played in a lesson. It outlives its room."""

    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="games")
    table = models.ForeignKey(ClassTable, models.CASCADE, related_name="games")
    room = models.OneToOneField("play.Room", models.SET_NULL, null=True, related_name="table_game")
    #: False once the table has gone on to another game in this lesson.
    is_current = models.BooleanField(default=True)
    #: Paused on its own, whether or not the lesson is.
    is_paused = models.BooleanField(default=False)
    #: When the table last could not play, being paused or without a device.
    idle_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=["lesson", "table"],
                condition=models.Q(is_current=True),
                name="one_game_a_table",
            ),
        )

    def __str__(self) -> str:
        return f"#{self.pk}"

"""Rooms, their seats and their move logs. Nothing here is about a person."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class Room(models.Model):
    """One game, on the version that it started with."""

    version = models.ForeignKey("authoring.Version", models.CASCADE, related_name="+")
    seed = models.CharField(max_length=64)
    options = models.JSONField()
    # Text, because PostgreSQL's JSON type reorders keys, and the rules keep their order.
    state = models.TextField()
    revision = models.PositiveIntegerField(default=0)
    started_at = models.DateTimeField(default=timezone.now)
    moved_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = _("room")
        verbose_name_plural = _("rooms")

    def __str__(self) -> str:
        return f"#{self.pk}"


class Seat(models.Model):
    """A pet in a room. The seats of one device share a token, which is in the page's address."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    pet = models.CharField(max_length=20)
    token = models.CharField(max_length=64, db_index=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["room", "number"], name="one_pet_a_seat"),)

    def __str__(self) -> str:
        return self.pet


class Move(models.Model):
    """An entry of the log, which with the room's seed replays the game."""

    class Kind(models.TextChoices):
        MOVE = "move"
        #: Sent by the page and not by a player, such as a pause. It is never taken back.
        ASIDE = "aside"
        #: Takes back the last move that still stands.
        BACK = "back"

    room = models.ForeignKey(Room, models.CASCADE, related_name="moves", db_index=False)
    revision = models.PositiveIntegerField()
    tap = models.CharField(max_length=64)
    seat = models.PositiveSmallIntegerField()
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.MOVE)
    move = models.TextField(blank=True)
    at = models.FloatField(help_text=_("Seconds since 1970, as the rules were told"))

    class Meta:
        constraints = (models.UniqueConstraint(fields=["room", "tap"], name="a_tap_counts_once"),)

    def __str__(self) -> str:
        return self.move

"""Rooms, their devices, their seats and their move logs. Nothing here is about a person."""

import secrets

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.registry import AT_A_REAL_TABLE, ON_SCREEN


def _new_secret() -> str:
    return secrets.token_hex(16)


class Room(models.Model):
    """One game, on the version that it started with."""

    version = models.ForeignKey("authoring.Version", models.CASCADE, related_name="+")
    #: One of the pack's ways in `games.registry`.
    way = models.CharField(max_length=20, blank=True, default=ON_SCREEN)
    #: Known to all at the table. It is in the link to join, and in the address of each picture.
    key = models.CharField(max_length=64, default=_new_secret, db_index=True)
    seed = models.CharField(max_length=64)
    options = models.JSONField()
    # Text, because PostgreSQL's JSON type reorders keys, and the rules keep their order.
    state = models.TextField()
    #: Counts all that the devices have to hear of: moves, and changes of seats or of the below.
    revision = models.PositiveIntegerField(default=0)
    started_at = models.DateTimeField(default=timezone.now)
    moved_at = models.DateTimeField(default=timezone.now)

    #: In a class the teacher makes the adults' moves, and she starts the next game.
    is_in_class = models.BooleanField(default=False)
    #: Paused by the teacher. No device can end that.
    is_held = models.BooleanField(default=False)
    #: No further device may join.
    is_locked = models.BooleanField(default=False)
    is_muted = models.BooleanField(default=False)
    volume = models.PositiveSmallIntegerField(default=100)

    class Meta:
        verbose_name = _("room")
        verbose_name_plural = _("rooms")

    def __str__(self) -> str:
        return f"#{self.pk}"

    @property
    def is_at_a_real_table(self) -> bool:
        """The screen only helps then."""
        return self.way == AT_A_REAL_TABLE


class Device(models.Model):
    """A browser in a room. It holds one seat, several, or as a whiteboard none."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="devices")
    #: In the page's address. It is all the proof that a device has.
    token = models.CharField(max_length=64, unique=True, default=_new_secret)
    #: The device that started the game. Outside a class, it may make the adults' moves.
    is_host = models.BooleanField(default=False)
    #: Shows the table for all, and takes the taps of whoever is up.
    is_whiteboard = models.BooleanField(default=False)
    speaks = models.BooleanField(default=False)
    heard_at = models.DateTimeField(default=timezone.now)
    #: Since when its pause menu is open, in a room that goes on without it.
    paused_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"#{self.pk}"


class Seat(models.Model):
    """A pet in a room. With no device it is free."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    pet = models.CharField(max_length=20)
    device = models.ForeignKey(Device, models.SET_NULL, null=True, related_name="seats")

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
        #: One of `games.orders`. It is never taken back.
        ORDER = "order"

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

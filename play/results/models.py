"""A game's result, which outlives its room."""

from django.db import models


class Result(models.Model):
    room = models.OneToOneField("play.Room", models.SET_NULL, null=True, related_name="result")
    #: The room's revision when this was worked out.
    revision = models.PositiveIntegerField()
    version = models.ForeignKey("authoring.Version", models.CASCADE, related_name="+")
    table_game = models.OneToOneField(
        "classes.TableGame", models.CASCADE, null=True, related_name="result"
    )

    class Ending(models.TextChoices):
        OPEN = "open"
        WON = "won"
        LOST = "lost"
        #: The teacher gave a last round.
        CUT_SHORT = "cut_short"

    ending = models.CharField(max_length=10, choices=Ending)
    players = models.PositiveSmallIntegerField()
    turns = models.PositiveIntegerField()
    seconds = models.PositiveIntegerField()
    done = models.PositiveIntegerField()
    of = models.PositiveIntegerField()
    #: The teacher's hints.
    helps = models.PositiveIntegerField()
    #: Pairs of a figure or a hint that came up, and a list of the ids that it was confused with.
    tries = models.JSONField()
    #: Pairs of a question's key and a list of the wrong answers that were given.
    questions = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"#{self.pk}"


class WrongTurn(models.Model):
    """A card that was tapped after a hint that didn't rule it out. A refused move isn't logged."""

    room = models.ForeignKey("play.Room", models.CASCADE, related_name="wrong_turns")
    hint = models.CharField(max_length=64)
    child = models.CharField(max_length=64)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["room", "hint", "child"], name="a_wrong_turn_once"),
        )

    def __str__(self) -> str:
        return f"{self.hint}: {self.child}"

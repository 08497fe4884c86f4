"""What it takes to find a room and to know who is still there. Nothing here is about a person."""

from django.db import models

from play.joining import spelling


class Code(models.Model):
    """Typed as letters or tapped as pictures. A room's code passes on to the table's next game."""

    text = models.CharField(max_length=12, unique=True)
    room = models.OneToOneField("play.Room", models.CASCADE, null=True, related_name="+")
    #: In place of a room: an address on this site, such as that of a table's card.
    path = models.CharField(max_length=200, null=True, blank=True, unique=True)

    def __str__(self) -> str:
        return self.text

    @property
    def spaced(self) -> str:
        return spelling.spaced(self.text)

    @property
    def pictures(self) -> list[str]:
        """The names of drawings."""
        return [spelling.PICTURES[letter] for letter in self.text]


class Forwarding(models.Model):
    """Where a room's devices have gone, so that its link leads there too."""

    room = models.OneToOneField("play.Room", models.CASCADE, related_name="+")
    to = models.ForeignKey("play.Room", models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"#{self.room_id} to #{self.to_id}"


class Attendance(models.Model):
    room = models.OneToOneField("play.Room", models.CASCADE, related_name="+")
    #: The seats that the game was last told not to wait for.
    away = models.JSONField(default=list)
    #: When the whole table last came back from a silence or a pause.
    woke_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"#{self.room_id}"

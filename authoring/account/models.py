"""What is remembered so that storage is quick to add up. All of it can be worked out again."""

from django.conf import settings
from django.db import models

from authoring.models import Pack


class Tally(models.Model):
    """What one pack took up, when it had this revision and these versions."""

    pack = models.OneToOneField(Pack, models.CASCADE, primary_key=True, related_name="+")
    revision = models.IntegerField(default=-1)
    edits = models.PositiveIntegerField(default=0)
    versions = models.PositiveIntegerField(default=0)
    last_version = models.BigIntegerField(default=0)

    draft_bytes = models.BigIntegerField(default=0)
    version_bytes = models.BigIntegerField(default=0)
    #: The size of each picture and recording, by its name.
    files = models.JSONField(default=dict)

    def __str__(self) -> str:
        return str(self.pk)


class Waiting(models.Model):
    """An upload that no pack names yet. It counts for as long as the store holds it."""

    held = models.CharField(max_length=32, primary_key=True)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    size = models.BigIntegerField()

    def __str__(self) -> str:
        return self.held

"""A pack file that somebody has sent: an editor to look into it, or a visitor to play it."""

import secrets

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from authoring.models import Pack
from games.packs import parts
from games.registry import GAMES


def _new_key() -> str:
    return secrets.token_hex(16)


class Arrival(models.Model):
    #: In its page's address. For a visitor it is all the proof there is.
    key = models.CharField(primary_key=True, max_length=32, default=_new_key, editable=False)
    #: None for a visitor.
    editor = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+"
    )
    #: The file as it came, until its job has cleaned it.
    held = models.CharField(max_length=32, blank=True)
    job = models.ForeignKey("jobs.Job", models.SET_NULL, null=True, related_name="+")
    #: The cleaned pack. It is noted before its media is stored, so that none is ever stray.
    draft = models.JSONField(null=True)
    ready_at = models.DateTimeField(null=True)
    #: What an editor made of it. That pack stays when the arrival goes.
    imported = models.ForeignKey(Pack, models.CASCADE, null=True, related_name="+")
    #: What a visitor plays. That pack goes with the arrival.
    visitors_pack = models.OneToOneField(Pack, models.CASCADE, null=True, related_name="visit")
    ends_at = models.DateTimeField(db_index=True)

    class Meta:
        verbose_name = _("opened pack file")
        verbose_name_plural = _("opened pack files")

    def __str__(self) -> str:
        return str((self.draft or {}).get("title", ""))

    def content(self) -> parts.Pack:
        content: parts.Pack = GAMES[self.draft["game"]].content.model_validate(self.draft)
        return content

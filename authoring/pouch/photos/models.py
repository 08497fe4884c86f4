"""A file that was sent to a draft, what was traced from it, and the link that a phone sends by."""

import secrets

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from authoring.models import Pack
from jobs.models import Job


def _unguessable() -> str:
    return secrets.token_hex(16)


class PhoneLink(models.Model):
    """Whoever has its token may add pictures to one draft, in the editor's name, for a while."""

    token = models.CharField(_("token"), max_length=32, unique=True, default=_unguessable)
    pack = models.ForeignKey(Pack, models.CASCADE, related_name="+", verbose_name=_("pack"))
    editor = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", verbose_name=_("editor")
    )
    expires_at = models.DateTimeField(_("expires"))

    class Meta:
        verbose_name = _("phone link")
        verbose_name_plural = _("phone links")

    def __str__(self) -> str:
        return str(self.pack)


class Upload(models.Model):
    id = models.CharField(primary_key=True, max_length=32, default=_unguessable, editable=False)
    pack = models.ForeignKey(Pack, models.CASCADE, related_name="+", verbose_name=_("pack"))
    editor = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", verbose_name=_("editor")
    )
    link = models.ForeignKey(
        PhoneLink, models.SET_NULL, null=True, related_name="uploads", verbose_name=_("phone link")
    )
    #: The browser's name for the file, so that one sent twice counts once.
    key = models.CharField(_("key"), max_length=40)
    file_name = models.TextField(_("file name"))

    #: The store's key to the file as it came, until there is a clean copy in `picture`.
    held = models.CharField(_("raw file"), max_length=32, blank=True)
    picture = models.CharField(_("picture"), max_length=80, blank=True)
    job = models.ForeignKey(Job, models.SET_NULL, null=True, related_name="+")
    #: The model's trace, which follows the quick one, and the sentence if it had to fall back.
    closer_job = models.ForeignKey(Job, models.SET_NULL, null=True, related_name="+")
    fallback = models.TextField(_("why the model was not used"), blank=True, default="")

    #: The ids of its traces, the main thing first. With nothing found, one that has no outline.
    traces = models.JSONField(_("traces"), default=list)
    message = models.TextField(_("message"), blank=True)
    is_put_away = models.BooleanField(_("put away"), default=False)
    created_at = models.DateTimeField(_("created"), auto_now_add=True)
    finished_at = models.DateTimeField(_("finished"), null=True, blank=True)

    class Meta:
        verbose_name = _("upload")
        verbose_name_plural = _("uploads")
        constraints = [models.UniqueConstraint("pack", "key", name="one_upload_a_key")]

    def __str__(self) -> str:
        return self.file_name

    @property
    def is_pending(self) -> bool:
        return self.finished_at is None and self.job is not None and not self.job.is_finished

    @property
    def token(self) -> str:
        """Of the edit that adds its cards."""
        return f"photo{self.id}-1"


class Trace(models.Model):
    """One thing, as traced with these taps. Once it is ready it never changes.

    Its id can't be guessed, and a figure that names it may use it: so may a copy of the pack.
    """

    id = models.CharField(primary_key=True, max_length=32, editable=False)
    pack = models.ForeignKey(Pack, models.CASCADE, related_name="+", verbose_name=_("pack"))
    picture = models.CharField(_("picture"), max_length=80, blank=True)
    taps = models.JSONField(_("taps"), default=list)
    drawing = models.BooleanField(_("said to be a drawing"), null=True)
    job = models.ForeignKey(Job, models.SET_NULL, null=True, related_name="+")
    is_ready = models.BooleanField(_("ready"), default=False)

    kind = models.CharField(_("kind"), max_length=10, blank=True)
    #: The picture's size, and the outline on it, in units that make its longer side 1,000.
    width = models.FloatField(_("width"), default=0)
    height = models.FloatField(_("height"), default=0)
    rings = models.JSONField(_("rings"), default=list)
    #: The left, top, right and bottom of what is shown close up. It stays put from tap to tap.
    frame = models.JSONField(_("frame"), default=list)

    outline = models.JSONField(_("outline"), null=True)
    backdrop = models.JSONField(_("backdrop"), null=True)
    is_measured = models.BooleanField(_("measured"), default=False)
    #: Sentences that say what would help.
    doubts = models.JSONField(_("doubts"), default=list)
    fallback = models.TextField(_("why the model was not used"), blank=True, default="")

    class Meta:
        verbose_name = _("trace")
        verbose_name_plural = _("traces")

    def __str__(self) -> str:
        return self.id

    @property
    def figure_id(self) -> str:
        """Of the figure that it becomes. Children see this, so it is only a part of the id."""
        return self.id[:10]

    @property
    def pictures(self) -> list[str]:
        return [name for name in (self.picture, self.backdrop and self.backdrop["picture"]) if name]

    @property
    def takes_taps(self) -> bool:
        """The shape of an SVG or a transparent picture is exact already."""
        return self.kind in ("photo", "drawing")

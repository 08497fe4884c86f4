"""A pack with its draft, the versions made from it, and the log of its edits."""

import secrets
import uuid
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.packs import parts
from games.registry import GAMES


class Visibility(models.TextChoices):
    PRIVATE = "private", _("Private")
    BY_LINK = "link", _("Open by link")
    LISTED = "listed", _("Listed in the library")


class Pack(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="packs",
        verbose_name=_("owner"),
    )
    game = models.CharField(_("game"), max_length=20)
    draft = models.JSONField(_("draft"))
    #: Counts the draft's edits. A write holds only if this is still what the writer read.
    revision = models.PositiveIntegerField(_("revision"), default=0)

    #: Given once, so that printed codes keep working whatever happens to the title.
    slug = models.SlugField(_("address"), max_length=80, blank=True)
    visibility = models.CharField(
        _("who may open it"), max_length=10, choices=Visibility, default=Visibility.BY_LINK
    )
    live = models.ForeignKey(
        "Version",
        models.PROTECT,
        null=True,
        blank=True,
        related_name="+",
        verbose_name=_("live version"),
    )

    #: The version that was live when the pack was last unpublished.
    unpublished_number = models.PositiveIntegerField(null=True, editable=False)

    #: Which starter this is, so that it is added only once.
    starter = models.CharField(_("starter"), max_length=40, blank=True)

    created_at = models.DateTimeField(_("created"), auto_now_add=True)
    edited_at = models.DateTimeField(_("edited"), auto_now_add=True)
    deleted_at = models.DateTimeField(_("deleted"), null=True, blank=True)

    class Meta:
        verbose_name = _("pack")
        verbose_name_plural = _("packs")
        constraints = [
            models.UniqueConstraint("slug", condition=~models.Q(slug=""), name="one_pack_a_slug"),
            models.UniqueConstraint(
                "starter", condition=~models.Q(starter=""), name="each_starter_once"
            ),
        ]

    def __str__(self) -> str:
        return str(self.draft.get("title", "")).strip() or gettext("Untitled pack")

    def content_from(self, document: object) -> parts.Pack:
        """Its draft or one of its versions, as its game reads it."""
        content: parts.Pack = GAMES[self.game].content.model_validate(document)
        return content

    def clean(self) -> None:
        if self.starter and self.visibility == Visibility.BY_LINK:
            raise ValidationError(
                gettext("Anyone can guess a starter’s address. List it, or make it private.")
            )


def lock_pack(pack_id: uuid.UUID) -> bool:
    """Writers take turns until their transaction ends. Says whether the pack is still there.

    A write takes the row's lock on every database, which `select_for_update` doesn't on SQLite.
    """
    return bool(Pack.objects.filter(pk=pack_id).update(revision=models.F("revision")))


def _new_key() -> str:
    return secrets.token_hex(12)


class Version(models.Model):
    """A snapshot of a draft. It never changes, so a room can keep it and a process can cache it."""

    pack = models.ForeignKey(Pack, models.PROTECT, related_name="versions", verbose_name=_("pack"))
    key = models.CharField(_("key"), max_length=24, unique=True, default=_new_key, editable=False)
    #: None for a playtest.
    number = models.PositiveIntegerField(_("number"), null=True, blank=True)
    content = models.JSONField(_("content"))
    #: The changes that turn the content back into the draft: backdrops, and whatever else is for
    #: its editors alone. Only going back to this version reads them.
    left_out = models.JSONField(_("left out"), default=list, editable=False)
    #: For the pack's editors, and no part of the snapshot: `publishing.annotate` rewrites it.
    note = models.TextField(_("note"), blank=True)
    made_by = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        verbose_name=_("made by"),
    )
    created_at = models.DateTimeField(_("created"), auto_now_add=True)

    class Meta:
        verbose_name = _("version")
        verbose_name_plural = _("versions")
        constraints = [models.UniqueConstraint("pack", "number", name="one_version_a_number")]

    def __str__(self) -> str:
        if self.number is None:
            return gettext("Playtest")
        return gettext("Version %(number)d") % {"number": self.number}

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise TypeError("A version never changes. Publish a new one.")
        super().save(*args, **kwargs)


class Edit(models.Model):
    """One write to a draft. Undoing and redoing are writes too, so the log replays the draft.

    A replay skips those marked `drafts.SET_ASIDE`, which wrote nothing.
    """

    class Standing(models.TextChoices):
        DONE = "done", _("Can be undone")
        UNDONE = "undone", _("Can be redone")
        PAST = "past", _("History")

    pack = models.ForeignKey(Pack, models.CASCADE, related_name="edits", verbose_name=_("pack"))
    #: The pack's revision after this edit.
    revision = models.PositiveIntegerField(_("revision"))
    #: The browser's name for the request, so that one sent twice counts once.
    token = models.CharField(_("token"), max_length=64)
    label = models.TextField(_("what was done"))
    changes = models.JSONField(_("changes"))

    #: Edits with the same step are undone together. It is the revision of the first of them.
    step = models.PositiveIntegerField(_("step"))
    #: The field that was being typed in, if any. More typing there joins the same step.
    typed_in = models.TextField(_("typed in"), blank=True)
    standing = models.CharField(_("standing"), max_length=10, choices=Standing)

    editor = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        verbose_name=_("editor"),
    )
    created_at = models.DateTimeField(_("created"), auto_now_add=True)

    class Meta:
        verbose_name = _("edit")
        verbose_name_plural = _("edits")
        constraints = [
            models.UniqueConstraint("pack", "revision", name="one_edit_a_revision"),
            models.UniqueConstraint("pack", "token", name="one_edit_a_token"),
        ]
        indexes = [models.Index(fields=["pack", "standing", "revision"], name="edit_stack")]

    def __str__(self) -> str:
        return self.label

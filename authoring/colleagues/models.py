"""Who works on a pack beside its owner, the links that invite them, and who is here now."""

import secrets

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from authoring.models import Pack


class Role(models.TextChoices):
    OWNER = "owner", pgettext_lazy("of a pack", "Owner")
    EDITOR = "editor", _("Can edit")
    VIEWER = "viewer", _("Can look")


#: The roles that an owner can give.
GIVEN_ROLES = [(role.value, role.label) for role in (Role.EDITOR, Role.VIEWER)]


def _unguessable() -> str:
    return secrets.token_hex(16)


class Colleague(models.Model):
    pack = models.ForeignKey(
        Pack, models.CASCADE, related_name="colleagues", verbose_name=_("pack")
    )
    editor = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", verbose_name=_("editor")
    )
    role = models.CharField(_("role"), max_length=10, choices=GIVEN_ROLES)
    created_at = models.DateTimeField(_("created"), auto_now_add=True)

    class Meta:
        verbose_name = _("colleague")
        verbose_name_plural = _("colleagues")
        constraints = [models.UniqueConstraint("pack", "editor", name="one_role_a_colleague")]

    def __str__(self) -> str:
        return str(self.editor)


class Invitation(models.Model):
    """Whoever has its token may join the pack in its role, until it runs out."""

    token = models.CharField(_("token"), max_length=32, unique=True, default=_unguessable)
    pack = models.ForeignKey(
        Pack, models.CASCADE, related_name="invitations", verbose_name=_("pack")
    )
    role = models.CharField(_("role"), max_length=10, choices=GIVEN_ROLES)
    expires_at = models.DateTimeField(_("expires"))

    class Meta:
        verbose_name = _("invitation to a pack")
        verbose_name_plural = _("invitations to a pack")

    def __str__(self) -> str:
        return str(self.pack)


class Presence(models.Model):
    """Where in a pack's studio an editor was last seen."""

    pack = models.ForeignKey(Pack, models.CASCADE, related_name="+", verbose_name=_("pack"))
    editor = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", verbose_name=_("editor")
    )
    part = models.CharField(max_length=40)
    seen_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint("pack", "editor", name="one_presence_an_editor")]

    def __str__(self) -> str:
        return str(self.editor)

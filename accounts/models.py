"""Editors, the links that make them, what the site allows, and who has tried too often."""

import unicodedata
from typing import Any, ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator
from django.db import models
from django.utils.translation import gettext_lazy as _


def name_key_of(name: str) -> str:
    # Folded here and not by the database, because SQLite knows the case of A to Z alone.
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


class EditorManager(UserManager["Editor"]):
    def get_by_natural_key(self, username: str | None) -> "Editor":
        return self.get(name_key=name_key_of(username or ""))


class Editor(AbstractUser):
    """Someone who makes packs. An operator is an editor who is also staff and superuser."""

    username = models.CharField(
        _("name"),
        max_length=150,
        unique=True,
        validators=[
            RegexValidator(
                r"[\x00-\x1f\x7f-\x9f]",
                inverse_match=True,
                message=_("This name has an invisible character in it. Please type it again."),
            )
        ],
    )
    name_key = models.TextField(unique=True, editable=False)
    #: Her own limit, in place of the site's.
    quota_mb = models.PositiveIntegerField(_("Storage, in MB"), null=True, blank=True)
    #: Counts up when she loses a pack, which ends every picture address that was signed for her.
    picture_key = models.PositiveIntegerField(default=0, editable=False)

    objects: ClassVar[EditorManager] = EditorManager()

    class Meta:
        verbose_name = _("editor")
        verbose_name_plural = _("editors")

    def save(self, **options: Any) -> None:
        self.name_key = name_key_of(self.username)
        if "username" in (options.get("update_fields") or ()):
            options["update_fields"] = [*options["update_fields"], "name_key"]
        super().save(**options)

    def clean(self) -> None:
        super().clean()
        # Django's own form leaves the name as None when it has refused it already.
        others = Editor.objects.exclude(pk=self.pk)
        if self.username and others.filter(name_key=name_key_of(self.username)).exists():
            raise ValidationError({"username": _("Another editor has this name already.")})


class SitePolicy(models.Model):
    """What an operator allows. There is at most one row, and with none the defaults hold."""

    open_sign_up = models.BooleanField(_("Anyone may make an account"), default=False)
    colleagues_sign_up = models.BooleanField(
        _("A colleague who is invited to a pack may make an account"), default=True
    )
    approve_listings = models.BooleanField(
        _("An operator approves each pack before it is listed"), default=False
    )
    visitors_open_files = models.BooleanField(
        _("Visitors may open a pack file and play it"), default=False
    )
    quota_mb = models.PositiveIntegerField(_("Storage for each editor, in MB"), default=1000)

    def __str__(self) -> str:
        return "site policy"

    @classmethod
    def current(cls) -> "SitePolicy":
        return cls.objects.first() or cls(pk=1)


class FirstAccountLink(models.Model):
    """Exists, once, while the link that makes the first account is unused."""

    nonce = models.CharField(max_length=64)

    def __str__(self) -> str:
        return "first account link"


class Invitation(models.Model):
    """An operator's link that makes one account. It is deleted when it is used."""

    nonce = models.CharField(max_length=64)
    #: Only to tell the open invitations apart.
    for_whom = models.CharField(max_length=150, blank=True)
    email = models.EmailField(blank=True)
    made_by = models.ForeignKey(Editor, models.CASCADE, related_name="+")
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.for_whom or self.email


class Debt(models.Model):
    """How much of an allowance is spent: see `accounts.allowances`."""

    #: A keyed hash. No name and no network address is kept.
    key = models.CharField(max_length=64, primary_key=True)
    #: Seconds since 1970. Each try pushes it on.
    forgiven_at = models.FloatField(db_index=True)

    def __str__(self) -> str:
        return self.key

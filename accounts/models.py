"""Editors, and the one-time link that makes the first of them."""

import unicodedata
from typing import Any, ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator
from django.db import models
from django.utils.translation import gettext_lazy as _


def _name_key(name: str) -> str:
    # Folded here and not by the database, because SQLite knows the case of A to Z alone.
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


class EditorManager(UserManager["Editor"]):
    def get_by_natural_key(self, username: str | None) -> "Editor":
        return self.get(name_key=_name_key(username or ""))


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

    objects: ClassVar[EditorManager] = EditorManager()

    class Meta:
        verbose_name = _("editor")
        verbose_name_plural = _("editors")

    def save(self, **options: Any) -> None:
        self.name_key = _name_key(self.username)
        if "username" in (options.get("update_fields") or ()):
            options["update_fields"] = [*options["update_fields"], "name_key"]
        super().save(**options)

    def clean(self) -> None:
        super().clean()
        # Django's own form leaves the name as None when it has refused it already.
        others = Editor.objects.exclude(pk=self.pk)
        if self.username and others.filter(name_key=_name_key(self.username)).exists():
            raise ValidationError({"username": _("Another editor has this name already.")})


class FirstAccountLink(models.Model):
    """Exists, once, while the link that makes the first account is unused."""

    nonce = models.CharField(max_length=64)

    def __str__(self) -> str:
        return "first account link"

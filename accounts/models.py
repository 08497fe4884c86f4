"""Editors, and the one-time link that makes the first of them."""

from django.contrib.auth.models import AbstractUser, UserManager
from django.db import models
from django.utils.translation import gettext_lazy as _


class EditorManager(UserManager["Editor"]):
    def get_by_natural_key(self, username: str | None) -> "Editor":
        return self.get(username__iexact=username)


class Editor(AbstractUser):
    """Someone who makes packs. An operator is an editor who is also staff and superuser."""

    objects = EditorManager()

    class Meta:
        verbose_name = _("editor")
        verbose_name_plural = _("editors")


class FirstAccountLink(models.Model):
    """Exists, once, while the link that makes the first account is unused."""

    nonce = models.CharField(max_length=64)

    def __str__(self) -> str:
        return "first account link"

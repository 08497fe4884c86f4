"""Editors in Django's admin, where operators add them and set their passwords."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.models import Group
from django.forms import ModelForm
from django.http import HttpRequest
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from accounts.models import Editor

admin.site.site_header = admin.site.site_title = _("Pouchtown for operators")
# An account is an editor's or an operator's, and there is nothing in between to grant.
admin.site.unregister(Group)


@admin.register(Editor)
class _EditorAdmin(UserAdmin):  # type: ignore[type-arg]
    list_display = ["username", "is_superuser", "is_active", "last_login"]
    list_filter = ["is_superuser", "is_active"]
    search_fields = ["username", "email"]
    fieldsets = [
        (None, {"fields": ["username", "password", "email", "is_active", "is_superuser"]}),
    ]
    add_fieldsets = ((None, {"fields": ["username", "password1", "password2", "is_superuser"]}),)

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "is_superuser":
            kwargs["label"] = _("Operator")
            kwargs["help_text"] = _("An operator can use these pages, and so manage all editors.")
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def get_readonly_fields(self, request: HttpRequest, obj: Editor | None = None) -> list[str]:
        # Nobody can shut herself out, so a site always keeps an operator.
        return ["is_active", "is_superuser"] if obj == request.user else []

    def user_change_password(self, request: HttpRequest, id: str, form_url: str = "") -> Any:  # noqa: A002
        # Her own takes the old one.
        if self.get_object(request, id) == request.user:
            return redirect("accounts:password")
        return super().user_change_password(request, id, form_url)

    def has_delete_permission(self, request: HttpRequest, obj: Editor | None = None) -> bool:
        return obj != request.user and super().has_delete_permission(request, obj)

    def save_model(
        self, request: HttpRequest, obj: Editor, form: "ModelForm[Editor]", change: bool
    ) -> None:
        obj.is_staff = obj.is_superuser
        super().save_model(request, obj, form, change)

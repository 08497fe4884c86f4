"""What operators see of packs. They hand one over or hide it; only the studio edits it."""

from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from authoring.library import shelving
from authoring.models import Edit, Pack, Version

if TYPE_CHECKING:
    _ModelAdmin = admin.ModelAdmin[Any]
else:
    _ModelAdmin = admin.ModelAdmin


class _KeptAdmin(_ModelAdmin):
    """Rooms and printed codes depend on these rows, so none is added or removed by hand."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False


@admin.register(Pack)
class _PackAdmin(_KeptAdmin):
    list_display = ["title", "game", "owner", "visibility", "live", "edited_at", "deleted_at"]
    list_filter = ["game", "visibility", ("deleted_at", admin.EmptyFieldListFilter)]
    list_select_related = ["owner", "live"]
    search_fields = ["slug", "draft__title"]
    ordering = ["-edited_at"]
    readonly_fields = [
        "title", "game", "slug", "live", "verdict_page", "starter", "created_at", "edited_at"
    ]  # fmt: skip
    fields = ["title", "owner", "visibility", "deleted_at", *readonly_fields[1:]]

    @admin.display(description=_("title"))
    def title(self, pack: Pack) -> str:
        return str(pack)

    @admin.display(description=_("Library"))
    def verdict_page(self, pack: Pack) -> str:
        if pack.deleted_at or not pack.versions.exists():
            return "-"
        path = reverse("library:review", args=[pack.pk])
        return format_html('<a href="{}">{}</a>', path, _("Decline it or take it down"))

    def save_model(self, request: HttpRequest, obj: Pack, form: Any, change: bool) -> None:
        # Writing the whole row would put back a draft that its editor has changed meanwhile.
        obj.save(update_fields=form.changed_data)
        shelving.refresh(obj)


class _RecordAdmin(_KeptAdmin):
    list_select_related = ["pack"]
    search_fields = ["pack__slug", "pack__draft__title"]
    ordering = ["-id"]

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False


admin.site.register(Version, _RecordAdmin, list_display=["__str__", "pack", "created_at"])
admin.site.register(Edit, _RecordAdmin, list_display=["label", "pack", "revision", "created_at"])

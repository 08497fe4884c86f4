"""Jobs, for operators to look at."""

from typing import TYPE_CHECKING

from django.contrib import admin
from django.http import HttpRequest

from jobs.models import Job

if TYPE_CHECKING:
    _ModelAdmin = admin.ModelAdmin[Job]
else:
    _ModelAdmin = admin.ModelAdmin


@admin.register(Job)
class _JobAdmin(_ModelAdmin):
    list_display = ["name", "status", "progress", "attempts", "created_at", "message"]
    list_filter = ["status", "name"]
    ordering = ["-created_at"]
    # These are an editor's own, and may hold the keys to her files.
    exclude = ["arguments", "result"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Job | None = None) -> bool:
        return False

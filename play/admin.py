"""Operators can see and delete rooms. Their secrets and tokens are not shown."""

from django.contrib import admin
from django.http import HttpRequest

from play.models import Room


@admin.register(Room)
class _RoomAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = fields = readonly_fields = ("id", "revision", "started_at", "moved_at")
    date_hierarchy = "moved_at"

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

"""The addresses of a pack's own files, under those of its version and of a room."""

from django.urls import re_path

from play import picture_views

_FILE = r"(?P<name>[0-9a-f]{64}\.(?:jpg|mp3))$"

urlpatterns = [
    re_path(rf"^v/(?P<key>[-\w]+)/{_FILE}", picture_views.of_version),
    re_path(rf"^r/(?P<key>[-\w]+)/{_FILE}", picture_views.of_room),
]

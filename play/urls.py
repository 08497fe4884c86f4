"""The player's addresses."""

from django.urls import path, re_path

from play import library_views, picture_views, room_views

_PICTURE = r"(?P<name>[0-9a-f]{64}\.jpg)$"

app_name = "play"
urlpatterns = [
    path("", library_views.library, name="library"),
    path("p/<slug:slug>/", library_views.pack, name="pack"),
    path("v/<slug:key>/", library_views.setup, name="setup"),
    path("v/<slug:key>/start/", library_views.start, name="start"),
    path("play/<slug:token>/", room_views.room, name="room"),
    path("play/<slug:token>/move/", room_views.move, name="move"),
    path("play/<slug:token>/again/", room_views.again, name="again"),
    re_path(rf"^v/(?P<key>[-\w]+)/{_PICTURE}", picture_views.of_version),
    re_path(rf"^play/(?P<token>[-\w]+)/{_PICTURE}", picture_views.of_room),
]

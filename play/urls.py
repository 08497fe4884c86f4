"""The player's addresses."""

from django.urls import include, path

from play import home_screen, library_views, room_views

app_name = "play"
urlpatterns = [
    path("", library_views.library, name="library"),
    path("p/<slug:slug>/", library_views.pack, name="pack"),
    path("p/<slug:slug>/ready/", library_views.ready, name="ready"),
    path("v/<slug:key>/", library_views.setup, name="setup"),
    path("v/<slug:key>/start/", library_views.start, name="start"),
    path("play/<slug:token>/", room_views.room, name="room"),
    path("play/<slug:token>/move/", room_views.move, name="move"),
    path("play/<slug:token>/again/", room_views.again, name="again"),
    path("manifest.webmanifest", home_screen.manifest, name="manifest"),
    path("icon-<int:size>.png", home_screen.icon, name="icon"),
    path("", include("play.media_urls")),
]

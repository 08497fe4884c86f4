"""The player's addresses."""

from django.urls import include, path, re_path

from games.registry import AT_A_REAL_TABLE, WAYS
from play import home_screen, library_views, room_views, setup_views
from play.cutting import views as cutting

_REAL = {"way": AT_A_REAL_TABLE}
_WAY = "(?P<way>{})".format(
    "|".join(sorted({way for each in WAYS.values() for way in each if way}))
)
_SLUG = "[-a-zA-Z0-9_]+"

app_name = "play"
urlpatterns = [
    path("play/<slug:token>/move/", room_views.move, name="move"),
    path("play/<slug:token>/live/", room_views.heartbeat, name="heartbeat"),
    path("", library_views.library, name="library"),
    path("p/<slug:slug>/", library_views.pack, name="pack"),
    path("p/<slug:slug>/ready/", setup_views.ready, name="ready"),
    path("v/<slug:key>/", setup_views.setup, name="setup"),
    path("v/<slug:key>/start/", setup_views.start, name="start"),
    path("v/<slug:key>/cut/", cutting.cut, name="cut"),
    # This one is printed in every kit.
    path("v/<slug:key>/real/", setup_views.setup, _REAL, name="companion_setup"),
    path("v/<slug:key>/real/ready/", setup_views.ready_companion, name="companion_ready"),
    re_path(rf"^v/(?P<key>{_SLUG})/{_WAY}/\Z", setup_views.setup, name="way_setup"),
    re_path(rf"^v/(?P<key>{_SLUG})/{_WAY}/start/\Z", setup_views.start, name="way_start"),
    re_path(rf"^p/(?P<slug>{_SLUG})/{_WAY}/ready/\Z", setup_views.ready, name="way_ready"),
    path("play/<slug:token>/", room_views.room, name="room"),
    path("play/<slug:token>/again/", room_views.again, name="again"),
    path("manifest.webmanifest", home_screen.manifest, name="manifest"),
    path("icon-<int:size>.png", home_screen.icon, name="icon"),
    path("", include("play.joining.urls")),
    path("", include("play.media_urls")),
]

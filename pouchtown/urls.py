"""The site's addresses."""

from django.contrib import admin
from django.urls import include, path

from media.serving import signed_picture
from pouchtown import views
from pouchtown.languages import choose_language

urlpatterns = [
    path("healthz", views.health, name="health"),
    path("language/<slug:code>/", choose_language, name="language"),
    path("pictures/<slug:signature>/<str:name>", signed_picture, name="picture"),
    path("admin/", admin.site.urls),
    path("accounts/", include("accounts.urls")),
    path("studio/<uuid:pack_id>/", include("authoring.town.file_urls")),
    path("studio/", include("authoring.urls")),
    path("", include("authoring.pouch.photos.urls")),
    path("", include("authoring.town.trials.urls")),
    path("", include("play.urls")),
]

handler400 = views.bad_request
handler403 = views.forbidden
handler404 = views.not_found
handler500 = views.server_error

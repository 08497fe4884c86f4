"""The site's addresses."""

from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView

from media.serving import signed_picture
from pouchtown import health, outages, trouble
from pouchtown.languages import choose_language

urlpatterns = [
    # Addresses are tried in order, and most requests are taps.
    path("", include("play.urls")),
    path("healthz", health.health, name="health"),
    path("language/<slug:code>/", choose_language, name="language"),
    path("pictures/<slug:signature>/<str:name>", signed_picture, name="picture"),
    path("tablets/", include("pouchtown.tablets.urls")),
    # The admin's own page would take any number of guesses at the old password.
    path("admin/password_change/", RedirectView.as_view(pattern_name="accounts:password")),
    path("admin/", admin.site.urls),
    path("accounts/", include("accounts.urls")),
    path("", include("authoring.account.urls")),
    path("", include("authoring.colleagues.urls")),
    path("", include("authoring.exchange.urls")),
    path("", include("authoring.history.urls")),
    path("", include("authoring.library.urls")),
    path("", include("authoring.remix.urls")),
    path("studio/<uuid:pack_id>/", include("authoring.town.file_urls")),
    path("studio/", include("authoring.urls")),
    path("", include("authoring.pouch.photos.urls")),
    path("", include("authoring.town.trials.urls")),
    path("results/", include("play.results.urls")),
    path("", include("play.classes.urls")),
    path("", include("play.printing.urls")),
]

handler400 = outages.bad_request
handler403 = trouble.forbidden
handler404 = trouble.not_found
handler500 = outages.server_error

"""The addresses of the studio's pages."""

from django.urls import include, path

from authoring.exchange import downloads, import_views
from authoring.views import editing, packs, printing

app_name = "authoring"
urlpatterns = [
    path("", packs.my_packs, name="packs"),
    path("new/", packs.new, name="new"),
    path("import/", import_views.choose, name="import"),
    path("<uuid:pack_id>/", editing.first_part, name="pack"),
    path("<uuid:pack_id>/playtest", editing.playtest, name="playtest"),
    path("<uuid:pack_id>/print", printing.print_pack, name="print"),
    path("<uuid:pack_id>/duplicate", packs.duplicate, name="duplicate"),
    path("<uuid:pack_id>/download", downloads.draft, name="download"),
    path("<uuid:pack_id>/delete", packs.delete, name="delete"),
    path("<uuid:pack_id>/restore", packs.restore, name="restore"),
    path("<uuid:pack_id>/recordings/", include("authoring.voices.urls")),
    path("<uuid:pack_id>/<slug:key>/", editing.part, name="part"),
]

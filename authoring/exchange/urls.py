"""The addresses of pack files. Those of the draft's download and of importing are the studio's."""

from django.urls import path

from authoring.exchange import downloads, format_views, import_views, visitor_views

app_name = "exchange"
urlpatterns = [
    path("v/<slug:key>/download", downloads.published, name="download"),
    path("studio/<uuid:pack_id>/download/<int:number>", downloads.version, name="version"),
    path("studio/import/<slug:key>/", import_views.preview, name="preview"),
    path("open/", visitor_views.choose, name="open"),
    path("open/<slug:key>/", visitor_views.visit, name="visit"),
    path("pack-format/", format_views.page, name="format"),
    path("pack-format/pack.schema.json", format_views.schema, name="schema"),
]

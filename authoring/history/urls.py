"""The addresses of a pack's versions, and of the bin."""

from django.urls import path

from authoring.history import views

app_name = "history"
urlpatterns = [
    path("studio/<uuid:pack_id>/playtest/<int:number>", views.play, name="play"),
    path("studio/<uuid:pack_id>/print/<int:number>", views.print_version, name="print"),
    path("studio/<uuid:pack_id>/erase", views.erase, name="erase"),
]

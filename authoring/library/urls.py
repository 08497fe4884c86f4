"""The addresses of the operator's pages on the library."""

from django.urls import path

from authoring.library import views

app_name = "library"
urlpatterns = [
    path("studio/library/", views.queue, name="queue"),
    path("studio/library/<uuid:pack_id>/", views.review, name="review"),
]

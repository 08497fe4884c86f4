"""The addresses that recordings are sent to. A path that ends in `/upload` takes a large body."""

from django.urls import path

from authoring.voices import views

urlpatterns = [
    path("upload", views.upload, name="upload_recording"),
    path("news", views.news, name="recording_news"),
]

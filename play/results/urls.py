"""The addresses of results."""

from django.urls import path

from play.results import views

app_name = "results"
urlpatterns = [
    path("lessons/<uuid:lesson_id>/", views.of_lesson, name="lesson"),
    path("packs/<slug:slug>/", views.of_pack, name="pack"),
]

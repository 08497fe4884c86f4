"""The addresses of "Let tablets join"."""

from django.urls import path

from pouchtown.tablets import views

app_name = "tablets"
urlpatterns = [
    path("", views.page, name="page"),
    path("test/<slug:key>/", views.arrive, name="test"),
    path("test/<slug:key>/news/", views.news, name="news"),
]

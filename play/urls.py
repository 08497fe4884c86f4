"""The addresses of the player's pages."""

from django.urls import URLPattern, URLResolver

app_name = "play"
urlpatterns: list[URLPattern | URLResolver] = []

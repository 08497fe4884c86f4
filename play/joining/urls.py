"""The addresses by which a device joins a room."""

from django.urls import path

from play.joining import code_views, invitation_views, views

urlpatterns = [
    path("j/", code_views.enter_code, name="enter_code"),
    path("j/<slug:key>/", views.join, name="join"),
    path("j/<slug:key>/who/", views.who, name="who"),
    path("play/<slug:token>/seat/", views.seat, name="seat"),
    path("play/<slug:token>/invitation/", invitation_views.invitation, name="invitation"),
]

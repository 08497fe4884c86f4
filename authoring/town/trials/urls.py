"""The address at which the Rules page sets the bots going, and asks how far they are."""

from django.urls import path

from authoring.town.trials import views

app_name = "trials"
urlpatterns = [path("studio/<uuid:pack_id>/bots", views.bots, name="bots")]

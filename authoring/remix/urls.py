"""The addresses of remixing."""

from django.urls import path

from authoring.remix import views

app_name = "remix"
urlpatterns = [path("studio/remix/<slug:key>/", views.remix, name="remix")]

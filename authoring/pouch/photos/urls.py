"""The addresses that photos are sent to. A path that ends in `/upload` may take a large body."""

from django.urls import path

from authoring.pouch.photos import phone, views

app_name = "photos"
urlpatterns = [
    path("studio/<uuid:pack_id>/photos/upload", views.upload, name="upload"),
    path("studio/<uuid:pack_id>/photos/news", views.news, name="news"),
    path("studio/<uuid:pack_id>/photos/put-away", views.put_away, name="put_away"),
    path("studio/<uuid:pack_id>/photos/phone-link", views.phone_link, name="phone_link"),
    path("send/<slug:token>/", phone.page, name="phone"),
    path("send/<slug:token>/upload", phone.upload, name="phone_upload"),
]

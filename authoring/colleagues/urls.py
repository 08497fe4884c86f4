"""The addresses of invitations to a pack, of leaving it, and of its news."""

from django.urls import path

from authoring.colleagues import views

app_name = "colleagues"
urlpatterns = [
    path("together/<slug:token>/", views.invited, name="invited"),
    path("studio/<uuid:pack_id>/leave", views.leave, name="leave"),
    path("studio/<uuid:pack_id>/news", views.news, name="news"),
]

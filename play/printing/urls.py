"""The addresses of printing."""

from django.urls import path, re_path

from play.printing import views

_KIT = r"^v/(?P<key>[0-9a-zA-Z]+)/print/(?P<digest>[0-9a-f]{24})"

app_name = "printing"
urlpatterns = [
    path("v/<slug:key>/print/", views.page, name="page"),
    re_path(rf"{_KIT}\.pdf$", views.pdf, name="pdf"),
    re_path(rf"{_KIT}/(?P<number>[0-9]{{1,4}})\.webp$", views.preview, name="preview"),
]

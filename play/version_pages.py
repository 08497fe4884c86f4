"""Shows a page about a version: its pack's page, a set-up, or a set-up that was kept."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from media.addresses import pictures_under
from play.ways import Way


def show_for(request: HttpRequest, template: str, way: Way, more: dict[str, Any]) -> HttpResponse:
    """The pack's pictures lie at that version's address."""
    published = way.published
    context = {
        "way": way,
        "published": published,
        "content": published.content,
        "screens": way.screens,
        "home_page": "" if published.is_playtest else reverse("play:pack", args=[published.slug]),
        **more,
    }
    with pictures_under(reverse("play:setup", args=[published.key])):
        return render(request, template, context, status=422 if more.get("problem") else 200)

"""The code that puts a pack into a school's site."""

from django.template.loader import render_to_string

from media.links import Link


def embed_code(link: Link, title: str) -> str:
    """Plain text, to be shown as such. The title is escaped inside it."""
    return render_to_string("play/_embed_code.html", {"link": link, "title": title}).strip()

"""`{% media_url name %}`: the address of a stored picture, for whoever is shown this page."""

from django import template

from media import serving

register = template.Library()


@register.simple_tag(takes_context=True)
def media_url(context: template.Context, name: str) -> str:
    """A player's page says in `pictures_at` under which address its pack's pictures are."""
    if folder := context.get("pictures_at"):
        return f"{folder}{name}"
    return serving.signed_url(getattr(context, "request", None), name)

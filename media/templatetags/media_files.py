"""`{% media_url name %}`: the address of a stored picture, for whoever is shown this page."""

from django import template

from media.addresses import address_of, pictures_under

register = template.Library()


@register.simple_tag(takes_context=True)
def media_url(context: template.Context, name: str) -> str:
    """A page of several packs says in `pictures_at` under which address this one's files are."""
    with pictures_under(context.get("pictures_at")):
        return address_of(name)

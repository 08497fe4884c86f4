"""What the set-up of the radio shows of the printed cast."""

from django import template
from django.http import QueryDict

from games.town.content import Town
from play.radio.on_the_table import Offer, offer

register = template.Library()


@register.simple_tag(takes_context=True)
def on_the_table(context: template.Context, town: Town, form: QueryDict) -> Offer:
    """A kit's QR code holds only the cast, which is no set-up yet and so is not in the form."""
    request = context.get("request")
    return offer(town, form or (request.GET if request else QueryDict()))

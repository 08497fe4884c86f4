"""A pack's standing with the operator, for the studio's pages."""

from django import template

from authoring.library.standing import standing_of

register = template.Library()
register.simple_tag(standing_of)

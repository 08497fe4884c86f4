"""The kinds of number hint, for the pages that let an editor tick them."""

from django import template

from authoring.town import number_kinds, reach

register = template.Library()

register.simple_tag(number_kinds.first_ticks, name="first_number_ticks")
register.simple_tag(number_kinds.ticks, name="number_ticks")
register.simple_tag(number_kinds.shortfall, name="number_shortfall")
register.simple_tag(reach.what_twins_cost)

"""Filters for a licence and a chain of credit."""

from django import template

from games.packs.licences import allows_copy, allows_remix
from media.licence_words import credit_words, licence_words, source_name

register = template.Library()
for _filter in (allows_copy, allows_remix, credit_words, licence_words, source_name):
    register.filter(_filter)

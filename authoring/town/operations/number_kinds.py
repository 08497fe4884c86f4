"""Ticks or unticks a kind of number hint."""

from django.http import QueryDict
from django.utils.translation import gettext

from authoring.plugin import Plan
from authoring.town import number_kinds
from authoring.town.rewriting import Rewrite, not_a_choice
from games.town.number_hints import number_hints


def _tick_number_kind(edit: Rewrite, form: QueryDict) -> Plan:
    kinds = [kind for kind in number_hints(edit.before) if kind == form.get("kind")]
    if not kinds:
        raise not_a_choice()
    if form.get("on"):
        number_kinds.switch(edit, on=kinds, off=())
        label = gettext("Tick “%(kind)s”")
    else:
        number_kinds.switch(edit, on=(), off=kinds)
        label = gettext("Untick “%(kind)s”")
    return edit.plan(label % {"kind": number_kinds.NAMES[kinds[0]]})


OPERATIONS = [_tick_number_kind]

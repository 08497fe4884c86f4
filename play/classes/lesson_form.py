"""The one form that starts a lesson. A game's own options ride along in it, for `read_setup`."""

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.players import LEVELS, PETS
from play.classes import limits

VOLUMES = {
    30: pgettext_lazy("volume", "Quiet"),
    60: pgettext_lazy("volume", "Normal"),
    100: pgettext_lazy("volume", "Loud"),
}
USUAL = {"tables": 6, "players": 4, "minutes": 30, "ending": "itself", "volume": 60}


class NameForm(forms.Form):
    name = forms.CharField(max_length=limits.NAME_LENGTH, label=_("Name of the class"))


class ClassForm(NameForm):
    tables = forms.IntegerField(min_value=1, max_value=limits.TABLES, label=_("Tables"))


class LessonForm(forms.Form):
    tables = forms.IntegerField(min_value=1, max_value=limits.TABLES, label=_("Tables"))
    players = forms.IntegerField(min_value=1, max_value=len(PETS), label=_("Players at each table"))
    minutes = forms.IntegerField(
        min_value=limits.LEAST_MINUTES,
        max_value=limits.MOST_MINUTES,
        required=False,
        label=_("Minutes that you have"),
        widget=forms.NumberInput({"placeholder": _("No clock")}),
    )
    ending = forms.ChoiceField(
        label=_("When time is nearly up"),
        choices=[("itself", _("Begin the last round")), ("ask", _("Ask me first"))],
    )
    volume = forms.TypedChoiceField(
        label=_("Volume"), coerce=int, choices=[(0, _("Sound off")), *VOLUMES.items()]
    )
    level = forms.ChoiceField(label=_("Level"), choices=[(level, level) for level in LEVELS])

"""Words for what `games.packs` refuses: a bad field, or a file that is no pack."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.messages import Message

_BAD_FIELD = {
    "missing": _("%(place)s is missing."),
    "unknown": _("%(place)s is not a field that this kind of pack has."),
    "text_too_long": _("%(place)s is too long. The limit is %(limit)s characters."),
    "too_many": _("%(place)s has too many entries. The limit is %(limit)s."),
    "too_few": _("%(place)s has too few entries. It needs at least %(limit)s."),
    "too_small": _("%(place)s must be %(limit)s or more."),
    "not_above": _("%(place)s must be more than %(limit)s."),
    "too_large": _("%(place)s must be %(limit)s or less."),
    "not_below": _("%(place)s must be less than %(limit)s."),
    "not_a_choice": _("%(place)s must be one of these: %(limit)s."),
    "bad_form": _("%(place)s is not written in the form that it needs: %(limit)s"),
    "not_text": _("%(place)s must be text."),
    "not_whole": _("%(place)s must be a whole number."),
    "not_a_number": _("%(place)s must be a number."),
    "not_yes_or_no": _("%(place)s must be true or false."),
    "not_a_list": _("%(place)s must be a list."),
    "not_a_record": _("%(place)s must be a set of named fields."),
    "wrong_kind": _("%(place)s has a kind of value that it can’t hold."),
    "other": _("%(place)s is not right: %(limit)s."),
}

_REFUSALS = {
    "gone": _("That was deleted meanwhile, so nothing was changed."),
    "clash": _("That was changed meanwhile, so nothing was done. Please try again."),
}


def in_words(refusal: Message, field: str = "") -> str:
    """`field` is what the editor calls the place, where that is known."""
    if refusal.code != "bad_field":
        return str(_REFUSALS[refusal.code]) % refusal.values
    place = field or gettext("The field “%(place)s”") % refusal.values
    return str(_BAD_FIELD[str(refusal.values["cause"])]) % {**refusal.values, "place": place}

"""The forms on the operator's pages."""

from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from accounts.models import SitePolicy

_MOST_MB = 1_000_000


class PolicyForm(forms.ModelForm):  # type: ignore[type-arg]
    quota_mb = forms.IntegerField(
        label=_("Storage for each editor, in MB"),
        help_text=_("Lowering it deletes nothing. It only stops new photos, recordings and packs."),
        min_value=1,
        max_value=_MOST_MB,
    )

    class Meta:
        model = SitePolicy
        fields = [
            "open_sign_up",
            "colleagues_sign_up",
            "approve_listings",
            "visitors_open_files",
            "quota_mb",
        ]
        help_texts = {
            "open_sign_up": _("With this off, it takes an invitation."),
            "colleagues_sign_up": _(
                "With this off, a pack’s link is only for editors of this site."
            ),
            "approve_listings": _("Until then, it can be opened only by its link."),
            "visitors_open_files": _("They need no account, and nothing goes into the library."),
        }


class InvitationForm(forms.Form):
    for_whom = forms.CharField(label=_("Who is it for? (optional)"), max_length=150, required=False)
    email = forms.EmailField(
        label=_("Email the link to (optional)"), max_length=254, required=False
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not settings.SENDS_MAIL:
            del self.fields["email"]


class QuotaForm(forms.Form):
    quota_mb = forms.IntegerField(
        label=_("Storage, in MB"),
        help_text=_("Leave it empty for the same as everyone else."),
        min_value=1,
        max_value=_MOST_MB,
        required=False,
    )

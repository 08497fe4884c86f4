"""The forms of the account pages: Django's own, in our words."""

from typing import Any

from django.contrib.auth import forms as auth
from django.forms import Field
from django.utils.translation import gettext_lazy as _

from accounts.models import Editor

_MISMATCH = {"password_mismatch": _("The two passwords are not the same. Please type them again.")}


def _explain(password: Field, again: Field) -> None:
    password.help_text = _("At least 8 characters. A few words in a row are easy to remember.")
    again.label = _("The same password again")
    again.help_text = ""


class SignInForm(auth.AuthenticationForm):
    error_messages = {
        **auth.AuthenticationForm.error_messages,
        "invalid_login": _("That name and password don't go together. Please try again."),
    }


class FirstAccountForm(auth.BaseUserCreationForm):  # type: ignore[type-arg]
    error_messages = {**_MISMATCH}

    class Meta:
        model = Editor
        fields = ["username"]
        field_classes = {"username": auth.UsernameField}
        labels = {"username": _("Your name")}
        help_texts = {"username": _("You will sign in with it. Capitals don't matter.")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _explain(self.fields["password1"], self.fields["password2"])


class ChangePasswordForm(auth.PasswordChangeForm):
    error_messages = {
        **_MISMATCH,
        "password_incorrect": _("That is not your old password. Please try again."),
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _explain(self.fields["new_password1"], self.fields["new_password2"])


class NewPasswordForm(auth.SetPasswordForm):  # type: ignore[type-arg]
    error_messages = {**_MISMATCH}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _explain(self.fields["new_password1"], self.fields["new_password2"])

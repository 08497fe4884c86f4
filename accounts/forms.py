"""The forms of the account pages: Django's own, in our words."""

from typing import Any

from django.contrib.auth import forms as auth
from django.forms import BaseForm
from django.utils.translation import gettext_lazy as _

from accounts.models import Editor


class SignInForm(auth.AuthenticationForm):
    error_messages = {
        **auth.AuthenticationForm.error_messages,
        "invalid_login": _("That name and password don't go together. Please try again."),
    }


class _ChoosesPassword(BaseForm):
    """For the forms whose last two fields are a new password, and the same again."""

    error_messages: dict[str, Any] = {
        "password_mismatch": _("The two passwords are not the same. Please type them again."),
        "password_incorrect": _("That is not your old password. Please try again."),
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        *_others, password, again = self.fields.values()
        password.help_text = _("At least 8 characters. A few words in a row are easy to remember.")
        again.label = _("The same password again")
        again.help_text = ""

    def validate_password_for_user(self, user: Any, password_field_name: str = "") -> None:
        # Django says "too short" at the second field, but it is the first that she must change.
        first = list(self.fields)[-2]
        super().validate_password_for_user(user, first)  # type: ignore[misc]


class FirstAccountForm(_ChoosesPassword, auth.BaseUserCreationForm):  # type: ignore[type-arg]
    class Meta:
        model = Editor
        fields = ["username"]
        field_classes = {"username": auth.UsernameField}
        labels = {"username": _("Your name")}
        help_texts = {"username": _("You will sign in with it. Capitals don't matter.")}


class ChangePasswordForm(_ChoosesPassword, auth.PasswordChangeForm):
    pass


class NewPasswordForm(_ChoosesPassword, auth.SetPasswordForm):  # type: ignore[type-arg]
    pass

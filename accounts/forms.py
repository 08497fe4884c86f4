"""The forms of the account pages: Django's own, in our words."""

from typing import Any

from django.conf import settings
from django.contrib.auth import forms as auth
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.forms import BaseForm, CharField, Form, ModelForm, PasswordInput
from django.utils.translation import gettext_lazy as _

from accounts.guessing import is_her_password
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
    def clean_old_password(self) -> str:
        password: str = self.cleaned_data["old_password"]
        if not is_her_password(self.user, password):
            raise ValidationError(self.error_messages["password_incorrect"])
        return password


class NewPasswordForm(_ChoosesPassword, auth.SetPasswordForm):  # type: ignore[type-arg]
    pass


class NewAccountForm(_ChoosesPassword, auth.BaseUserCreationForm):  # type: ignore[type-arg]
    class Meta(FirstAccountForm.Meta):
        fields = ["username", "email"]
        labels = {**FirstAccountForm.Meta.labels, "email": _("Your email address (optional)")}
        help_texts = {
            **FirstAccountForm.Meta.help_texts,
            "email": _("Only for a link to a new password, if you forget yours."),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not settings.SENDS_MAIL:
            del self.fields["email"]


class ForgottenForm(Form):
    who = CharField(label=_("Your name, or your email address"), max_length=254)


class PasswordAgainForm(Form):
    """For what someone who finds her computer unlocked must not be able to do."""

    password = CharField(
        label=_("Your password"),
        strip=False,
        widget=PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, editor: Editor, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._editor = editor

    def clean_password(self) -> str:
        if not is_her_password(self._editor, self.cleaned_data["password"]):
            raise ValidationError(_("That is not your password. Please try again."))
        return ""


class DetailsForm(PasswordAgainForm, ModelForm):  # type: ignore[type-arg]
    field_order = ["username", "email", "password"]

    class Meta(NewAccountForm.Meta):
        pass

    def __init__(self, editor: Editor, data: Any = None) -> None:
        # On a copy, since a form writes into its instance even what it then refuses.
        super().__init__(editor, data, instance=Editor.objects.get(pk=editor.pk))
        self.fields["password"].help_text = _("To show that it is you.")
        if not settings.SENDS_MAIL and not editor.email:
            del self.fields["email"]

    def saved(self) -> bool:
        """Only its own fields, so that it undoes nothing that an operator did meanwhile."""
        try:
            with transaction.atomic():
                self.instance.save(update_fields=["username", "email"])
        except IntegrityError:
            self.add_error("username", _("Another editor has this name already."))
        return not self.errors

"""The forms of the account pages."""

from django.contrib.auth.forms import UserCreationForm

from accounts.models import Editor


class FirstAccountForm(UserCreationForm):
    class Meta:
        model = Editor
        fields = ["username"]

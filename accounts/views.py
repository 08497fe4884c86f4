"""The account pages."""

from django.conf import settings
from django.contrib.auth import login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts import first_account
from accounts.forms import FirstAccountForm


def first(request: HttpRequest, token: str) -> HttpResponse:
    if not first_account.is_open(token):
        raise Http404
    form = FirstAccountForm(request.POST or None)
    if form.is_valid() and first_account.claim(token, editor := form.save(commit=False)):
        login(request, editor)
        return redirect(settings.LOGIN_REDIRECT_URL)
    return render(request, "accounts/login.html", {"form": form})

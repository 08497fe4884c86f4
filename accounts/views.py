"""The account pages that Django doesn't bring, or that need more than its own."""

from typing import Any

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from accounts import first_account, recovery
from accounts.forms import FirstAccountForm, SignInForm
from accounts.models import Editor


@never_cache
@sensitive_post_parameters()
def first(request: HttpRequest, token: str) -> HttpResponse:
    if first_account.is_open(token):
        form = FirstAccountForm(request.POST if request.method == "POST" else None)
        if not form.is_valid():
            return render(request, "accounts/first.html", {"form": form})
        editor = form.save(commit=False)
        if first_account.claim(token, editor):
            auth.login(request, editor)
    if request.user.is_authenticated:
        return redirect(settings.LOGIN_REDIRECT_URL)
    context = {"has_accounts": Editor.objects.exists()}
    return render(request, "accounts/link_used.html", context, status=404)


class SignIn(LoginView):
    form_class = SignInForm
    template_name = "accounts/login.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(has_accounts=Editor.objects.exists(), **kwargs)


@never_cache
def sign_out(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        auth.logout(request)
    if not request.user.is_authenticated:
        return redirect(settings.LOGIN_URL)
    return render(request, "accounts/logout.html")


@never_cache
def forgotten(request: HttpRequest) -> HttpResponse:
    at_the_window = recovery.is_at_the_window(request)
    printed = at_the_window and request.method == "POST"
    if printed:
        recovery.print_links(request)
    context = {
        "at_the_window": at_the_window,
        "printed": printed,
        "minutes": settings.PASSWORD_RESET_TIMEOUT // 60,
    }
    return render(request, "accounts/forgotten.html", context)

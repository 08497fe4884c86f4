"""The account pages that Django doesn't bring, or that need more than its own."""

from typing import Any

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.views import LoginView, PasswordResetConfirmView
from django.core.exceptions import NON_FIELD_ERRORS
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from accounts import first_account, invitations, newcomers, recovery
from accounts.allowances import TooMany
from accounts.forms import FirstAccountForm, ForgottenForm, NewPasswordForm, SignInForm
from accounts.models import Editor, SitePolicy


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


@sensitive_post_parameters()
def invited(request: HttpRequest, token: str) -> HttpResponse:
    invitation = invitations.with_token(token)
    if invitation is None:
        # She may have pressed the button twice.
        if request.method == "POST" and request.user.is_authenticated:
            return redirect(settings.LOGIN_REDIRECT_URL)
        return newcomers.invitation_is_gone(request)
    lead = _("%(name)s has invited you to make games for your class. Children need no account.")
    return newcomers.make_account(
        request,
        lead=lead % {"name": invitation.made_by},
        admit=lambda editor: invitations.use_up(invitation),
        email=invitation.email,
        is_counted=False,
    )


@never_cache
@sensitive_post_parameters()
def sign_up(request: HttpRequest) -> HttpResponse:
    if not SitePolicy.current().open_sign_up:
        return render(request, "accounts/closed.html", status=403)
    then = request.GET.get("next", "")
    is_here = url_has_allowed_host_and_scheme(then, allowed_hosts=None) and then.startswith("/")
    return newcomers.make_account(request, then=then if is_here else "")


class SignIn(LoginView):
    form_class = SignInForm
    template_name = "accounts/login.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(
            has_accounts=Editor.objects.exists(),
            open_sign_up=SitePolicy.current().open_sign_up,
            **kwargs,
        )

    def form_invalid(self, form: Any) -> HttpResponse:
        response = super().form_invalid(form)
        if form.has_error(NON_FIELD_ERRORS, "throttled"):
            response.status_code, response["Retry-After"] = 429, 60
        return response


class ChooseNewPassword(PasswordResetConfirmView):
    form_class = NewPasswordForm
    template_name = "accounts/reset.html"
    post_reset_login = True
    success_url = settings.LOGIN_REDIRECT_URL

    def get_user(self, uidb64: str) -> Any:
        editor = super().get_user(uidb64)
        return editor if editor and editor.is_active else None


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
    by_mail = settings.SENDS_MAIL and "who" in request.POST
    form, status = ForgottenForm(request.POST if by_mail else None), 200
    if form.is_valid():
        try:
            recovery.mail_links(request, form.cleaned_data["who"])
        except TooMany:
            form.add_error(None, _("Many links were asked for just now. Try again in a minute."))
            status = 429
        else:
            return render(request, "accounts/mailed.html")
    printed = at_the_window and request.method == "POST" and not by_mail
    if printed:
        recovery.print_links(request)
    context = {
        "at_the_window": at_the_window,
        "form": form if settings.SENDS_MAIL else None,
        "printed": printed,
        "minutes": settings.PASSWORD_RESET_TIMEOUT // 60,
    }
    return render(request, "accounts/forgotten.html", context, status=status)

"""The page that makes an account, for each of the ways that lead to one."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib import auth
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _

from accounts.allowances import Allowance, TooMany, network_of
from accounts.forms import NewAccountForm
from accounts.models import Editor, SitePolicy

#: A whole staff room at once, and then two an hour.
_FROM_ONE_ADDRESS = Allowance("sign-up", at_once=60, seconds=30 * 60)


class _NotAdmitted(Exception):
    pass


def colleagues_may_join() -> bool:
    """Whether an invitation to a pack may make an account."""
    policy = SitePolicy.current()
    return policy.open_sign_up or policy.colleagues_sign_up


def make_account(
    request: HttpRequest,
    *,
    lead: str = "",
    then: str = "",
    admit: Callable[[Editor], bool] = lambda editor: True,
    email: str = "",
    is_counted: bool = True,
) -> HttpResponse:
    """Answers both GET and POST, for a view that has checked the visitor's right to an account.

    `admit` runs in the transaction that saves her, to use an invitation up. If it says no, no
    account is made. Otherwise she is signed in and sent to `then`.
    """
    data = request.POST if request.method == "POST" else None
    form, status = NewAccountForm(data, initial={"email": email}), 200
    if form.is_valid():
        editor = form.save(commit=False)
        try:
            with transaction.atomic():
                if is_counted:
                    _FROM_ONE_ADDRESS.spend(network_of(request.META.get("REMOTE_ADDR", "")))
                editor.save()
                if not admit(editor):
                    raise _NotAdmitted
        except IntegrityError:
            form.add_error("username", _("Another editor has this name already."))
        except _NotAdmitted:
            return invitation_is_gone(request)
        except TooMany:
            words = _(
                "Many accounts were made from this network just now. Try again in half an hour,"
                " or ask whoever runs this site for an invitation."
            )
            form.add_error(None, words)
            status = 429
        else:
            auth.login(request, editor)
            return redirect(then or settings.LOGIN_REDIRECT_URL)
    return _page(request, "accounts/new.html", {"form": form, "lead": lead, "then": then}, status)


def invitation_is_gone(request: HttpRequest) -> HttpResponse:
    return _page(request, "accounts/invitation_gone.html", {}, 404)


def _page(request: HttpRequest, name: str, context: dict[str, Any], status: int) -> HttpResponse:
    response = render(request, name, context, status=status)
    add_never_cache_headers(response)
    return response

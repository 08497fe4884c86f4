"""“Run this site”: the operator's page, with invitations, editors and what the site allows."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts import invitations
from accounts.models import Editor, Invitation, SitePolicy, name_key_of
from authoring.access import for_operators
from authoring.account.site_forms import InvitationForm, PolicyForm
from authoring.account.usage import usage_of
from authoring.library import verdicts
from media.links import link_to

_EDITORS_A_PAGE = 25
_SECONDS_FOR_MAIL = 2


@require_safe
@for_operators
def page(request: HttpRequest, operator: Editor) -> HttpResponse:
    return _page(request)


@require_POST
@for_operators
def set_policy(request: HttpRequest, operator: Editor) -> HttpResponse:
    form = PolicyForm(request.POST, instance=SitePolicy.objects.get_or_create(pk=1)[0])
    if not form.is_valid():
        return _page(request, policy_form=form)
    form.save()
    messages.success(request, _("Saved."))
    return redirect("account:site")


@require_POST
@for_operators
def invite(request: HttpRequest, operator: Editor) -> HttpResponse:
    form = InvitationForm(request.POST)
    if not form.is_valid():
        return _page(request, invitation_form=form)
    invitation = invitations.invite(operator, **form.cleaned_data)
    if invitation.email:
        _mail(request, invitation)
    return redirect(f"{reverse('account:site')}?invited={invitation.pk}")


@require_POST
@for_operators
def revoke(request: HttpRequest, operator: Editor, invitation_id: int) -> HttpResponse:
    if Invitation.objects.filter(pk=invitation_id).delete()[0]:
        messages.success(request, _("That invitation no longer works."))
    else:
        messages.error(request, _("That invitation was used or taken back meanwhile."))
    return redirect("account:site")


def _mail(request: HttpRequest, invitation: Invitation) -> None:
    to = {"address": invitation.email}
    try:
        is_sent = invitations.send(invitation).result(_SECONDS_FOR_MAIL)
    except TimeoutError:
        words = _(
            "The mail server is slow. If nothing reaches %(address)s, send the link yourself."
        )
        messages.warning(request, words % to)
        return
    if is_sent:
        messages.success(request, _("The invitation is on its way to %(address)s.") % to)
    else:
        words = _("The email to %(address)s could not be sent. Send the link yourself.")
        messages.error(request, words % to)


def _page(request: HttpRequest, **refused: Any) -> HttpResponse:
    sought = "".join(filter(str.isprintable, request.GET.get("name", "")[:150]))
    found = Editor.objects.filter(name_key__contains=name_key_of(sought)).order_by("name_key")
    editors = Paginator(found, _EDITORS_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "policy_form": PolicyForm(instance=SitePolicy.current()),
        "invitation_form": InvitationForm(),
        "invitations": [
            (each, link_to(request, invitations.link_path(each)))
            for each in invitations.still_open()
        ],
        "days": invitations.DAYS,
        "sought": sought,
        "editors": editors,
        "rows": [(editor, usage_of(editor)) for editor in editors],
        "waiting": verdicts.waiting_count(),
        "sends_mail": settings.SENDS_MAIL,
    }
    return render(request, "account/site.html", context | refused, status=422 if refused else 200)

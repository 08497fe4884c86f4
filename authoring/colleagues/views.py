"""Following an invitation, leaving a pack, and the look that an open studio takes for news."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts import newcomers
from accounts.models import Editor
from authoring.access import for_editors, role_of, viewable_packs
from authoring.colleagues import membership, presence
from authoring.colleagues.models import Colleague, Invitation, Role
from authoring.shared_parts import parts_of


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def invited(request: HttpRequest, token: str) -> HttpResponse:
    """Opening the link changes nothing, since mail programs and chats open links by themselves."""
    invitation = membership.open_invitations().filter(token=token).first()
    if invitation is None:
        return render(request, "colleagues/invitation_over.html", status=404)
    pack = invitation.pack
    editor = request.user if isinstance(request.user, Editor) else None
    if editor and not membership.has_more_for(invitation, editor):
        return redirect("authoring:pack", pack.pk)
    if membership.is_full(pack) and not (editor and role_of(editor, pack)):
        context = {"most": membership.MOST_COLLEAGUES}
        return render(request, "colleagues/invitation_over.html", context, status=409)
    if editor is None and newcomers.colleagues_may_join():
        return newcomers.make_account(
            request,
            lead=_in_words(invitation),
            then=request.path,
            admit=lambda newcomer: membership.join(invitation, newcomer),
        )
    if editor and request.method == "POST":
        membership.join(invitation, editor)
        return redirect(request.path)
    return render(request, "colleagues/invitation.html", {"lead": _in_words(invitation)})


@require_POST
@for_editors
def leave(request: HttpRequest, editor: Editor, pack_id: UUID) -> HttpResponse:
    colleague = get_object_or_404(Colleague, pack=pack_id, editor=editor)
    membership.leave(colleague)
    messages.info(request, gettext("You have left “%(title)s”.") % {"title": colleague.pack})
    return redirect("authoring:packs")


@require_safe
@for_editors
def news(request: HttpRequest, editor: Editor, pack_id: UUID) -> HttpResponse:
    """Each open studio asks this every second or two, so it doesn't read the draft."""
    pack = get_object_or_404(viewable_packs(editor).defer("draft"), pk=pack_id)
    if (part := request.GET.get("part", "")) in parts_of(pack.game):
        presence.note(pack, editor, part)
    context = {"others": presence.others_in(pack, editor), "stamp": presence.stamp_of(pack, editor)}
    return render(request, "colleagues/_company.html", context)


def _in_words(invitation: Invitation) -> str:
    words = (
        gettext("%(name)s invites you to work on “%(title)s”.")
        if invitation.role == Role.EDITOR
        else gettext("%(name)s invites you to look at “%(title)s”, try it out and print it.")
    )
    return words % {
        "name": invitation.pack.owner or gettext("A colleague"),
        "title": invitation.pack,
    }

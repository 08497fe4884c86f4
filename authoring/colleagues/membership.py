"""Who comes to a pack, changes role and goes. Whatever she could reach ends with her role."""

from datetime import timedelta

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from accounts.models import Editor
from authoring import deleting
from authoring.access import role_of
from authoring.colleagues.models import Colleague, Invitation, Presence, Role
from authoring.models import Pack, lock_pack
from authoring.pouch.photos.links import close_link

_DAYS = 7
MOST_COLLEAGUES = 50


def open_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(
        Q(pack__owner=None) | Q(pack__owner__is_active=True),
        expires_at__gt=timezone.now(),
        pack__deleted_at=None,
    )


def invite(pack: Pack, role: Role) -> None:
    """A pack has one link for each role. Asking again gives it more time."""
    until = timezone.now() + timedelta(days=_DAYS)
    with transaction.atomic():
        lock_pack(pack.pk)
        pack.invitations.filter(expires_at__lte=timezone.now()).delete()
        pack.invitations.update_or_create(role=role, defaults={"expires_at": until})


def is_full(pack: Pack) -> bool:
    return pack.colleagues.count() >= MOST_COLLEAGUES


def has_more_for(invitation: Invitation, editor: Editor) -> bool:
    role = role_of(editor, invitation.pack)
    return role is None or (role, invitation.role) == (Role.VIEWER, Role.EDITOR)


@transaction.atomic
def join(invitation: Invitation, editor: Editor) -> bool:
    """Whether she is in. A link never takes away a role that she has."""
    pack = invitation.pack
    lock_pack(pack.pk)
    if not has_more_for(invitation, editor):
        return True
    is_new = role_of(editor, pack) is None
    if not open_invitations().filter(pk=invitation.pk).exists() or (is_new and is_full(pack)):
        return False
    pack.colleagues.update_or_create(editor=editor, defaults={"role": invitation.role})
    return True


@transaction.atomic
def set_role(colleague: Colleague, role: Role) -> bool:
    """Whether a link was switched off, since she could have taken her old role back with it."""
    pack = colleague.pack
    lock_pack(pack.pk)
    is_less = (colleague.role, role) == (Role.EDITOR, Role.VIEWER)
    Colleague.objects.filter(pk=colleague.pk).update(role=role)
    if is_less:
        close_link(pack, colleague.editor)
    return is_less and _switch_off(pack, [Role.EDITOR])


@transaction.atomic
def remove(colleague: Colleague) -> bool:
    """Whether a link was switched off, since she could have come back with it."""
    leave(colleague)
    return _switch_off(colleague.pack, [Role.EDITOR, Role.VIEWER])


@transaction.atomic
def leave(colleague: Colleague) -> None:
    pack, editor = colleague.pack, colleague.editor
    lock_pack(pack.pk)
    Colleague.objects.filter(pk=colleague.pk).delete()
    Presence.objects.filter(pack=pack, editor=editor).delete()
    close_link(pack, editor)
    deleting.end_playtests(pack, by=editor)
    Editor.objects.filter(pk=editor.pk).update(picture_key=F("picture_key") + 1)


@transaction.atomic
def hand_over(pack: Pack, new_owner: Editor, staying: Editor | None = None) -> None:
    """Lock the pack before asking whether she may have it.

    `staying` is the owner so far, if she is to go on as an editor.
    """
    pack.owner = new_owner
    pack.save(update_fields=["owner"])
    pack.colleagues.filter(editor=new_owner).delete()
    if staying:
        pack.colleagues.update_or_create(editor=staying, defaults={"role": Role.EDITOR})


def _switch_off(pack: Pack, roles: list[Role]) -> bool:
    count, _ = open_invitations().filter(pack=pack, role__in=roles).delete()
    return count > 0

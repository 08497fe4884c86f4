"""What a pack's owner does under Colleagues."""

from django.core.exceptions import BadRequest
from django.db import transaction
from django.http import QueryDict
from django.utils.translation import gettext

from accounts.turns import her_turn
from authoring.access import refuse_unless_owner
from authoring.account.quota import OverQuota, refuse_content
from authoring.colleagues import membership
from authoring.colleagues.models import GIVEN_ROLES, Colleague, Role
from authoring.drafts import Sender, content_of
from authoring.models import Pack, lock_pack
from authoring.plugin import CannotEdit, Spot
from authoring.replies import Action, Reply


def _invite(pack: Pack, sender: Sender, form: QueryDict) -> Reply:
    refuse_unless_owner(sender.editor, pack)
    role = _role(form)
    membership.invite(pack, role)
    return Reply(show=Spot("share", place="invitation", query={"tab": "colleagues", "link": role}))


def _revoke(pack: Pack, sender: Sender, form: QueryDict) -> Reply:
    refuse_unless_owner(sender.editor, pack)
    pack.invitations.filter(role=_role(form)).delete()
    return Reply(notice=gettext("The link is switched off. Those who have joined stay."))


def _set_role(pack: Pack, sender: Sender, form: QueryDict) -> Reply:
    colleague, role = _colleague(pack, sender, form), _role(form)
    words = (
        gettext("%(name)s can edit now.")
        if role == Role.EDITOR
        else gettext("%(name)s can only look now.")
    )
    return _done(words, colleague, closed_a_link=membership.set_role(colleague, role))


def _remove(pack: Pack, sender: Sender, form: QueryDict) -> Reply:
    colleague = _colleague(pack, sender, form)
    words = gettext("%(name)s can no longer open this pack.")
    return _done(words, colleague, closed_a_link=membership.remove(colleague))


@transaction.atomic
def _hand_over(pack: Pack, sender: Sender, form: QueryDict) -> Reply:
    lock_pack(pack.pk)
    colleague = _colleague(pack, sender, form)
    if colleague.role != Role.EDITOR or not colleague.editor.is_active:
        raise CannotEdit(gettext("Only a colleague who can edit can become the owner."))
    pack.refresh_from_db(fields=["draft", "revision"])
    try:
        with her_turn(colleague.editor):
            refuse_content(colleague.editor, content_of(pack))
            membership.hand_over(pack, colleague.editor, staying=sender.editor)
    except OverQuota:
        words = gettext("%(name)s has no room for this pack. It stays yours.")
        raise CannotEdit(words % {"name": colleague.editor}) from None
    return _done(gettext("The pack belongs to %(name)s now. You can still edit it."), colleague)


def _done(words: str, colleague: Colleague, *, closed_a_link: bool = False) -> Reply:
    notice = words % {"name": colleague.editor}
    if closed_a_link:
        notice += " " + gettext("The old invitation link is switched off. You can make a new one.")
    return Reply(notice=notice)


def _role(form: QueryDict) -> Role:
    if form["role"] not in dict(GIVEN_ROLES):
        raise BadRequest("A colleague is an editor or a viewer.")
    return Role(str(form["role"]))


def _colleague(pack: Pack, sender: Sender, form: QueryDict) -> Colleague:
    refuse_unless_owner(sender.editor, pack)
    for colleague in pack.colleagues.select_related("editor"):
        if str(colleague.editor_id) == form["colleague"]:
            return colleague
    raise CannotEdit(gettext("That colleague has left this pack already."))


COLLEAGUE_ACTIONS: dict[str, Action] = {
    "invite": _invite,
    "revoke_invitation": _revoke,
    "set_role": _set_role,
    "remove_colleague": _remove,
    "hand_over": _hand_over,
}

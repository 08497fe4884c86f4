import pytest
from django.urls import reverse
from django.utils import timezone

from accounts.models import Editor, SitePolicy
from authoring.access import role_of
from authoring.colleagues import membership
from tests.authoring.tab import notice
from tests.support.editors import PASSWORD

NEWCOMER = {"username": "kit", "password1": PASSWORD, "password2": PASSWORD}


def invite(tab, role):
    page = tab.do("invite", role=role)
    path = reverse("colleagues:invited", args=[tab.pack.invitations.get(role=role).token])
    assert f"http://testserver{path}" in page.text
    return path


@pytest.mark.parametrize("role", ["editor", "viewer"])
def test_a_link_gives_its_role_only_once_she_says_yes(pouch_tab, sam, sams_client, role):
    link = invite(pouch_tab, role)
    assert "robin invites you" in sams_client.get(link).text
    assert role_of(sam, pouch_tab.pack) is None
    assert sams_client.post(link, follow=True).context["role"] == role
    assert str(pouch_tab.pack) in sams_client.get("/studio/").text.partition("Shared with me")[2]


def test_a_link_never_takes_a_role_away(pouch_tab, sams_tab, sam, editor):
    link = invite(pouch_tab, "viewer")
    for tab in (pouch_tab, sams_tab):
        tab.client.post(link)
    assert [role_of(who, pouch_tab.pack) for who in (editor, sam)] == ["owner", "editor"]


def test_a_newcomer_gets_an_account_on_the_way_unless_the_operator_forbids_it(pouch_tab, client):
    link = invite(pouch_tab, "editor")
    SitePolicy.objects.create(colleagues_sign_up=False)
    assert "ask whoever runs this site" in client.post(link, NEWCOMER).text
    assert not Editor.objects.filter(username="kit").exists()
    SitePolicy.objects.update(colleagues_sign_up=True)
    assert client.post(link, NEWCOMER, follow=True).context["role"] == "editor"


@pytest.mark.parametrize(
    "end",
    [
        lambda tab: tab.do("revoke_invitation", role="editor"),
        lambda tab: tab.pack.invitations.update(expires_at=timezone.now()),
        lambda tab: tab.client.post(reverse("authoring:delete", args=[tab.pack.pk])),
        lambda tab: Editor.objects.filter(pk=tab.pack.owner_id).update(is_active=False),
    ],
    ids=["switched off", "run out", "pack deleted", "owner switched off"],
)
def test_a_link_that_has_ended_lets_nobody_in(pouch_tab, sams_client, end):
    link = invite(pouch_tab, "editor")
    end(pouch_tab)
    answer = sams_client.post(link)
    assert (answer.status_code, pouch_tab.pack.colleagues.count()) == (404, 0)
    assert str(pouch_tab.pack) not in answer.text


def test_a_full_pack_says_so(pouch_tab, sams_tab, client, monkeypatch):
    monkeypatch.setattr(membership, "MOST_COLLEAGUES", 1)
    assert "this one is full" in client.post(invite(pouch_tab, "editor"), NEWCOMER).text
    assert pouch_tab.pack.colleagues.count() == 1


@pytest.mark.parametrize(("do", "left"), [("remove_colleague", None), ("set_role", "viewer")])
def test_her_old_link_does_not_bring_her_role_back(pouch_tab, sams_tab, sam, do, left):
    link = invite(pouch_tab, "editor")
    assert "link is switched off" in notice(pouch_tab.do(do, colleague=sam.pk, role="viewer"))
    sams_tab.client.post(link)
    assert role_of(sam, pouch_tab.pack) == left


def test_only_the_owner_sees_links_and_manages_colleagues(pouch_tab, sams_tab, sam):
    token = invite(pouch_tab, "viewer").split("/")[-2]
    assert token not in sams_tab.open("share", tab="colleagues", link="viewer").text
    for do in ["invite", "revoke_invitation", "set_role", "remove_colleague", "hand_over"]:
        answer = sams_tab.do(do, role="viewer", colleague=sam.pk)
        assert notice(answer) == "Only the pack’s owner can do that.", do
    assert pouch_tab.do("set_role", role="owner", colleague=sam.pk).status_code == 400


def test_she_hands_the_pack_over_stays_an_editor_and_can_leave(pouch_tab, sams_tab, sam, editor):
    pack = pouch_tab.pack
    pouch_tab.do("hand_over", colleague=sam.pk)
    assert [role_of(who, pack) for who in (editor, sam)] == ["editor", "owner"]
    leave = reverse("colleagues:leave", args=[pack.pk])
    assert sams_tab.client.post(leave).status_code == 404
    assert "You have left" in pouch_tab.client.post(leave, follow=True).text
    assert [role_of(who, pack) for who in (editor, sam)] == [None, "owner"]


def test_a_pack_is_not_handed_to_somebody_with_no_room(pouch_tab, sams_tab, sam, editor):
    SitePolicy.objects.create(quota_mb=0)
    assert "no room" in notice(pouch_tab.do("hand_over", colleague=sam.pk))
    assert role_of(editor, pouch_tab.pack) == "owner"

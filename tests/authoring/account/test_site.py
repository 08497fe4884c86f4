"""What an operator does on her own pages."""

from datetime import timedelta

import pytest
from django.contrib.auth import get_user
from django.contrib.auth.tokens import default_token_generator
from django.test import Client

from accounts import operators
from accounts.models import Editor, Invitation, SitePolicy
from authoring.account.usage import usage_of


@pytest.fixture
def operator(db):
    client = Client()
    client.force_login(Editor.objects.create_superuser("Ms Patel"))
    return client


@pytest.fixture
def hers(editor):
    return f"/site/editors/{editor.pk}/"


def test_an_editor_can_do_none_of_it(editor_client, hers):
    assert {editor_client.get(url).status_code for url in ("/site/", hers)} == {403}
    form = {"do": "operator", "quota_mb": 5}
    for url in (hers, "/site/policy", "/site/invite", "/site/invitations/1/revoke"):
        assert editor_client.post(url, form).status_code == 403
    assert (Invitation.objects.count(), SitePolicy.objects.count()) == (0, 0)


def test_the_switches_are_saved_and_a_wrong_number_saves_none(operator):
    operator.post("/site/policy", {"open_sign_up": "on", "quota_mb": 50})
    for wrong in ("0", "-1", "lots", "9" * 30):
        assert operator.post("/site/policy", {"quota_mb": wrong}).status_code == 422
    policy = SitePolicy.objects.get()
    assert (policy.open_sign_up, policy.colleagues_sign_up, policy.quota_mb) == (True, False, 50)


def test_one_editor_gets_more_storage(operator, editor, hers):
    for typed, limit in (("5000", 5000), ("", 1000)):
        operator.post(hers, {"do": "quota", "quota_mb": typed})
        assert usage_of(Editor.objects.get(pk=editor.pk)).limit_mb == limit


@pytest.mark.parametrize(("hours", "works"), [(71, True), (73, False)])
def test_a_password_link_lasts_three_days(operator, hers, client, monkeypatch, hours, works):
    link = operator.post(hers, {"do": "link"}).context["link"].url
    later = default_token_generator._now() + timedelta(hours=hours)
    monkeypatch.setattr(default_token_generator, "_now", lambda: later)
    assert ("sign in with is robin" in client.get(link, follow=True).text) == works


def test_switching_off_ends_her_sign_in_and_her_link(operator, editor_client, hers, client):
    link = operator.post(hers, {"do": "link"}).context["link"].url
    operator.post(hers, {"do": "off"})
    assert editor_client.get("/studio/").status_code == 302
    assert "Get a new link" in client.get(link).text
    operator.post(hers, {"do": "on"})
    assert editor_client.get("/studio/").status_code == 200


def test_an_operator_is_made_and_unmade_but_never_by_herself(operator, editor_client, hers):
    for wish, statuses in (("operator", [200, 200]), ("editor", [403, 302])):
        operator.post(hers, {"do": wish})
        assert [editor_client.get(url).status_code for url in ("/site/", "/admin/")] == statuses
    herself = get_user(operator)
    for wish in ("editor", "off", "link"):
        assert operator.post(f"/site/editors/{herself.pk}/", {"do": wish}).status_code == 400
    with pytest.raises(operators.LastOperator):
        operators.set_operator(herself, False)
    assert get_user(operator).is_superuser


def test_many_editors_are_paged_and_searched_and_names_stay_text(operator):
    for number in range(30):
        Editor.objects.create_user(f"<b>Élodie {number}")
    assert len(operator.get("/site/", {"page": 2}).context["rows"]) == 6
    page = operator.get("/site/", {"name": "éLODIE 29\0"})
    assert len(page.context["rows"]) == 1
    assert "&lt;b&gt;Élodie 29" in page.text

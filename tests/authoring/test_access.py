import re

import pytest
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse

from authoring.models import Pack

FORM = {"do": "add_figure", "token": "tab-1", "seen": 0, "starter": "pouch"}


def _routes(patterns, start=""):
    for each in patterns:
        route = f"{start}{each.pattern}"
        yield from _routes(each.url_patterns, route) if isinstance(each, URLResolver) else [route]


def addresses(pack, *, of_a_pack):
    """Every address under /studio/, whichever app it belongs to."""
    values = {"pack_id": str(pack.pk), "key": "figures", "number": "1"}
    for route in _routes(get_resolver().url_patterns):
        if route.startswith("studio/") and ("pack_id" in route or not of_a_pack):
            yield "/" + re.sub(r"<\w+:(\w+)>", lambda name: values[name[1]], route)


def answers(client, url, **options):
    both = client.get(url, **options), client.post(url, FORM, **options)
    return [response for response in both if response.status_code != 405]


@pytest.mark.parametrize("tab", ["pouch_tab", "town_tab"])
def test_another_editors_pack_is_not_found_on_any_route(request, tab, django_user_model):
    pack = request.getfixturevalue(tab).pack
    stranger = Client()
    stranger.force_login(django_user_model.objects.create_superuser("sam"))
    before = list(Pack.objects.values())
    for url in addresses(pack, of_a_pack=True):
        assert {response.status_code for response in answers(stranger, url)} == {404}, url
    assert stranger.get("/studio/").context["cards"] == []
    assert list(Pack.objects.values()) == before


def test_a_visitor_is_sent_to_sign_in_and_a_script_gets_401(pouch_tab, client):
    for url in addresses(pouch_tab.pack, of_a_pack=False):
        assert {r.url.partition("?")[0] for r in answers(client, url)} == {
            reverse("accounts:login")
        }
        by_script = answers(client, url, headers={"HX-Request": "true"})
        assert {response.status_code for response in by_script} == {401}
